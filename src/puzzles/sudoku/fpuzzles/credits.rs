//! What a player expects of a link beside its rules: a title, an author, and the solution to check against.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use serde_json::Value;

use super::Presentation;
use crate::base::budget::{Halt, within_enforced};
use crate::base::error::{Result, bail};
use crate::base::text::capitalised;
use crate::kit::family::Solvable;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::rules::*;
use crate::solver::search::up_to;

/// The author of a puzzle that names none.
pub(super) const NO_AUTHOR: &str = "Anonymous";
/// A puzzle with more sorts of rule is called a variant.
const MOST_IN_TITLE: usize = 3;
/// How long a link waits for its solution, unless there is a time limit.
const PATIENCE: Duration = Duration::from_secs(20);

impl Sudoku {
    /// Takes a statement such as `title "Rise and Fall"`.
    pub(in crate::puzzles::sudoku) fn take_credit(&mut self, key: &str, text: &str) -> Result<()> {
        let Ok(words @ Value::String(_)) = serde_json::from_str(text) else {
            bail!("`{key}` needs its words in double quotes, with \\u0023 for # and \\u003b for ;");
        };
        Arc::make_mut(self.presentation.get_or_insert_default()).replace(key, &words);
        Ok(())
    }

    pub(in crate::puzzles::sudoku) fn is_credit(key: &str) -> bool {
        ["title", "author"].contains(&key)
    }
}

/// Such as `Thermo Whisper Sudoku`.
pub(super) fn usual_title(sudoku: &Sudoku) -> String {
    let name = |kind: &Kind| match kind {
        _ if *kind == CAGE => "killer",
        _ if *kind == REGION => {
            if sudoku.geometry.has_boxes() {
                "extra-region"
            } else {
                "jigsaw"
            }
        }
        _ if [&WHITE_DOT, &BLACK_DOT].contains(&kind) => "kropki",
        _ if [&X, &V].contains(&kind) => "XV",
        _ => kind.keyword.trim_end_matches("-line"),
    };
    // A title that names a whole-grid rule would be taken to demand it, even once it is removed.
    let drawn = KINDS.iter().filter(|kind| kind.scope != Scope::Grid);
    let drawn = drawn.filter(|kind| sudoku.rules_of(kind).next().is_some());
    let names = drawn.map(|kind| name(kind)).unique().collect_vec();
    match names.len() {
        1..=MOST_IN_TITLE => {
            names.iter().flat_map(|name| name.split('-')).map(capitalised).join(" ") + " Sudoku"
        }
        _ if sudoku.rules.is_empty() => "Sudoku".into(),
        _ => "Variant Sudoku".into(),
    }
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
    // What was not read may be a rule, by which another grid is right.
    if has(document, "solution") || !sudoku.caveats.is_empty() {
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
