//! A constraint with a sieve of its own.
//!
//! A sieve gives no reasons. They are found by giving variables their values back, for as long as it still fails.

use super::{Conflict, ConflictAnalysis, Mask, Optional, Propagator, Store, Var};
use crate::solver::model::Sieve;
use crate::solver::propagation::mask::{numbers, shifted};

/// More suspects than this are tried by halves.
const TRIED_SINGLY: usize = 4;

pub(crate) struct Sifted {
    /// Each variable, and the value that its bit 0 stands for.
    views: Vec<(Var, i64)>,
    sieve: Sieve,
    // The rest is working space: the values that the sieve is given, and those that it leaves.
    given: Vec<Mask>,
    left: Vec<Mask>,
    /// Places that may be to blame, each with other values to try.
    suspects: Vec<(usize, Mask)>,
}

impl Sifted {
    pub(crate) fn new(views: Vec<(Var, i64)>, sieve: Sieve) -> Self {
        let room = vec![0; views.len()];
        Self { views, sieve, given: room.clone(), left: room, suspects: Vec::new() }
    }

    fn read(&mut self, store: &Store) {
        for (given, &(var, base)) in self.given.iter_mut().zip(&self.views) {
            *given = shifted(store.domains[var], base);
        }
    }

    fn sift(&mut self) -> bool {
        self.left.copy_from_slice(&self.given);
        self.sieve.sift(&mut self.left)
    }

    /// Gives each value in turn back to all `suspects`, if that leaves the sieve failing.
    fn acquit_values(&mut self, suspects: &[(usize, Mask)]) {
        let lost = suspects.iter().fold(0, |lost, &(at, values)| lost | values & !self.given[at]);
        for value in numbers(lost) {
            let widen = |all: &mut [Mask]| {
                suspects.iter().for_each(|&(at, values)| all[at] |= values & 1 << value);
            };
            self.left.copy_from_slice(&self.given);
            widen(&mut self.left);
            if !self.sieve.sift(&mut self.left) {
                widen(&mut self.given);
            }
        }
    }

    /// Gives as many of `suspects` their other values as leave the sieve failing.
    fn acquit(&mut self, suspects: &mut [(usize, Mask)]) {
        self.exchange(suspects);
        if !self.sift() {
            return;
        }
        self.exchange(suspects);
        if suspects.len() > 1 {
            let length = if suspects.len() > TRIED_SINGLY { suspects.len().div_ceil(2) } else { 1 };
            suspects.chunks_mut(length).for_each(|some| self.acquit(some));
        }
    }

    fn exchange(&mut self, suspects: &mut [(usize, Mask)]) {
        suspects.iter_mut().for_each(|(at, values)| std::mem::swap(&mut self.given[*at], values));
    }
}

impl Propagator for Sifted {
    fn scope(&self) -> Vec<Var> {
        self.views.iter().map(|view| view.0).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if !self.can_hold(store) {
            return store.narrow(self.views[0].0, 0);
        } else if self.left == self.given {
            return Ok(());
        }
        let mut left = self.views.iter().zip(&self.left);
        left.try_for_each(|(&(var, base), &left)| store.narrow(var, shifted(left, -base)))
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        if !self.can_hold(store) {
            let mut suspects = std::mem::take(&mut self.suspects);
            let widest = |(at, &(var, base)): (usize, &(Var, i64))| {
                let own = if var == subject { 0 } else { analysis.outside_nogood(var) };
                (at, self.given[at] | shifted(own, base))
            };
            suspects.clear();
            suspects.extend(self.views.iter().enumerate().map(widest));
            self.acquit_values(&suspects);
            suspects.retain(|&(at, values)| values != self.given[at]);
            self.acquit(&mut suspects);
            self.suspects = suspects;
        }
        for (&(var, base), &given) in self.views.iter().zip(&self.given) {
            analysis.add(var, !shifted(given, -base));
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}

impl Optional for Sifted {
    fn can_hold(&mut self, store: &Store) -> bool {
        self.read(store);
        self.sift()
    }
}
