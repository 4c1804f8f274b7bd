//! What a player expects of a link beside its rules: a title, an author, and the solution to check against.

use std::time::Duration;

use serde_json::Value;

use super::Presentation;
use crate::base::budget::{Halt, within_enforced};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::kit::family::Solvable;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::rules::Scope;
use crate::solver::search::up_to;

/// The author of a puzzle that names none.
pub(super) const NO_AUTHOR: &str = "Anonymous";
/// How long a link waits for its solution, unless there is a time limit.
const PATIENCE: Duration = Duration::from_secs(20);

/// A title that names a whole-grid rule would be taken to demand it, even once it is removed.
pub(super) fn usual_title(sudoku: &Sudoku) -> String {
    sudoku.name_by_rules(|kind| kind.scope != Scope::Grid, Language::English)
}

/// Adds what the document lacks. `written` is the puzzle that it holds. Returns a note if it has no solution.
pub(super) fn complete(
    document: &mut Value,
    sudoku: &Sudoku,
    written: &Sudoku,
) -> Result<Option<String>> {
    let has = |document: &Value, key| Presentation::states(document, key);
    for (key, usual) in [("title", usual_title(written)), ("author", NO_AUTHOR.into())] {
        if !has(document, key) {
            document[key] = usual.into();
        }
    }
    // What was not read of a link may be a rule, by which another grid is right. A setter knows their own words.
    let is_own =
        sudoku.presentation.as_ref().is_some_and(|it| it.is_in_text && it.doubts.is_empty());
    if has(document, "solution") || !(is_own || sudoku.caveats.is_empty()) {
        return Ok(None);
    }
    let Ok(engine) = sudoku.native() else { return Ok(None) };
    let found = within_enforced(|budget| {
        match up_to(&*engine, budget.fraction(0.5).or_within(PATIENCE).into(), 2) {
            Err(Halt::OutOfTime) => Ok(None),
            found => found.map(Some),
        }
    })?;
    let why = match found.as_deref() {
        Some([solution]) => {
            document["solution"] = solution[..].into();
            return Ok(None);
        }
        Some([]) => "the puzzle has none",
        Some(_) => "the puzzle has several",
        None => "it was not found in time",
    };
    Ok(Some(format!("The link holds no solution, since {why}.")))
}
