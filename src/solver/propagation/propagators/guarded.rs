//! A constraint that must hold only where a literal is true.

use super::{Conflict, ConflictAnalysis, Optional, Propagator, Store, Trigger, Var};
use crate::solver::propagation::store::Literal;

pub(crate) struct Guarded<P> {
    pub(crate) guard: Literal,
    pub(crate) inner: P,
}

impl<P: Optional> Propagator for Guarded<P> {
    fn scope(&self) -> Vec<Var> {
        let mut scope = self.inner.scope();
        scope.push(self.guard.var);
        scope
    }

    fn triggers(&self, store: &Store) -> Vec<Trigger> {
        let mut triggers = self.inner.triggers(store);
        triggers.push(self.guard.trigger(&store.domains));
        triggers
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.guard.is_true(&store.domains) {
            self.inner.propagate(store)
        } else if self.guard.is_false(&store.domains) || self.inner.can_hold(store) {
            Ok(())
        } else {
            store.narrow(self.guard.var, !self.guard.values)
        }
    }

    /// Whichever way it acted, the guard is true in `store`, and the constraint fails.
    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        self.inner.explain(store, subject, analysis);
        analysis.add(self.guard.var, !self.guard.values);
    }

    fn is_costly(&self) -> bool {
        self.inner.is_costly()
    }
}
