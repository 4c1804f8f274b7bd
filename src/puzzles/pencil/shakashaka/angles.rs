//! The white angles at a corner of cells, which must be right or straight.
//!
//! Round a corner lie eight sectors, two in each cell. Each is white just if its cell is white along the side that
//! it lies on. So white sectors come in runs of two or four, unless all eight are white.

use std::sync::LazyLock;

use crate::kit::deduction::{Domain, only};
use crate::kit::geometry::Direction::{Down, Left, Right, Up};
use crate::kit::grid::prelude::*;

pub(super) const ANY: Domain = 0b11111;
/// For each side of a cell, the values that leave it white.
pub(super) const WHITE_ALONG: [Domain; 4] = [0b11001, 0b00111, 0b10101, 0b01011];
/// The side of its cell that each sector lies on, clockwise from the cell to the upper left of the corner.
const SECTORS: [Direction; 8] = [Down, Right, Left, Down, Up, Left, Right, Up];
/// The runs of sectors that make a wrong angle, with 1 for white.
const WRONG_ANGLES: [&[u8]; 4] = [b"010", b"01110", b"011111", b"111110"];

/// For each way to colour the sectors, the values that give it in each of the four cells. A wall counts as 5.
static RIGHT_ANGLES: LazyLock<Vec<[Domain; 4]>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for white in 0..=u8::MAX {
        let is_start = |turned: &u8| turned & 0x81 == 1;
        let mut starts = (0..8).map(|turn| white.rotate_right(turn)).filter(is_start);
        if starts.all(|turned| [2, 4].contains(&turned.trailing_ones())) {
            let values = |at: usize| {
                let own = WHITE_ALONG[SECTORS[at] as usize];
                if white >> at & 1 == 1 { own } else { !own }
            };
            all.push([0, 2, 4, 6].map(|at| values(at) & values(at + 1)));
        }
    }
    all
});

/// The white cells round a corner, clockwise from the upper left.
pub(super) fn cells_at(board: &Board, corner: usize) -> [Option<usize>; 4] {
    let (row, column) = board.size.corners().locate(corner);
    [(1, 1), (1, 0), (0, 0), (0, 1)].map(|(up, left)| {
        board
            .size
            .get(row.wrapping_sub(up), column.wrapping_sub(left))
            .filter(|&it| !board.walls[it])
    })
}

/// Of the values that the cells round a corner can have, those that some right angles agree with.
fn supported(values: [Option<Domain>; 4]) -> [Domain; 4] {
    let (values, mut kept) = (values.map(|it| it.unwrap_or(only(5))), [0; 4]);
    for angles in RIGHT_ANGLES.iter().filter(|it| (0..4).all(|at| it[at] & values[at] != 0)) {
        (0..4).for_each(|at| kept[at] |= angles[at] & values[at]);
    }
    kept
}

pub(super) fn can_be_right(board: &Board, corner: usize, values: impl Fn(usize) -> Domain) -> bool {
    supported(cells_at(board, corner).map(|cell| cell.map(&values)))[0] != 0
}

/// Each of `items` in turn, in the places that have a cell.
pub(super) fn spread<T: Copy>(cells: [bool; 4], items: &[T]) -> [Option<T>; 4] {
    let mut items = items.iter().copied();
    cells.map(|is_there| is_there.then(|| items.next()).flatten())
}

/// Narrows the values of the cells that are there round a corner.
pub(super) fn narrow(is_there: [bool; 4], scope: &mut [Domain]) -> bool {
    let (kept, own) = (supported(spread(is_there, scope)), (0..4).filter(|&at| is_there[at]));
    scope.iter_mut().zip(own).for_each(|(values, at)| *values = kept[at]);
    kept[0] != 0
}

/// A clause for each wrong angle, which says that some sector has the other colour.
pub(super) fn require_right_angles(model: &mut Model, cells: [Option<Int>; 4]) {
    let domains = cells.map(|it| it.map_or(only(5), |_| ANY));
    for (angle, first) in WRONG_ANGLES.into_iter().cartesian_product(0..8) {
        let mut escapes = [0; 4];
        for (at, &colour) in (first..).map(|at| at % 8).zip(angle) {
            let white = WHITE_ALONG[SECTORS[at] as usize];
            escapes[at / 2] |= if colour == b'1' { !white } else { white };
        }
        if (0..4).all(|at| domains[at] & !escapes[at] != 0) {
            let all = (0..4).cartesian_product(0..5);
            let all = all.filter(|&(at, value)| (escapes[at] & domains[at]) >> value & 1 == 1);
            model.require(Constraint::any(all.filter_map(|(at, it)| Some(cells[at]?.is(it)))));
        }
    }
}
