//! What someone who matches a payment needs beside the bare answer.

use num_bigint::BigUint;

use super::native::{self, Native};
use super::{Change, Decimal, Question, items};
use crate::kit::family::Advice;
use crate::solver::search::{Engine, Run, Solution};

impl Advice for Change {
    fn reading(&self) -> Option<&str> {
        self.context.columns.as_deref()
    }

    fn simpler(&self, solution: &[u32], run: Run) -> Option<Solution> {
        // A seed asks for a solution at random.
        if self.question.is_fewest || run.seed.is_some() {
            return None;
        }
        let distance = match self.question.is_closest {
            true => (self.total(solution) - self.target).abs(),
            false => self.tolerance,
        };
        native::short_match(self, self.target, distance, items(solution) - 1, run.budget)
    }

    fn superlative(&self) -> Option<&'static str> {
        match (self.question.is_closest, self.question.is_fewest) {
            (true, true) => Some("closest and shortest"),
            (true, false) => Some("closest"),
            (false, true) => Some("shortest"),
            (false, false) => None,
        }
    }

    fn count_without_objective(&self, run: Run) -> Option<BigUint> {
        // With `closest` alone, every selection would count.
        if self.question.is_closest && self.question.tolerance.is_none() {
            return None;
        }
        let question = Question { is_closest: false, is_fewest: false, ..self.question.clone() };
        Native::new(&Self::new(self.rows.clone(), question).ok()?).count_if_cheap(run)
    }

    fn instead_of_none(&self, run: Run) -> Option<String> {
        if self.target == 0 {
            return None;
        }
        native::short_match(self, -self.target, self.tolerance, u64::MAX, run.budget)?;
        let Decimal { units, scale } = self.question.target;
        let negated = Decimal { units: -units, scale };
        Some(format!(
            "The opposite total does match, so the signs may be reversed; try ⟨target⟩={negated}."
        ))
    }
}
