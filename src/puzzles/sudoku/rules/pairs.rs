//! What the rules on two or three cells have in common.

use itertools::{Itertools, iproduct};

use super::{Board, Geometry, Group};
use crate::solver::model::{Constraint, Int, Model};

pub(crate) fn side_by_side(geometry: Geometry, a: usize, b: usize) -> bool {
    let (a, b) = (geometry.place(a), geometry.place(b));
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

/// Whether `cells` are orthogonally connected.
pub(crate) fn is_connected(cells: &[usize], geometry: Geometry) -> bool {
    is_connected_by(cells.to_vec(), |a, b| side_by_side(geometry, a, b))
}

pub(super) fn is_connected_by(
    mut unreached: Vec<usize>,
    are_joined: impl Fn(usize, usize) -> bool,
) -> bool {
    let mut reached = Vec::from_iter(unreached.pop());
    while let Some(cell) = reached.pop() {
        reached.extend(unreached.extract_if(.., |other| are_joined(cell, *other)));
    }
    unreached.is_empty()
}

/// Every pair of cells whose offset, as rows down and columns to the right, is one of `steps`.
pub(super) fn offset_pairs(board: &Board, steps: &[(isize, isize)]) -> Vec<Vec<usize>> {
    let pair = |(cell, &step)| Some(vec![cell, board.step(cell, step)?]);
    iproduct!(0..board.geometry.cells(), steps).filter_map(pair).collect()
}

pub(super) fn neighbour_pairs(board: &Board) -> Vec<Vec<usize>> {
    offset_pairs(board, &[(0, 1), (1, 0)])
}

/// Requires the values of a few cells to be `related`.
pub(super) fn tabulate<const N: usize>(
    model: &mut Model,
    cells: [Int; N],
    related: impl Fn([i64; N]) -> bool,
) {
    let domains = cells.map(|cell| model.values(cell).collect_vec());
    let mut rows = vec![[0; N]];
    for (index, domain) in domains.iter().enumerate() {
        let extended = |(mut row, &value): ([i64; N], &i64)| {
            row[index] = value;
            row
        };
        rows = iproduct!(rows, domain).map(extended).collect();
    }
    model.require(Constraint::table(cells, rows.into_iter().filter(|&row| related(row))));
}

/// Requires every two consecutive cells of the group to hold values that are `related`.
pub(super) fn relate(model: &mut Model, group: Group<Int>, related: impl Fn(i64, i64) -> bool) {
    for step in group.cells.windows(2) {
        tabulate(model, [step[0], step[1]], |[a, b]| related(a, b));
    }
}

/// The same for every two cells of the group, the earlier one first.
pub(super) fn relate_all(model: &mut Model, group: Group<Int>, related: impl Fn(i64, i64) -> bool) {
    for pair in group.cells.iter().copied().array_combinations() {
        tabulate(model, pair, |[a, b]| related(a, b));
    }
}
