//! The best solutions of a model, found on one incremental solver.

use super::{IncrementalSolver, Run};
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::solver::model::{Compiled, Model, Values, compile};

/// Visits ever better solutions. If it ends without a halt, the last is a best one.
pub(crate) fn improve(
    model: &Model,
    run: Run,
    visit: &mut dyn FnMut(&Values) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let mut solver = IncrementalSolver::new(compile(model, run.budget)?, run)?;
    let mut checked = |values: Option<Values>| match values {
        Some(values) if !model.is_satisfied_by(&values) => {
            Err(Error::fault("the solver's values break a constraint").into())
        }
        Some(values) => visit(&values).map(|()| Some(values)),
        None => Ok(None),
    };
    let Some(best) = &mut checked(solver.solve(&[])?)? else { return Ok(()) };
    for objective in &model.objectives {
        let (least, most) = model.bounds(&objective.sum).into_inner();
        let mut possible = objective.goal.clamp(least, most).abs_diff(objective.goal);
        // Steps that double find better solutions early, and bisection keeps their number small.
        let mut step = 1u128;
        while let reached = objective.distance(best)
            && possible < reached
        {
            let tried = reached.saturating_sub(step).max(possible.midpoint(reached));
            let is_within = solver.selector(&objective.within(tried))?;
            let better = checked(solver.solve(&[is_within])?)?;
            solver.add([is_within.with_sign(better.is_some())]);
            match better {
                Some(better) => (*best, step) = (better, step.saturating_mul(2)),
                None => possible = tried + 1,
            }
        }
        let is_best = solver.selector(&objective.within(objective.distance(best)))?;
        solver.add([is_best]);
    }
    Ok(())
}

/// Compiles the model, with its objectives settled.
pub(crate) fn compile_best(model: &mut Model, run: Run) -> Result<Compiled, Halt> {
    settle_objectives(model, run)?;
    compile(model, run.budget)
}

/// Turns the objectives into constraints, which takes a search.
pub(crate) fn settle_objectives(model: &mut Model, run: Run) -> Result<(), Halt> {
    if !model.objectives.is_empty() {
        let mut best = None;
        improve(model, run, &mut |values| {
            best = Some(values.clone());
            Ok(())
        })?;
        model.settle_objectives_at(best.as_ref());
    }
    Ok(())
}

impl Model {
    /// Replaces the objectives by having to be as good as `best`, if there is a solution.
    pub(crate) fn settle_objectives_at(&mut self, best: Option<&Values>) {
        self.heading(|| "the answer is as good as the best one, which a search has found");
        for objective in std::mem::take(&mut self.objectives) {
            if let Some(best) = best {
                self.require(objective.within(objective.distance(best)));
            }
        }
    }
}
