//! Integers that must differ, but are wide or have different offsets, so that they cannot be peers.

use std::sync::Arc;

use itertools::Itertools;

use super::Translation;
use crate::solver::model::Int;
use crate::solver::propagation::integer::Integer;
use crate::solver::propagation::propagators::{Exclusion, HallIntervals};

/// Looking for full intervals takes time in the square of the number of members.
const MOST_SURVEYED: usize = 100;
/// So does saying that each value is taken.
const MOST_TAKEN: usize = 2000;

impl Translation {
    pub(super) fn require_different(&mut self, variables: &[Int]) {
        let members: Arc<[Integer]> = variables.iter().map(|&int| self.integer(int)).collect();
        self.network.is_refuted |=
            !variables.iter().map(|int| (int.index(), int.offset)).all_unique();
        for &source in &*members {
            self.network.add_propagator(Box::new(Exclusion { source, others: members.clone() }));
        }
        if (3..=MOST_SURVEYED).contains(&members.len()) {
            self.network.add_propagator(Box::new(HallIntervals::new(&members)));
        }
        // With no value to spare, each is taken.
        let bounds = members.iter().flat_map(|member| member.bounds(&self.network.store));
        let Some((least, most)) = bounds.minmax().into_option() else { return };
        self.network.is_refuted |= most - least + 1 < members.len() as i64;
        let is_full = most - least + 1 == members.len() as i64 && members.len() <= MOST_TAKEN;
        for value in (least..=most).take_while(|_| is_full) {
            let takers =
                members.iter().map(|member| member.is(value, &mut self.network.store)).collect();
            self.network.add_clause(takers);
        }
    }

    /// They are on different variables.
    pub(super) fn require_unequal(&mut self, a: Integer, b: Integer) {
        self.unequal.extend([[a.own(), b.plus(-a.base)], [b.own(), a.plus(-b.base)]]);
    }

    /// Gives each variable one propagator for all that it must be unequal to.
    pub(super) fn add_exclusions(&mut self) {
        let mut lists =
            vec![Vec::new(); self.unequal.iter().map(|pair| pair[0].var + 1).max().unwrap_or(0)];
        self.unequal.drain(..).for_each(|[source, other]| lists[source.var].push(other));
        for (source, others) in
            self.integers.iter().zip(lists).filter(|(_, others)| !others.is_empty())
        {
            self.network.add_propagator(Box::new(Exclusion {
                source: source.own(),
                others: others.into(),
            }));
        }
    }
}
