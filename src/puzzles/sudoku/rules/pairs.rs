//! What the rules on two cells have in common.

use itertools::iproduct;

use super::{Geometry, Group};
use crate::model::{Int, Model};

pub(crate) fn side_by_side(geometry: Geometry, a: usize, b: usize) -> bool {
    let size = geometry.size();
    (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1
}

/// Whether steps from side to side join all of `cells`.
pub(crate) fn is_connected(cells: &[usize], geometry: Geometry) -> bool {
    let mut apart = cells.to_vec();
    let mut reached = Vec::from_iter(apart.pop());
    while let Some(cell) = reached.pop() {
        reached.extend(apart.extract_if(.., |other| side_by_side(geometry, cell, *other)));
    }
    apart.is_empty()
}

/// Every two cells of which the second is one of `steps`, down and to the right, from the first.
pub(super) fn apart(geometry: Geometry, steps: &[(usize, isize)]) -> Vec<Vec<usize>> {
    let size = geometry.size();
    let pair = |(cell, &(down, right)): (usize, &(usize, isize))| {
        let (row, column) = (cell / size + down, (cell % size).checked_add_signed(right)?);
        (row < size && column < size).then(|| vec![cell, row * size + column])
    };
    iproduct!(0..geometry.cells(), steps).filter_map(pair).collect()
}

/// Along the group, each digit is followed by one of its `partners`, which need not all be digits.
pub(super) fn encode_steps<P: IntoIterator<Item = i64>>(
    model: &mut Model,
    group: Group<Int>,
    partners: impl Fn(i64) -> P,
) {
    let digits = 1..=i64::from(group.size);
    let rows: Vec<[i64; 2]> = digits
        .flat_map(|digit| partners(digit).into_iter().map(move |partner| [digit, partner]))
        .collect();
    for step in group.cells.windows(2) {
        for (digit, (from, to)) in iproduct!(1..=i64::from(group.size), [(0, 1), (1, 0)]) {
            let supports = rows.iter().filter(|row| row[from] == digit);
            let supports = supports.map(|row| step[to].is(row[to]));
            model.clause(supports.chain([!step[from].is(digit)]));
        }
    }
}
