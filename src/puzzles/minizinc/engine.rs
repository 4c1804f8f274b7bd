//! Either engine for a FlatZinc model. It settles the objective first, and makes no claim that rests on made-up bounds.

use std::sync::PoisonError;

use itertools::Itertools;

use super::FlatModel;
use crate::base::budget::Halt;
use crate::solver::flatzinc::{Bounds, Encoding, Interval};
use crate::solver::model::Method;
use crate::solver::propagation::{PropagatingEngine, WIDEST_SAFE};
use crate::solver::search::{Count, Engine, Run, SatEngine, Shard, Visit};

/// Enough for a verb that finds a few solutions before it checks them.
const KEPT_WITNESSES: usize = 8;

pub(super) struct ModelEngine<'a>(pub(super) &'a FlatModel, pub(super) Method);

impl FlatModel {
    fn keep_witness(&self, values: &[i64]) {
        let mut witnesses = self.witnesses.lock().unwrap_or_else(PoisonError::into_inner);
        witnesses.insert(0, values.to_vec());
        witnesses.truncate(KEPT_WITNESSES);
    }

    pub(super) fn witness(&self, solution: &[u32]) -> Option<Vec<i64>> {
        let witnesses = self.witnesses.lock().unwrap_or_else(PoisonError::into_inner);
        witnesses.iter().find(|values| self.solution(values) == solution).cloned()
    }

    /// A best solution. A halt says what the best so far was.
    pub(super) fn best_within(
        &self,
        bounds: Bounds,
        method: Method,
        run: Run,
    ) -> Result<Option<Vec<i64>>, Halt> {
        let mut best = None;
        let end = self.program.optimise(bounds, method, run, &mut |values| {
            best = Some(values.to_vec());
            Ok(())
        });
        match (end, best) {
            (Err(halt), Some(best)) if !matches!(halt, Halt::Failed(_)) => {
                let objective = self.program.objective.map_or(0, |it| best[it.variable]);
                let line = self.program.assignments(&best).join(" ");
                let why = format!(
                    "{halt}; the best objective so far is {objective}, with {}",
                    line.trim_end_matches(';')
                );
                Err(Halt::Undecided(why.trim_end_matches(", with ").to_owned().into()))
            }
            (end, best) => end.map(|()| best),
        }
    }

    /// The best value of the objective, if there is an objective and a solution.
    pub(super) fn optimum(&self, run: Run) -> Result<Option<i64>, Halt> {
        let Some(objective) = self.program.objective else { return Ok(None) };
        Ok(self
            .best_within(self.bounds.clone(), self.program.suited(Method::Auto, &self.bounds), run)?
            .map(|values| values[objective.variable]))
    }

    /// Whether a solution can hold these values. A variable without bounds may be further out.
    fn fits(&self, values: &[i64]) -> bool {
        self.answer.iter().all(|(variable, range)| range.range().contains(&values[*variable]))
    }
}

impl ModelEngine<'_> {
    /// Runs `search` on the bounds of the best solutions, with one of those, unless there is no solution.
    /// Those bounds keep every output within what a solution can hold.
    fn among_best(
        &self,
        run: Run,
        search: impl FnOnce(Bounds, Option<Vec<i64>>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (model, program) = (self.0, &self.0.program);
        let (mut bounds, mut best) = (model.bounds.clone(), None);
        if let Some(objective) = program.objective {
            let Some(values) = model.best_within(bounds.clone(), self.1, run)? else {
                return Ok(());
            };
            bounds = bounds.with(objective.variable, Interval::only(values[objective.variable]));
            best = Some(values).filter(|values| model.fits(values));
        }
        let Ok(bounds) = program.narrowed(bounds) else { return Ok(()) };
        let held =
            model.answer.iter().fold(bounds.clone(), |held, &(it, range)| held.with(it, range));
        let is_cut = held.0 != bounds.0;
        search(held, best)?;
        program.conclude(if is_cut { &model.bounds } else { &bounds })
    }

    /// The same with the general engine, for the questions that take many solutions.
    fn enumerate(
        &self,
        run: Run,
        mut search: impl FnMut(&dyn Engine) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.among_best(run, |bounds, _| {
            let closed = bounds.closed();
            let model = |is_native| {
                let mut model =
                    self.0.translated(&closed, Encoding::Tuned { is_native, seed: None })?;
                model.objectives.clear();
                Ok(model)
            };
            // A list or a share of a count cannot change engines halfway.
            let is_safe = closed.0.iter().all(|it| it.size() <= WIDEST_SAFE as u64);
            let method = if is_safe { self.1 } else { Method::Sat };
            method.attempt(|method| match method {
                Method::Sat => search(&SatEngine(|| model(false))),
                _ => search(&PropagatingEngine::new(model(true)?)?),
            })
        })
    }

    fn counted(&self, run: Run, count: impl Fn(&dyn Engine) -> Count) -> Count {
        let mut found = 0u8.into();
        let end = self.enumerate(run, |engine| {
            let count = count(engine);
            found = count.found;
            count.halt.map_or(Ok(()), Err)
        });
        Count { found, halt: end.err() }
    }
}

impl Engine for ModelEngine<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.enumerate(run, |engine| engine.list(run, visit))
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let model = self.0;
        self.among_best(run, |bounds, best| {
            let mut pass_on = |values: &[i64]| {
                model.keep_witness(values);
                visit(&model.solution(values))
            };
            let first =
                best.map(|best| pass_on(&best).map(|()| model.solution(&best))).transpose()?;
            model.program.find(bounds, self.1, run, &mut |values| match first
                == Some(model.solution(values))
            {
                true => Ok(()),
                false => pass_on(values),
            })
        })
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        self.counted(run, |engine| engine.count(run, limit))
    }

    fn count_share(&self, run: Run, shard: Shard) -> Count {
        self.counted(run, |engine| engine.count_share(run, shard))
    }
}
