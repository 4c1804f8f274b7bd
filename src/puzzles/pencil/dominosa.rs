//! Dominosa: a whole set of dominoes lies in a grid, and only their numbers are shown.

use crate::kit::grid::DOMINOES;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Body;
use crate::kit::grid::rules::dominoes::{Covered, UnlikeDominoes};

pub(crate) const GENRE: Genre = Genre {
    name: "dominosa",
    title: "Dominosa",
    other_names: &["dominos", "dominoes", "dominohunt"],
    about: "Find a whole set of dominoes in a grid of numbers",
    example: ("0 3 1 0 1/2 1 3 3 2/2 2 0 2 3/1 1 3 0 0", "0010/0010/1001/1001 11001/00000/00100"),
    typing: "Each cell has its number. A set has one more column than it has rows, so `--size 7` generates 8x7 cells with the numbers from 0 to 6.",
    layers: &[DOMINOES],
    clues: &[&ClueKind {
        numbers: |size| 0..=size.rows.max(size.columns).max(9) as u32,
        is_optional: false,
        ..clues::PLAIN
    }],
    rules: &[&Covered, &UnlikeDominoes],
    ruling: Ruling::Dashed,
    game_id: Some(GameId::of("Dominosa", read_id)),
    usual_size: Size { rows: 7, columns: 8 },
    least_side: 3,
    ..USUAL
};

/// An ID starts with its greatest number, and not with its size. A number above 9 is in brackets.
fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    let Size { rows: greatest, columns } = board.size;
    if columns != greatest {
        bail!("it starts with a size, and not with the greatest number");
    }
    *board = Board::new(board.genre, Size::new(greatest + 2, greatest + 1)?)?;
    for cell in board.size.cells() {
        let number = match body.skip('[') {
            true => body.decimal()?.filter(|_| body.skip(']')).ok_or_else(|| body.unexpected())?,
            false => body.digits(1, 10)?,
        };
        if number as usize > greatest {
            bail!("{} has {number}, and its set ends at {greatest}", board.size.name(cell));
        }
        board.put(Place::Cell(cell), Mark::Number(number));
    }
    Ok(())
}
