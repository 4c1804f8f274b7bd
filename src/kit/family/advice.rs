//! What `solve` and `unique` add for a puzzle whose answers people act on.

use super::Sheet;
use crate::solver::search::{Run, Solution};

/// Taking one solution of such a puzzle for the only one does harm, so every format says when there are more.
/// The searches here are brief. They give up rather than delay an answer, and so they prove nothing.
pub(crate) trait Advice {
    /// A solution as the rows of a spreadsheet.
    fn sheet(&self, solution: &[u32]) -> Sheet;

    /// A sentence on which columns of the input were read.
    fn columns_read(&self) -> Option<&str> {
        None
    }

    /// A simpler solution than `solution`, such as one with fewer items.
    fn simpler(&self, _solution: &[u32], _run: Run) -> Option<Solution> {
        None
    }

    /// For a puzzle without a solution, a sentence on what the user may have meant.
    fn instead_of_none(&self, _run: Run) -> Option<String> {
        None
    }
}
