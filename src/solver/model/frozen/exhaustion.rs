//! The formula of a certificate, which says that there is a solution besides those listed.

use std::collections::HashSet;

use itertools::Itertools;

use super::Frozen;
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::solver::model::{Model, Values};
use crate::solver::sat::{Cnf, Lit};

impl Model {
    /// The rules, and a blocking clause for each of `answers`. The formula is unsatisfiable exactly
    /// when there is no other answer, and none that is better by the objectives than the first.
    pub(crate) fn exhaustion(&self, answers: &[Vec<u32>], budget: Budget) -> Result<Cnf, Halt> {
        let best = answers.first().map(|answer| self.values_for_objectives(answer)).transpose()?;
        self.exhaustion_beyond(best.as_ref(), answers, budget)
    }

    /// The same, where the objectives may depend on helpers, and so need all the values of a best solution.
    pub(crate) fn exhaustion_beyond(
        &self,
        best: Option<&Values>,
        answers: &[Vec<u32>],
        budget: Budget,
    ) -> Result<Cnf, Halt> {
        let mut frozen = Frozen::new(self, budget)?;
        let mut is_better_already = Vec::new();
        for (objective, best) in self.objectives.iter().cartesian_product(best) {
            let (low, high) = objective.range(objective.distance(best)).into_inner();
            let [is_as_good, is_better] =
                frozen.sum_is_within(&objective.sum, [low..=high, low + 1..=high - 1])?;
            frozen.cnf.add(is_better_already.iter().copied().chain([is_as_good]));
            is_better_already.push(is_better);
        }
        // A helper could make a listed answer better than was found, so then only its equals are blocked.
        if !self.has_objective_on_helpers() {
            is_better_already.clear();
        }
        for answer in answers {
            budget.check()?;
            let differs = self.answer.iter().zip(answer);
            let differs = differs.map(|(variable, &value)| !variable.is(value.into()));
            let clause: Vec<Lit> = differs.map(|condition| frozen.literal(condition)).collect();
            frozen.cnf.add(clause.into_iter().chain(is_better_already.iter().copied()));
        }
        Ok(frozen.cnf)
    }

    fn has_objective_on_helpers(&self) -> bool {
        let answer: HashSet<usize> = self.answer.iter().map(|variable| variable.index()).collect();
        let mut used = self.objectives.iter().flat_map(|objective| objective.sum.variables());
        used.any(|variable| !answer.contains(&variable.index()))
    }

    fn values_for_objectives(&self, answer: &[u32]) -> Result<Values> {
        if self.has_objective_on_helpers() {
            return Err(Error::fault("an objective uses a variable outside the answer"));
        }
        let mut values = vec![0; self.variables.len()];
        for (variable, &value) in self.answer.iter().zip(answer) {
            values[variable.index()] = i64::from(value) - variable.offset;
        }
        Ok(Values(values))
    }
}
