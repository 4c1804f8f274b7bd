//! Narrowing a model to its best solutions, by bisection.

use super::Run;
use crate::budget::Halt;
use crate::model::{Model, Term, Values, compile};
use crate::sat::Solver;

/// To bring a weighted sum as near to `goal` as can be. A goal below every sum minimises it.
#[derive(Clone, Debug)]
pub(crate) struct Objective {
    pub(crate) terms: Vec<Term>,
    pub(crate) goal: i128,
}

impl Objective {
    /// Keeps only the solutions whose sum is within `distance` of the goal.
    fn confine(&self, model: &mut Model, distance: u128) {
        let range = self.goal.saturating_sub_unsigned(distance)
            ..=self.goal.saturating_add_unsigned(distance);
        model.linear(self.terms.iter().copied(), range);
    }

    /// Confines `model` to its best solutions, keeping all ties.
    pub(super) fn settle(&self, model: &mut Model, run: Run) -> Result<(), Halt> {
        let distance = |values: Values| values.sum(&self.terms).abs_diff(self.goal);
        let Some(mut best) = any_solution(model, run)?.map(distance) else { return Ok(()) };
        let bounds = model.bounds(&self.terms);
        let mut least_possible =
            self.goal.clamp(*bounds.start(), *bounds.end()).abs_diff(self.goal);
        while least_possible < best {
            let tried = least_possible + (best - least_possible) / 2;
            let mut confined = model.clone();
            self.confine(&mut confined, tried);
            match any_solution(&confined, run)? {
                Some(values) => best = distance(values),
                None => least_possible = tried + 1,
            }
        }
        self.confine(model, best);
        Ok(())
    }
}

fn any_solution(model: &Model, run: Run) -> Result<Option<Values>, Halt> {
    let compiled = compile(model, run.budget)?;
    let mut solver = Solver::new(run.solver, &compiled.cnf, run.budget)?;
    let values = solver.solve()?.then(|| compiled.values(|lit| solver.value(lit)));
    if values.as_ref().is_some_and(|values| !model.is_satisfied_by(values)) {
        return Err(crate::error::Error::fault("the solver's values break a constraint").into());
    }
    Ok(values)
}
