//! A puzzle in the formats that setters exchange.

mod iss;
#[cfg(test)]
mod tests;

use super::{Sudoku, fpuzzles};
use crate::base::error::Result;
use crate::kit::family::{Converted, PuzzleText, Target};

pub(super) fn convert(sudoku: &Sudoku, target: Target) -> Result<Converted> {
    let kept = sudoku.presentation.as_ref().filter(|it| it.is_in_text && target == Target::Text);
    let lost = sudoku.presentation.as_ref().filter(|_| kept.is_none());
    let omissions = Vec::from_iter(lost.and_then(|it| it.omission(sudoku)));
    match target {
        Target::Text => {
            let mut line = String::new();
            sudoku.write_puzzle_line(&mut line);
            // What the text has as statements gives its own caveats again.
            let is_other = |it: &&String| kept.is_none_or(|kept| !kept.caveats.contains(it));
            let caveats = sudoku.caveats.iter().filter(is_other).cloned();
            let remarks = caveats.chain(sudoku.lacking_rules(kept.is_some()));
            let comments = remarks.map(|remark| format!("# {remark}\n"));
            let page = comments.chain([sudoku.plain_page()]).collect();
            Ok(Converted { line, page: Some(page), omissions })
        }
        Target::Iss => {
            let items = iss::items(sudoku)?;
            Ok(Converted { line: items.concat(), page: Some(items.join("\n") + "\n"), omissions })
        }
        Target::Puzzlink => Err(crate::base::error::Error::new(
            "puzzlink is for pencil puzzles; a Sudoku's links are fpuzzles and sudokupad",
        )),
        Target::Fpuzzles => fpuzzles::to_fpuzzles(sudoku),
        Target::Sudokupad => fpuzzles::to_sudokupad(sudoku),
    }
}
