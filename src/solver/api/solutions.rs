//! A model's solutions, found one at a time.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::{Error, Solution};
use crate::base::budget::{Halt, OwnedBudget};
use crate::solver::model::{Method, Model, compile};
use crate::solver::propagation::LearningSearch;
use crate::solver::sat::Lit;
use crate::solver::search::{IncrementalSolver, Run};

/// The iterator of [`Model::solutions`].
#[must_use = "solutions are only sought as they are asked for"]
pub struct Solutions {
    /// `None` once it has ended.
    state: Option<Result<(Arc<Model>, Searcher), Halt>>,
}

enum Searcher {
    Sat(Box<IncrementalSolver>),
    Native(Box<LearningSearch>, OwnedBudget),
}

impl Searcher {
    fn new(model: &Model, run: Run) -> Result<Self, Halt> {
        model.method().attempt(|method| {
            if method != Method::Sat {
                // Once a solution has been given out, it is too late to change engines.
                let search = run.budget.enforce(|| LearningSearch::new(model, run.budget))?;
                if !search.may_give_up() || model.method() == Method::Native {
                    return Ok(Self::Native(Box::new(search), run.budget.owned()));
                }
            }
            Ok(Self::Sat(Box::new(IncrementalSolver::new(compile(model, run.budget)?, run)?)))
        })
    }
}

impl Solutions {
    pub(super) fn new(model: &Model, run: Run) -> Self {
        let start = |model: Model| Searcher::new(&model, run).map(|it| (Arc::new(model), it));
        Self { state: Some(model.among_best(run).and_then(start)) }
    }

    fn step(
        &mut self,
        model: Arc<Model>,
        mut searcher: Searcher,
    ) -> Result<Option<Solution>, Halt> {
        let values = match &mut searcher {
            Searcher::Sat(solver) => {
                solver.solve(&[])?.inspect(|_| solver.block_last(&model.answer, Lit::TRUE))
            }
            Searcher::Native(search, budget) => {
                budget.get().enforce(|| search.next_answer(budget.get()))?.then(|| search.values())
            }
        };
        let Some(values) = values else { return Ok(None) };
        let solution = Solution::checked(&model, values)?;
        self.state = Some(Ok((model, searcher)));
        Ok(Some(solution))
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let step = self.state.take()?.and_then(|(model, searcher)| self.step(model, searcher));
        step.map_err(Error::from).transpose()
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
