//! The game ID of a Skyscrapers puzzle.

use super::views;
use crate::base::text::counted;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Body;

pub(super) fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    for (index, (place, _)) in views(board.size).enumerate() {
        if index > 0 && !body.skip('/') {
            bail!("it has {}, and needs {}", counted(index, "clue"), 4 * board.size.rows);
        }
        board.clues.extend(body.decimal()?.map(|number| (place, Mark::Number(number))));
    }
    let mut cell = if body.skip(',') { 0 } else { board.size.area() };
    while cell < board.size.area() {
        if let Some(given) = body.decimal()? {
            board.clues.insert(Place::Given(cell), Mark::Number(given));
            cell += 1;
        } else if !body.skip('_') {
            cell += 1 + body.take(|gap| ('a'..='z').position(|letter| letter == gap))?;
        }
    }
    if cell > board.size.area() {
        bail!("it has more cells than its size allows");
    }
    Ok(())
}
