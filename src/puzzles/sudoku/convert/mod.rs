//! A puzzle in the formats that setters exchange.

mod iss;
#[cfg(test)]
mod tests;

use super::{Sudoku, fpuzzles};
use crate::base::error::Result;
use crate::kit::family::{Converted, PuzzleText, Target};

pub(super) fn convert(sudoku: &Sudoku, target: Target) -> Result<Converted> {
    let omissions = Vec::from_iter(
        sudoku.presentation.as_ref().and_then(|kept| kept.omission(sudoku, target == Target::Text)),
    );
    match target {
        Target::Text => {
            let mut line = String::new();
            sudoku.write_puzzle_line(&mut line);
            let remarks = sudoku.caveats.iter().cloned().chain(sudoku.lacking_rules());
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
