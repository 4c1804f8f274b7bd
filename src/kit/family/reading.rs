//! Puzzles whose input may have meant something other than what was read.

use super::{Puzzle, Target};
use crate::base::budget::Halt;
use crate::solver::search::Run;

pub(crate) trait Reading {
    /// Refuses to go on where the input may mean another puzzle, and that could change the answer.
    /// `target` is the format that it is about to be converted to.
    fn confirm_reading(&self, target: Option<Target>, run: Run) -> Result<(), Halt>;

    /// What the user should know about how the input was read.
    fn warnings(&self) -> &[String] {
        &[]
    }

    /// Whole sentences on what the input holds that may be a rule, and that was not used. Every verdict
    /// carries them, since it may be about another puzzle than the one that was meant.
    fn caveats(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The same for any puzzle, whether or not its input leaves room for doubt.
impl dyn Puzzle + '_ {
    pub(crate) fn confirm_reading(&self, target: Option<Target>, run: Run) -> Result<(), Halt> {
        self.reading().map_or(Ok(()), |reading| reading.confirm_reading(target, run))
    }

    pub(crate) fn warnings(&self) -> &[String] {
        self.reading().map_or(&[], Reading::warnings)
    }

    pub(crate) fn caveats(&self) -> Vec<String> {
        self.reading().map(Reading::caveats).unwrap_or_default()
    }
}
