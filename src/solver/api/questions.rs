//! What can be asked of a model.

use std::sync::Arc;

use itertools::Itertools;

use super::{Count, Error, Optimum, Solution, Solutions, Uniqueness};
use crate::base::budget::{Budget, Halt};
use crate::base::error;
use crate::base::text::printable;
use crate::solver::diagnosis::{ClueSolver, minimal_conflict};
use crate::solver::model::{Method, Model, Sum, Values, compile};
use crate::solver::propagation::{self, PropagatingEngine};
use crate::solver::search::{self, Engine, IncrementalSolver, Run, SatEngine, settle_objectives};

impl Model {
    /// Any one solution, or `None` if there is none.
    pub fn solve(&self) -> Result<Option<Solution>, Error> {
        self.solutions().next().transpose()
    }

    /// Every solution once, found as it is asked for, in no promised order. It ends after an error.
    /// The time limit is for the whole iteration.
    pub fn solutions(&self) -> Solutions {
        Solutions::new(self, self.run())
    }

    /// The number of solutions, or a lower bound if the search is stopped. It finds each one, so it is
    /// for up to some millions.
    pub fn count(&self) -> Result<Count, Error> {
        let (run, mut found) = (self.run(), 0);
        let end = self.among_best(run).and_then(|model| {
            self.method().attempt(|method| {
                let native = || Ok(PropagatingEngine::new(model.clone())?.count(run, None));
                let count = match method {
                    Method::Sat => SatEngine(|| Ok(model.clone())).count(run, None),
                    _ => run.budget.enforce(native)?,
                };
                found = count.found.try_into().unwrap_or(u64::MAX).max(found);
                count.halt.map_or(Ok(()), Err)
            })
        });
        match end.err() {
            None => Ok(Count::Exactly(found)),
            Some(Halt::OutOfTime | Halt::Interrupted) => Ok(Count::AtLeast(found)),
            Some(halt) => Err(Error::from(halt)),
        }
    }

    /// Solves, blocks that solution, and solves again.
    pub fn unique(&self) -> Result<Uniqueness, Error> {
        let mut solutions = self.solutions();
        Ok(match (solutions.next().transpose()?, solutions.next().transpose()?) {
            (None, _) => Uniqueness::None,
            (Some(only), None) => Uniqueness::Unique(only),
            (Some(first), Some(second)) => Uniqueness::Multiple(first, second),
        })
    }

    /// A best solution by the objectives of [`Self::minimise`]. Unlike [`Self::solve`], it keeps the best
    /// so far when the time runs out, and fails then only if it has found none.
    pub fn optimise(&self) -> Result<Optimum, Error> {
        self.validate()?;
        let mut best = None;
        let end = self.improve(self.run(), &mut best);
        let best = best.map(|values| Solution::checked(&Arc::new(self.clone()), values));
        match (end, best.transpose()?) {
            (Ok(()), best) => Ok(best.map_or(Optimum::None, Optimum::Proved)),
            (Err(Halt::OutOfTime | Halt::Interrupted), Some(best)) => Ok(Optimum::BestSoFar(best)),
            (Err(halt), _) => Err(Error::from(halt)),
        }
    }

    /// The values, ascending, that each of `subjects` takes over all solutions, without listing the
    /// solutions. A subject is a variable or a sum; a condition takes 0 and 1.
    ///
    /// ```
    /// # use puzzlesat::Model;
    /// let mut model = Model::new();
    /// let (x, y) = (model.int("x", 1..=9), model.int_among("y", [2, 3, 5, 7]));
    /// model.require((x + y).equals(12));
    /// assert_eq!(model.candidates([x, y])?, [[5, 7, 9], [3, 5, 7]]);
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn candidates(
        &self,
        subjects: impl IntoIterator<Item = impl Into<Sum>>,
    ) -> Result<Vec<Vec<i64>>, Error> {
        let sums = subjects.into_iter().map_into().collect_vec();
        sums.iter().try_for_each(|sum| self.validate_sum(sum))?;
        let run = self.run();
        let mut solver = IncrementalSolver::new(compile(&self.among_best(run)?, run.budget)?, run)?;
        let candidates = solver.candidates(&sums)?;
        let narrowed =
            candidates.into_iter().map(|all| all.into_iter().map(i64::try_from).collect());
        let too_large = |_| Error::from(error::Error::new("a value of a sum does not fit i64"));
        narrowed.collect::<Result<_, _>>().map_err(too_large)
    }

    /// The names of some clues that have no solution together, but have one without any one of them.
    /// It is `None` if the model has a solution, and empty if the rules alone have none.
    ///
    /// ```
    /// # use puzzlesat::Model;
    /// let mut model = Model::new();
    /// let (rain, picnic, cake) = (model.bool("rain"), model.bool("picnic"), model.bool("cake"));
    /// model.require(rain.implies(!picnic));
    /// model.clue("it rains", rain);
    /// model.clue("there is cake", cake);
    /// model.clue("we picnic", picnic);
    /// assert_eq!(model.conflict()?.unwrap(), ["it rains", "we picnic"]);
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn conflict(&self) -> Result<Option<Vec<String>>, Error> {
        self.validate()?;
        let mut clue_solver = ClueSolver::of_model(self, |_| String::new(), self.run())?;
        if !clue_solver.solutions(&[], 1)?.is_empty() {
            return Ok(None);
        }
        let conflict = minimal_conflict(&mut clue_solver)?;
        Ok(Some(conflict.into_iter().map(|clue| clue_solver.clues[clue].name.clone()).collect()))
    }

    /// The model as DIMACS CNF. Comments say what each literal of a variable means, and a
    /// `c p show` line lists those on which to count. An objective is settled first, by a search.
    pub fn dimacs(&self) -> Result<String, Error> {
        self.validate()?;
        let run = self.run();
        let mut model = self.clone();
        Self::with_headings(|| settle_objectives(&mut model, run))?;
        let shown = self.named_variables().map(|(name, variable)| (printable(name), variable));
        model.write_dimacs("A puzzlesat model", shown, run.budget).map_err(Error::from)
    }

    /// Leaves a best solution in `best`, if there is any. After a halt it holds the best so far.
    fn improve(&self, run: Run, best: &mut Option<Values>) -> Result<(), Halt> {
        // SAT starts afresh if the native engine gives up.
        let costs =
            |values: &Values| self.objectives.iter().map(|it| it.distance(values)).collect_vec();
        let keep = &mut |values: &Values| {
            if best.as_ref().is_none_or(|best| costs(values) < costs(best)) {
                *best = Some(values.clone());
            }
            Ok(())
        };
        self.method().attempt(|method| match method {
            Method::Sat => search::improve(self, run, keep),
            _ => run.budget.enforce(|| propagation::improve(self, run.budget, keep)),
        })
    }

    /// A valid model without objectives, whose solutions are the best ones of this.
    pub(super) fn among_best(&self, run: Run) -> Result<Self, Halt> {
        self.validate()?;
        let (mut model, mut best) = (self.clone(), None);
        if !self.objectives.is_empty() {
            self.improve(run, &mut best)?;
            model.settle_objectives_at(best.as_ref());
        }
        Ok(model)
    }

    pub(super) fn run(&self) -> Run<'_> {
        Budget::new(self.time_limit, self.cancel_token.as_ref()).into()
    }
}
