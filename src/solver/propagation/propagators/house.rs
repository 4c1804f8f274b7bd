//! Distinct variables with no value to spare, so that a value with one place left goes there.

use std::sync::Arc;

use super::{Conflict, ConflictAnalysis, Mask, Propagator, Store, Var};
use crate::solver::propagation::mask::{is_single, lowest};

pub(crate) struct House {
    pub(crate) members: Arc<[Var]>,
    pub(crate) values: Mask,
}

impl Propagator for House {
    fn scope(&self) -> Vec<Var> {
        self.members.to_vec()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (mut once, mut twice, mut open) = (0, 0, 0);
        for &member in &*self.members {
            let domain = store.domains[member];
            twice |= once & domain;
            once |= domain;
            open |= if is_single(domain) { 0 } else { domain };
        }
        if once != self.values {
            return store.narrow(self.members[0], 0);
        }
        let hidden = open & !twice;
        if hidden != 0 {
            for &member in &*self.members {
                let own = store.domains[member] & hidden;
                if own != 0 {
                    store.narrow(member, lowest(own))?;
                }
            }
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        let missing =
            self.members.iter().fold(self.values, |left, &member| left & !domains[member]);
        self.members.iter().for_each(|&member| analysis.add(member, lowest(missing)));
        analysis.also_explained = !lowest(missing);
    }
}
