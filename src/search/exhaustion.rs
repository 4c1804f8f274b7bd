//! The formula of a certificate: "there is a solution besides these". Part of format version 1, so it must never change.

use itertools::Itertools;

use super::{Solution, Statement};
use crate::budget::{Budget, Halt};
use crate::error::Error;
use crate::model::{Frozen, Term};
use crate::sat::{Cnf, Lit};

impl Statement {
    /// The unreduced rules, and a blocking clause for each of `solutions`. It has no model exactly when
    /// there is no other solution, and none that is better by the objectives than the first.
    pub(crate) fn exhaustion(&self, solutions: &[Solution], budget: Budget) -> Result<Cnf, Halt> {
        let mut frozen = Frozen::new(&self.model, budget)?;
        let mut is_better_already = Vec::new();
        for (objective, best) in self.objectives.iter().cartesian_product(solutions.first()) {
            let distance = self.sum(&objective.terms, best)?.abs_diff(objective.goal);
            let (low, high) = (
                objective.goal.saturating_sub_unsigned(distance),
                objective.goal.saturating_add_unsigned(distance),
            );
            let [is_as_good, is_better] =
                frozen.sum_is_within(&objective.terms, [low..=high, low + 1..=high - 1])?;
            frozen.cnf.add(is_better_already.iter().copied().chain([is_as_good]));
            is_better_already.push(is_better);
        }
        for solution in solutions {
            budget.check()?;
            let differs = self
                .answer
                .iter()
                .zip(solution)
                .map(|(variable, &value)| frozen.literal(!variable.is(value.into())));
            let clause: Vec<Lit> = differs.collect();
            frozen.cnf.add(clause);
        }
        Ok(frozen.cnf)
    }

    fn sum(&self, terms: &[Term], solution: &Solution) -> Result<i128, Error> {
        let term = |&(weight, variable): &Term| {
            Some(
                weight
                    * i128::from(
                        solution[self.answer.iter().position(|&answer| answer == variable)?],
                    ),
            )
        };
        terms
            .iter()
            .map(term)
            .sum::<Option<_>>()
            .ok_or_else(|| Error::fault("an objective uses a variable outside the answer"))
    }
}
