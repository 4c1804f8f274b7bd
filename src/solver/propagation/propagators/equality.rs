//! Two integers are equal.

use super::{Conflict, ConflictAnalysis, Integer, Optional, Propagator, Store, Var};

pub(crate) struct Equality(pub(crate) Integer, pub(crate) Integer);

impl Propagator for Equality {
    fn scope(&self) -> Vec<Var> {
        vec![self.0.var, self.1.var]
    }

    #[inline]
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.0.follow(self.1, store)?;
        self.1.follow(self.0, store)
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        analysis.name_every_fact();
        analysis.add_apart(self.0, self.1, store);
    }
}

impl Optional for Equality {
    #[inline]
    fn can_hold(&mut self, store: &Store) -> bool {
        !self.0.misses(self.1, store)
    }
}
