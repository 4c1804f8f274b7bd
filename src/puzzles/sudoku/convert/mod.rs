//! A puzzle in the formats that setters exchange.

mod iss;
#[cfg(test)]
mod tests;

use super::Sudoku;
use crate::error::{Result, bail};
use crate::family::{Converted, PuzzleText, Target};

pub(super) fn convert(sudoku: &Sudoku, target: Target) -> Result<Converted> {
    match target {
        Target::Text => {
            let mut line = String::new();
            sudoku.write_puzzle_line(&mut line);
            Ok(Converted { page: Some(sudoku.plain_page()), ..line.into() })
        }
        Target::Iss => {
            let items = iss::items(sudoku)?;
            Ok(Converted { page: Some(items.join("\n") + "\n"), ..items.concat().into() })
        }
        Target::Fpuzzles | Target::Sudokupad => bail!("links cannot be written"),
    }
}
