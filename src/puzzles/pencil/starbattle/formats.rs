//! How a Star Battle is read and written.

use crate::base::error::{Result, bail};
use crate::kit::grid::Board;
use crate::kit::grid::read::{Body, write_borders, write_regions};

pub(super) fn write_text(board: &Board) -> [Vec<String>; 2] {
    [write_regions(board), vec![format!("stars = {}", board.stars)]]
}

pub(super) fn read_link(body: &mut Body, board: &mut Board) -> Result<()> {
    let (Some(stars @ 1..), true) = (body.decimal()?, body.skip('/') || board.size.area() == 1)
    else {
        bail!("it has no number of stars")
    };
    board.stars = stars;
    board.set_regions(body.borders(board.size)?);
    Ok(())
}

pub(super) fn write_link(board: &Board) -> Result<String> {
    Ok(format!("{}/{}", board.stars, write_borders(board)?))
}
