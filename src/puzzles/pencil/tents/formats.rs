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

/// Each character is some empty cells and then a tree, but `z` has none. One more tree stands after the last cell.
pub(super) fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    let (area, mut cell) = (board.size.area(), 0);
    loop {
        let gap = body.take(|it| "_abcdefghijklmnopqrstuvwxyz".find(it))?;
        cell += gap.min(25);
        if cell > area {
            bail!("it has more cells than its size allows");
        } else if gap <= 25 && cell == area {
            break;
        } else if gap <= 25 {
            board.put(Place::Cell(cell), Mark::Unknown);
            cell += 1;
        }
    }
    for place in board.outside_places() {
        body.take(|it| (it == ',').then_some(()))?;
        board.put(place, Mark::Number(body.decimal()?.ok_or_else(Body::cut_off)?));
    }
    Ok(())
}
