//! A model's solutions, found one at a time.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::{Error, Solution};
use crate::base::budget::Halt;
use crate::solver::model::Model;
use crate::solver::sat::Lit;
use crate::solver::search::{IncrementalSolver, Run, compile_best};

/// The iterator of [`Model::solutions`].
#[must_use = "solutions are only sought as they are asked for"]
pub struct Solutions {
    model: Arc<Model>,
    /// `None` once it has ended.
    solver: Option<Result<IncrementalSolver, Halt>>,
}

impl Solutions {
    pub(super) fn new(model: &Model, run: Run) -> Self {
        let mut model = model.clone();
        let solver = best_solver(&mut model, run);
        Self { model: Arc::new(model), solver: Some(solver) }
    }

    fn step(&mut self, mut solver: IncrementalSolver) -> Result<Option<Solution>, Halt> {
        let Some(values) = solver.solve(&[])? else { return Ok(None) };
        let solution = Solution::checked(&self.model, values)?;
        solver.block_last(&self.model.answer, Lit::TRUE);
        self.solver = Some(Ok(solver));
        Ok(Some(solution))
    }
}

/// A solver whose solutions are the best ones of `model`.
pub(super) fn best_solver(model: &mut Model, run: Run) -> Result<IncrementalSolver, Halt> {
    model.validate()?;
    IncrementalSolver::new(compile_best(model, run)?, run)
}

impl Iterator for Solutions {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.solver.take()?.and_then(|solver| self.step(solver)).map_err(Error::from).transpose()
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
