//! The worked example beside a family's rules.

use unicode_width::UnicodeWidthStr;

use crate::base::budget::Budget;
use crate::base::language::{Language, tr};
use crate::documents::print::Example;
use crate::kit::family::explaining::solutions_by_sat;
use crate::kit::family::{Puzzle, solving};

/// A first step that takes more characters than this would only put a beginner off.
const LONGEST_START: usize = 260;

/// A small puzzle beside its solution, with the reason for its first step.
pub(super) fn worked(example: &dyn Puzzle, language: Language) -> Option<Example> {
    let budget = Budget::default();
    let solutions = solutions_by_sat(example, &[], 8, budget.into()).ok()?;
    let mut answer = example.picture_of_all(&solutions, language);
    let mut start = Vec::new();
    if answer.is_none() {
        let picture = answer.insert(example.picture(Some(solutions.first()?), language).ok()?);
        start = std::mem::take(&mut picture.notes);
    }
    if example.entry_grid().is_some() {
        let (_, steps) = solving::path(example, solutions.first()?, language, budget).ok()??;
        start =
            vec![steps.into_iter().next()?.reason, tr!(language, "(r1c2 means row 1, column 2.)")];
    }
    let is_short = start.iter().map(|sentence| sentence.width()).sum::<usize>() <= LONGEST_START;
    let start = (is_short && !start.is_empty())
        .then(|| tr!(language, "In the example: {steps}", steps = language.paragraph(start)));
    Some(Example {
        caption: tr!(language, "Example"),
        puzzle: example.picture(None, language).ok()?.parts.pop()?,
        solution: answer?.parts.pop()?,
        start: start.unwrap_or_default(),
    })
}
