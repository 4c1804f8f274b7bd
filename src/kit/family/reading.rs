//! Puzzles whose input may have meant something other than what was read.

use super::{Credits, Puzzle, Target};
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

    /// Whether its solution is the one that was meant in spite of the caveats, if it has only one.
    fn is_only_solution_sure(&self) -> bool {
        false
    }
}

/// The same for any puzzle, whether or not its input leaves room for doubt.
impl dyn Puzzle + '_ {
    pub(crate) fn confirm_reading(&self, target: Option<Target>, run: Run) -> Result<(), Halt> {
        self.reading().map_or(Ok(()), |reading| reading.confirm_reading(target, run))
    }

    /// Its own, or else those in the `comments` that go with it.
    pub(crate) fn credits(&self, comments: &str) -> Credits {
        let own = self.editable().and_then(|it| it.credits());
        own.unwrap_or_else(|| Credits::in_comments(comments))
    }

    pub(crate) fn warnings(&self) -> &[String] {
        self.reading().map_or(&[], Reading::warnings)
    }

    pub(crate) fn caveats(&self) -> Vec<String> {
        self.reading().map(Reading::caveats).unwrap_or_default()
    }
}
