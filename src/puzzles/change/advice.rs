//! What someone who matches a payment needs beside the bare answer.

use num_bigint::BigUint;

use super::native::{self, Native};
use super::{Change, Decimal, Question, check, items};
use crate::kit::family::{Advice, Field, Objective, Sheet};
use crate::solver::search::{Engine, Run, Solution};

impl Advice for Change {
    fn columns_read(&self) -> Option<&str> {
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

    fn sheet(&self, solution: &[u32]) -> Sheet {
        let used = self.by_row(solution).into_iter().enumerate().filter(|(_, count)| *count > 0);
        let fields = |(row, count): (usize, u32)| {
            let [number, date, party] = self.context.particulars(row);
            let text = |text: String| Field::text(Some(text).filter(|text| !text.is_empty()));
            vec![
                Field::Amount(self.question.target),
                Field::Count(row as u64 + 1),
                Field::text(self.rows[row].name.as_ref()),
                text(number),
                text(date),
                text(party),
                Field::Count(count.into()),
                Field::Amount(self.amount(self.units_of(row))),
                Field::Amount(self.amount(self.units_of(row) * i128::from(count))),
            ]
        };
        let header =
            ["Target", "Row", "Name", "Number", "Date", "Details", "Count", "Value", "Amount"];
        Sheet { name: "Solution", header: header.into(), rows: used.map(fields).collect() }
    }
}

impl Objective for Change {
    fn superlative(&self) -> &'static str {
        match (self.question.is_closest, self.question.is_fewest) {
            (true, true) => "closest and shortest",
            (true, false) => "closest",
            (false, _) => "shortest",
        }
    }

    fn shortfall(&self, answer: &[u32], best: &[u32]) -> Option<String> {
        check::shortfall(self, answer, best)
    }

    fn count_rivals(&self, run: Run) -> Option<BigUint> {
        // With `closest` alone, every selection would count.
        if self.question.is_closest && self.question.tolerance.is_none() {
            return None;
        }
        let question = Question { is_closest: false, is_fewest: false, ..self.question.clone() };
        Native::new(&Self::new(self.rows.clone(), question).ok()?).count_if_cheap(run)
    }
}
