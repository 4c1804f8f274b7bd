//! Grids of numbers from which some cells are missing.

use super::{ClueKind, GIVENS, LINKED_GIVENS, NUMBER_TOOL, REGIONS};
use crate::base::error::Result;
use crate::kit::family::ValueNeed;
use crate::kit::grid::codecs::{Borders, Codec, WallBits};
use crate::kit::grid::read::Body;
use crate::kit::grid::{Board, ClueTool, Place};

pub(crate) const BLACK_CELL_TOOL: ClueTool = ClueTool {
    name: "wall",
    tool_label: "Black cell",
    draws: |place, _| matches!(place, Place::Cell(_)),
    value: ValueNeed::None,
    apply: |board, stroke| {
        stroke.cells.iter().for_each(|&cell| board.set_wall(cell, true));
        Ok(())
    },
    ..NUMBER_TOOL
};

/// Given numbers, among black cells that have none.
pub(crate) const GIVENS_AND_WALLS: ClueKind = ClueKind {
    is_on_wall: true,
    // A solution has neither dots nor letters.
    is_sign_of_it: |c| c == '.' || c.is_alphabetic(),
    tools: &[
        ClueTool { draws: |place, _| matches!(place, Place::Given(_)), ..GIVENS.tools[0] },
        BLACK_CELL_TOOL,
    ],
    ..GIVENS
};

/// With those, in a link.
pub(crate) const LINKED_REGIONS_AND_WALLS: [&ClueKind; 2] = [
    &ClueKind { codec: None, ..REGIONS },
    &ClueKind { codec: Some(&RegionsAndWalls), ..GIVENS_AND_WALLS },
];

/// The borders, the givens, and then a bit for each cell if any is black.
struct RegionsAndWalls;

const BORDERS: Borders = Borders { ignores_loose_ends: true };
const NUMBERS: &dyn Codec = LINKED_GIVENS.codec.unwrap();

impl Codec for RegionsAndWalls {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let mut borders = Body(body.0);
        BORDERS.read(body, board).and_then(|()| NUMBERS.read(body, board))?;
        if body.0.starts_with(char::is_alphanumeric) {
            WallBits.read(body, board)?;
            // A black cell needs no borders to part two regions.
            BORDERS.read(&mut borders, board)?;
        }
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let walls =
            if board.walls.contains(&true) { WallBits.write(board)? } else { String::new() };
        Ok(BORDERS.write(board)? + &NUMBERS.write(board)? + &walls)
    }
}
