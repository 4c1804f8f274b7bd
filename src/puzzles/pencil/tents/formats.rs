//! The trees of a link, and the game ID of a Tents puzzle.

use crate::kit::grid::codecs::Codec;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::{Body, digits};

/// A character of a link stands for up to so many cells.
const LONGEST_RUN: u32 = 18;

/// The first half of the 36 digits are a tree with the empty cells after it, and the others empty cells alone.
pub(super) struct Trees;

impl Codec for Trees {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let tree = |body: &mut Body| Ok(((), body.digits(1, LONGEST_RUN)? as usize));
        for (cell, ()) in body.runs(board.size.area(), Some('i'), tree)? {
            board.put(Place::Cell(cell), Mark::Unknown);
        }
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let mut codes = Vec::new();
        for cell in board.size.cells() {
            match codes.last_mut() {
                _ if board.mark(cell).is_some() => codes.push(0),
                Some(code) if (*code + 1) % LONGEST_RUN > 0 => *code += 1,
                _ => codes.push(LONGEST_RUN),
            }
        }
        Ok(codes.into_iter().map(|code| digits(code, 1, 36)).collect())
    }
}

/// The trees, and then the numbers.
pub(super) fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    for (cell, _) in body.spaced(board.size.area(), |it| "_abcdefghijklmnopqrstuvwxyz".find(it))? {
        board.put(Place::Cell(cell), Mark::Unknown);
    }
    for place in board.outside_places() {
        body.take(|it| (it == ',').then_some(()))?;
        board.put(place, Mark::Number(body.decimal()?.ok_or_else(Body::cut_off)?));
    }
    Ok(())
}
