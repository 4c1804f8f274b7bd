//! Any constraint, by direct evaluation once all its variables are fixed.

use super::{Conflict, ConflictAnalysis, Integer, Optional, Propagator, Store, Var};
use crate::solver::model::{Constraint, Values};

pub(crate) struct Checked {
    pub(crate) constraint: Constraint,
    /// Its variables, which have their places in the model.
    pub(crate) scope: Vec<Integer>,
    /// Room for the values of the model's variables.
    pub(crate) values: Values,
}

impl Propagator for Checked {
    fn scope(&self) -> Vec<Var> {
        self.scope.iter().map(|integer| integer.var).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.can_hold(store) { Ok(()) } else { Err(Conflict::WHOLE) }
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        self.scope.iter().for_each(|&integer| analysis.add_bounds(integer, store));
    }
}

impl Optional for Checked {
    fn can_hold(&mut self, store: &Store) -> bool {
        for integer in &self.scope {
            let Some(value) = integer.fixed(store) else { return true };
            self.values.0[integer.var] = value;
        }
        self.values.satisfy(&self.constraint)
    }
}
