//! Random tilted rectangles, with walls and upright ones between them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::angles::{WHITE_ALONG, can_be_right};
use crate::kit::deduction::only;
use crate::kit::grid::Site;
use crate::kit::grid::prelude::*;

/// The sides of tilted rectangles in diagonals of a cell, each about as often as it is tried.
const SIDES: [isize; 8] = [1, 1, 1, 2, 2, 2, 3, 4];

/// The cells and values of a tilted rectangle whose top is at the upper right corner of `cell`, if the grid holds it.
fn tilted(size: Size, cell: usize, [right, left]: [isize; 2]) -> Option<Vec<(usize, u32)>> {
    let ((row, column), mut cells) = (size.locate(cell), Vec::new());
    // The middles of cells, counted in half diagonals along its two sides.
    for (u, v) in (0..=2 * right).cartesian_product(0..=2 * left).filter(|(u, v)| (u + v) % 2 == 1)
    {
        let (down, across) = ((u + v - 1) / 2, (u - v + 1) / 2);
        let cell = size.get(row.wrapping_add_signed(down), column.wrapping_add_signed(across))?;
        let edge = [u == 0, v == 0, v == 2 * left, u == 2 * right].iter().position(|&it| it);
        cells.push((cell, edge.map_or(0, |edge| edge as u32 + 1)));
    }
    Some(cells)
}

/// Lays out the `free` cells anew.
pub(super) fn fill(draft: &mut Draft, board: &mut Board, triangles: &mut [u32], free: Vec<usize>) {
    let (size, mut is_free) = (board.size, vec![false; triangles.len()]);
    for &cell in &free {
        (is_free[cell], board.walls[cell], triangles[cell]) = (true, true, 0);
        board.clues.remove(&Place::Cell(cell));
    }
    // The last round fills the gaps with the smallest.
    for is_last_round in [false, true] {
        for cell in draft.shuffled(free.iter().copied()) {
            let sides = [(); 2]
                .map(|()| *SIDES.choose(draft.random).filter(|_| !is_last_round).unwrap_or(&1));
            let fitting =
                tilted(size, cell, sides).filter(|all| all.iter().all(|it| is_free[it.0]));
            for (cell, value) in fitting.into_iter().flatten() {
                (is_free[cell], board.walls[cell], triangles[cell]) = (false, false, value);
            }
        }
    }
    for cell in draft.shuffled(free).into_iter().filter(|&cell| is_free[cell]) {
        board.walls[cell] = false;
        let is_right = |&it: &usize| can_be_right(board, it, |cell| only(triangles[cell]));
        let may_be_white = Site::Corners.near(size, cell).iter().all(is_right);
        board.walls[cell] = !may_be_white || draft.random.random_ratio(1, 4);
    }
}

/// Lays out anew the white areas and the walls at a cell, and perhaps those beside it.
pub(super) fn refill(draft: &mut Draft, (board, triangles): &mut Plan, cell: usize) {
    let is_open = |cell: usize, way: Direction| {
        !board.walls[cell] && WHITE_ALONG[way as usize] & only(triangles[cell]) != 0
    };
    let areas = board.size.components(|a, way, b| is_open(a, way) && is_open(b, way.opposite()));
    let near = board.size.within(cell, draft.random.random_range(0..=1));
    let is_near = |cell: &usize| near.iter().any(|&it| areas[it] == areas[*cell]);
    let free = board.size.cells().filter(is_near).collect();
    fill(draft, board, triangles, free);
}
