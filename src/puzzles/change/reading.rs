//! A table whose amounts, such as `1.250`, can be read in two ways.

use super::Change;
use crate::base::budget::Halt;
use crate::base::decimal::Decimal;
use crate::base::error::Error;
use crate::kit::family::{Puzzle, Question, Reading, Target};
use crate::solver::search::{Run, Solution, up_to};

/// Two readings that both have this many selections are not compared further, but asked about.
const MOST_COMPARED: usize = 64;

/// The same table, with a point that separates thousands.
#[derive(Clone, Debug)]
pub(super) struct OtherReading {
    pub(super) change: Change,
    pub(super) question: Error,
}

impl OtherReading {
    /// Asks the question, unless both readings have the same selections. `puzzle` was made from `first`.
    pub(super) fn confirm(
        &self,
        first: &Change,
        puzzle: &dyn Puzzle,
        run: Run,
    ) -> Result<(), Halt> {
        if is_proportional(first, &self.change) {
            return Ok(());
        }
        let other = self.change.clone().into_puzzle()?;
        let ours = selections(puzzle, run)?;
        match ours.len() < MOST_COMPARED && ours == selections(&*other, run)? {
            true => Ok(()),
            false => Err(self.question.clone().into()),
        }
    }
}

/// Whether the other reading multiplies every amount by a thousand, which changes no selection.
fn is_proportional(first: &Change, other: &Change) -> bool {
    fn amounts(change: &Change) -> Vec<Decimal> {
        let question = &change.question;
        let values = change.rows.iter().map(|row| row.value).chain([question.target]);
        values.chain(question.further_targets.iter().copied()).chain(question.tolerance).collect()
    }
    let (first, other) = (amounts(first), amounts(other));
    let is_thousandfold = |(small, large): (&Decimal, &Decimal)| {
        small.units == large.units && (small.units == 0 || small.scale == large.scale + 3)
    };
    first.len() == other.len() && first.iter().zip(&other).all(is_thousandfold)
}

fn selections(puzzle: &dyn Puzzle, run: Run) -> Result<Vec<Solution>, Halt> {
    let engine = puzzle.engine(puzzle.suited_engine(Question::List { limit: None }, 0))?;
    let mut found = up_to(&*engine, run, MOST_COMPARED)?;
    found.sort_unstable();
    Ok(found)
}

impl Reading for Change {
    fn confirm_reading(&self, _: Option<Target>, run: Run) -> Result<(), Halt> {
        self.other_reading.as_ref().map_or(Ok(()), |other| other.confirm(self, self, run))
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
