//! The tools with which a setter places queens and blocks squares.

use itertools::{Itertools, iproduct};

use super::Queens;
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::family::entries::{not_an_entry, split_square};
use crate::kit::family::{Converted, Editable, PuzzleText, Stroke, Tool};

const QUEEN: &str = "queen";
const CROSS: &str = "cross";

impl Editable for Queens {
    fn tools(&self, language: Language) -> Vec<Tool> {
        let queen = tr!(language, "Tap a square to put a queen on it.");
        let cross = tr!(language, "Tap or drag over the squares where no queen may stand.");
        vec![
            Tool::on_cells(QUEEN, tr!(language, "Queen"), queen),
            Tool::on_cells(CROSS, tr!(language, "Cross"), cross),
            Tool::erase(language),
        ]
    }

    /// Excluded diagonals become blocked squares, which can then be changed one by one.
    fn edited(&self, tool: &str, stroke: Stroke) -> Result<Converted> {
        let squares = iproduct!(0..self.size, 0..self.size);
        let blocked = squares.filter(|&square| self.is_closed(square)).collect();
        let mut board = Self { blocked, placed: self.placed.clone(), ..Self::empty(self.size)? };
        for square in stroke.cells.iter().map(|cell| (cell / self.size, cell % self.size)) {
            for (own_tool, squares) in [(QUEEN, &mut board.placed), (CROSS, &mut board.blocked)] {
                squares.remove(&square);
                squares.extend((tool == own_tool).then_some(square));
            }
        }
        Ok(board.text())
    }

    fn with_clues(&self, clues: &[String]) -> Result<Converted> {
        let square = |clue: &String| match split_square(
            clue.trim_start_matches("a queen at "),
            self.size,
            "r1c2",
        )? {
            (row, column, "") => Ok(row * self.size + column),
            _ => Err(not_an_entry(clue, "r1c2")),
        };
        self.edited(
            QUEEN,
            Stroke { cells: &clues.iter().map(square).collect::<Result<Vec<_>>>()?, value: "" },
        )
    }
}

impl Queens {
    pub(crate) fn text(&self) -> Converted {
        let line = self.puzzle_record();
        let page = Some(line.split('/').map(|row| format!("{row}\n")).join(""));
        Converted { line, page, omissions: Vec::new() }
    }
}
