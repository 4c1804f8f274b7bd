//! The statements of shared rules that certificates hold. None may ever change: speed work goes into `tune`.
//! Where a rule has no `state`, certificates hold its `parts`. `tests/frozen-formulas.tsv` pins both.

pub(super) mod division;
pub(super) mod paths;
pub(super) mod pieces;

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::kit::grid::{Direction, Size};
use crate::solver::model::{Bool, Constraint, Int, Model, Sum};

/// The number of true `conditions` is in `range`.
pub(super) fn count(conditions: Vec<Bool>, range: RangeInclusive<usize>) -> Constraint {
    match (range.into_inner(), conditions.len()) {
        ((1, most), all) if most >= all => Constraint::any(conditions),
        ((0, most), all @ 1..) if most == all - 1 => {
            Constraint::any(conditions.into_iter().map(|it| !it))
        }
        ((least, most), all) => {
            Sum::of(conditions).within(least as i128..=most.min(all.max(least)) as i128)
        }
    }
}

/// The cells that have `value` are connected.
pub(crate) fn connected(size: Size, cells: &[Int], value: i64) -> Constraint {
    Constraint::connected(cells.iter().map(|cell| cell.is(value)), size.edges())
}

/// No two cells that have `value` share a side or, if `at_corners`, a corner.
pub(crate) fn no_two_touch(
    size: Size,
    model: &mut Model,
    cells: &[Int],
    value: i64,
    at_corners: bool,
) {
    for cell in size.cells() {
        let around = size.around(cell).into_iter().step_by(if at_corners { 1 } else { 2 });
        for next in around.flatten().filter(|&next| next > cell) {
            model.require(Constraint::any([cells[cell].is(1 - value), cells[next].is(1 - value)]));
        }
    }
}

/// Those of the `edges` between `points` which are 1 form one loop.
pub(crate) fn single_loop(points: Size, model: &mut Model, edges: &[Int]) {
    let switched = points.edges().zip(edges).map(|((a, b), edge)| (a, b, edge.is(1)));
    model.require(Constraint::single_loop(switched));

    // The loop parts the faces inside it from those outside. A solver learns much from that.
    let (faces, outside) = (points.faces(), model.variable(0..=0).is(1));
    let is_inside = faces.cells().map(|_| model.variable(0..=1).is(1)).collect_vec();
    for (number, edge) in edges.iter().enumerate() {
        let (start, direction) = points.edge_start(number);
        let (row, column) = points.locate(start);
        let before = match direction {
            Direction::Down => faces.get(row, column.wrapping_sub(1)),
            _ => faces.get(row.wrapping_sub(1), column),
        };
        let [a, b] =
            [before, faces.get(row, column)].map(|face| face.map_or(outside, |at| is_inside[at]));
        differ_exactly_if(model, edge.is(1), a, b);
    }
}

fn differ_exactly_if(model: &mut Model, condition: Bool, a: Bool, b: Bool) {
    for clause in [[!condition, a, b], [!condition, !a, !b], [condition, !a, b], [condition, a, !b]]
    {
        model.require(Constraint::any(clause));
    }
}

/// The cells that pass `is_open` and that a region of `size` cells could reach from `root`, ascending.
pub(crate) fn reach(
    grid: Size,
    root: usize,
    size: usize,
    is_open: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let (mut lengths, mut pending) = (BTreeMap::from([(root, 1)]), VecDeque::from([root]));
    while let Some(cell) = pending.pop_front() {
        let length = lengths[&cell] + 1;
        for next in grid.neighbours(cell).filter(|_| length <= size) {
            if !lengths.contains_key(&next) && is_open(next) {
                lengths.insert(next, length);
                pending.push_back(next);
            }
        }
    }
    lengths.into_keys().collect()
}
