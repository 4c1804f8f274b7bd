//! The shapes and sizes of groups, which are cells of one colour that are connected by their sides.

mod numbered;
mod shapes;
mod sizes;
mod sketch;

use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
pub(crate) use shapes::{NoWhiteRectangle, ShadedRectangles};
pub(crate) use sizes::GroupSizes;

/// Connected cells that are alike by `colour`.
fn groups(size: Size, colour: &dyn Fn(usize) -> u32) -> Vec<Vec<usize>> {
    grouped_cells(&size.components(|cell, _, next| colour(cell) == colour(next)))
}

/// The cells of a rectangle, ascending, and those beside it.
fn rectangle(size: Size, first: usize, shape: Size) -> Option<[Vec<usize>; 2]> {
    let (top, left) = size.locate(first);
    size.get(top + shape.rows - 1, left + shape.columns - 1)?;
    let (mut inside, mut beside) = (Vec::new(), Vec::new());
    for (row, column) in shape.cells().map(|it| shape.locate(it)) {
        let cell = size.at(top + row, left + column);
        let leaves = |&way: &Direction| shape.step(shape.at(row, column), way).is_none();
        inside.push(cell);
        beside
            .extend(Direction::ALL.into_iter().filter(leaves).filter_map(|it| size.step(cell, it)));
    }
    Some([inside, beside])
}
