//! What the rules on two cells have in common.

use itertools::iproduct;

use super::{Geometry, Group};
use crate::model::{Constraint, Int, Model};

pub(crate) fn side_by_side(geometry: Geometry, a: usize, b: usize) -> bool {
    let size = geometry.size();
    (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1
}

/// Whether `cells` are orthogonally connected.
pub(crate) fn is_connected(cells: &[usize], geometry: Geometry) -> bool {
    let mut unreached = cells.to_vec();
    let mut reached = Vec::from_iter(unreached.pop());
    while let Some(cell) = reached.pop() {
        reached.extend(unreached.extract_if(.., |other| side_by_side(geometry, cell, *other)));
    }
    unreached.is_empty()
}

/// Every pair of cells whose offset, as rows down and columns to the right, is one of `steps`.
pub(super) fn offset_pairs(geometry: Geometry, steps: &[(usize, isize)]) -> Vec<Vec<usize>> {
    let size = geometry.size();
    let pair = |(cell, &(down, right)): (usize, &(usize, isize))| {
        let (row, column) = (cell / size + down, (cell % size).checked_add_signed(right)?);
        (row < size && column < size).then(|| vec![cell, row * size + column])
    };
    iproduct!(0..geometry.cells(), steps).filter_map(pair).collect()
}

/// Requires every two consecutive cells of the group to hold digits that are `related`.
pub(super) fn relate(model: &mut Model, group: Group<Int>, related: impl Fn(i64, i64) -> bool) {
    let digits = 1..=i64::from(group.size);
    let rows =
        iproduct!(digits.clone(), digits).filter(|&(a, b)| related(a, b)).map(<[i64; 2]>::from);
    for step in group.cells.windows(2) {
        model.require(Constraint::table(step.iter().copied(), rows.clone()));
    }
}
