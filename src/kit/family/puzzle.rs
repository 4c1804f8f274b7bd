//! The trait that every family implements.

use super::{
    Advice, Candidates, Challenge, Converted, Editable, EntryGrid, Explained, HiddenVariables,
    Objective, Pictured, Rater, Reading, Solvable, Target,
};
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::kit::deduction::Rulebook;

/// One puzzle. Its supertraits are what every verb needs, and its own methods give what only some puzzles can do.
/// Only `model`, `check` and `title` have no default. `latin_square.rs` is a whole family in that form.
pub(crate) trait Puzzle: Solvable + Candidates + Explained + Pictured + Send {
    /// The puzzle and all its options as JSON, if its family writes certificates.
    fn store(&self) -> Option<String> {
        None
    }

    /// The puzzle in another format. It refuses, by name, any rule that the target cannot express.
    fn convert(&self, _target: Target) -> Result<Converted> {
        Err(Error::new("this family has no other formats to convert to"))
    }

    /// The rules as a person knows them, for ratings and for the reasons of hints, or why there are none.
    /// `solution` is one of the puzzle's, which says what "best" means where only the best answers count.
    fn rulebook(&self, _solution: &[u32], _language: Language) -> Result<Rulebook<'_>> {
        Err(Error::new("this puzzle cannot be rated"))
    }

    /// Named techniques, which take the place of the rulebook.
    fn rater(&self) -> Option<&dyn Rater> {
        None
    }

    /// What to say beside an answer that people will act on.
    fn advice(&self) -> Option<&dyn Advice> {
        None
    }

    /// How a player fills it in, if that goes square by square.
    fn entry_grid(&self) -> Option<&dyn EntryGrid> {
        None
    }

    /// How a setter draws its clues, if it has a grid to draw on.
    fn editable(&self) -> Option<&dyn Editable> {
        None
    }

    /// For a puzzle that a player answers all at once.
    fn challenge(&self) -> Option<&dyn Challenge> {
        None
    }

    /// If only the best of the answers that pass `check` are solutions.
    fn objective(&self) -> Option<&dyn Objective> {
        None
    }

    /// If a solution may have more variables than its line shows.
    fn hidden_variables(&self) -> Option<&dyn HiddenVariables> {
        None
    }

    /// If its input can be read in more ways than one.
    fn reading(&self) -> Option<&dyn Reading> {
        None
    }
}
