//! Any constraint, by direct evaluation once all its variables are fixed.

use super::{Conflict, Optional, Propagator, Store, Var};
use crate::solver::model::{Constraint, Values};
use crate::solver::propagation::mask::{is_single, least};

pub(crate) struct Checked {
    pub(crate) constraint: Constraint,
    /// Its variables, each with the value that bit 0 stands for. There is at least one that is not fixed at first.
    pub(crate) scope: Vec<(Var, i64)>,
    /// Room for the values of the model's variables.
    pub(crate) values: Values,
}

impl Propagator for Checked {
    fn scope(&self) -> Vec<Var> {
        self.scope.iter().map(|&(var, _)| var).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.can_hold(store) { Ok(()) } else { store.narrow(self.scope[0].0, 0) }
    }
}

impl Optional for Checked {
    fn can_hold(&mut self, store: &Store) -> bool {
        let domains = &store.domains[..];
        if !self.scope.iter().all(|&(var, _)| is_single(domains[var])) {
            return true;
        }
        for &(var, base) in &self.scope {
            self.values.0[var] = base + least(domains[var]);
        }
        self.values.satisfy(&self.constraint)
    }
}
