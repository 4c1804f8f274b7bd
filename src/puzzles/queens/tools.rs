//! The tools with which a setter places queens and blocks squares.

use itertools::{Itertools, iproduct};

use super::clues::{QUEEN, square_id};
use super::{Queens, Square};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::family::entries::{not_an_entry, split_square};
use crate::kit::family::{Converted, Edit, Editable, Gesture, Piece, PuzzleText, Tool};
use crate::kit::geometry::Size;
use crate::kit::scene::{Figure, Role, Ruling, Scene, Spot};

const CROSS: &str = "cross";

impl Editable for Queens {
    fn tools(&self, language: Language) -> Vec<Tool> {
        let tool = |name, label, figure| {
            let mut scene = Scene::new(Size::square(1), Ruling::Chequered);
            scene.add(Spot::Cell(0), figure, Role::Layout);
            Tool { icon: Some(scene.drawing()), ..Tool::new(name, label, Gesture::Cells) }
        };
        let cross = tool(CROSS, tr!(language, "Cross"), Figure::Cross);
        vec![
            tool(QUEEN, tr!(language, "Queen"), Figure::Queen),
            Tool { help: tr!(language, "No queen may stand on a cross."), ..cross },
        ]
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |id, tool, square| Piece::new(id, tool, vec![self.spot(square)], String::new());
        let queens = self.placed.iter().map(|&it| piece(square_id(QUEEN, it), QUEEN, it));
        queens.chain(self.closed().map(|it| piece(self.closing_clue(it), CROSS, it))).collect()
    }

    /// Excluded diagonals become blocked squares, which can then be changed one by one.
    fn edited(&self, Edit { removed, stroke, added, .. }: Edit) -> Result<Converted> {
        let (blocked, placed) = (self.closed().collect(), self.placed.clone());
        let mut board = Self { blocked, placed, ..Self::empty(self.size)? };
        let mut put = |cell: usize, tool: &str| {
            let square = (cell / self.size, cell % self.size);
            for (own_tool, squares) in [(QUEEN, &mut board.placed), (CROSS, &mut board.blocked)] {
                squares.remove(&square);
                squares.extend((tool == own_tool).then_some(square));
            }
        };
        let size = Size::square(self.size);
        removed.iter().flat_map(|it| it.at[0].cells(size)).for_each(|cell| put(cell, ""));
        if let Some((tool, stroke)) = stroke {
            stroke.cells.iter().for_each(|&cell| put(cell, tool));
        }
        for clue in added {
            match split_square(clue.trim_start_matches("a queen at "), self.size, "r1c2")? {
                (row, column, "") => put(size.at(row, column), QUEEN),
                _ => return Err(not_an_entry(clue, "r1c2")),
            }
        }
        Ok(board.text())
    }
}

impl Queens {
    fn closed(&self) -> impl Iterator<Item = Square> {
        iproduct!(0..self.size, 0..self.size).filter(|&square| self.is_closed(square))
    }

    pub(crate) fn text(&self) -> Converted {
        let line = self.puzzle_record();
        let page = Some(line.split('/').map(|row| format!("{row}\n")).join(""));
        Converted { line, page, omissions: Vec::new() }
    }
}
