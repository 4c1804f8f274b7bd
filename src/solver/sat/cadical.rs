//! The CaDiCaL back end. No other file uses the cadical crate.

use super::Lit;
use super::solver::Backend;
use crate::base::budget::{Budget, OwnedBudget};
use crate::base::error::Error;

pub(super) struct Cadical(cadical::Solver<OwnedBudget>);

impl Cadical {
    pub(super) fn new(budget: Budget) -> Self {
        let mut solver = cadical::Solver::new();
        solver.set_callbacks(Some(budget.owned()));
        Self(solver)
    }
}

impl Backend for Cadical {
    fn add(&mut self, clause: &[Lit]) {
        self.0.add_clause(clause.iter().map(|lit| lit.to_dimacs()));
    }

    fn failed_assumptions(&self, assumptions: &[Lit]) -> Vec<Lit> {
        assumptions.iter().copied().filter(|lit| self.0.failed(lit.to_dimacs())).collect()
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Error> {
        let is_satisfiable = self
            .0
            .solve_with(assumptions.iter().map(|lit| lit.to_dimacs()))
            .ok_or_else(|| Error::fault("CaDiCaL gave up"))?;
        let true_literal = |variable: i32| {
            Lit::positive(variable as usize).with_sign(self.0.value(variable) == Some(true))
        };
        Ok(is_satisfiable.then(|| (1..=self.0.max_variable()).map(true_literal).collect()))
    }
}

impl cadical::Callbacks for OwnedBudget {
    fn terminate(&mut self) -> bool {
        self.get().check().is_err()
    }
}
