//! The cells that hold certain values form one area.

use itertools::Itertools;

use super::pairs::is_connected_by;
use super::{Board, Group, Kind, MANY, Scope, USUAL};
use crate::solver::model::{Constraint, Int, Model, Sum};

pub(crate) const CONNECTED: Kind = Kind {
    keyword: "connected",
    scope: Scope::Layer,
    numbers: 1..=MANY,
    demand: "The cells that hold the values of a `connected` rule form one area, joined side by side.",
    allows: |group| can_connect(group, &group.rule.numbers, None),
    frozen: |model, group| connect(model, group, &group.rule.numbers, None),
    ..USUAL
};

/// Its first number is the size of the area, and the others are the values.
pub(crate) const CONNECTED_AREA: Kind = Kind {
    keyword: "connected-area",
    numbers: 2..=MANY,
    prepare: |rule| rule.needs(rule.numbers[0] > 0, "an area of at least one cell"),
    demand: "The first number of a `connected-area` rule counts the cells that hold its other numbers, and they form one area.",
    allows: |group| can_connect(group, &group.rule.numbers[1..], Some(group.clue())),
    frozen: |model, group| connect(model, group, &group.rule.numbers[1..], Some(group.clue())),
    ..CONNECTED
};

fn can_connect(group: Group<Option<i64>>, values: &[i64], size: Option<i64>) -> bool {
    group.when_full(|group| {
        let indices = group.cells.iter().positions(|value| values.contains(value));
        let members = indices.map(|index| group.places[index]).collect_vec();
        size.map_or(!members.is_empty(), |size| members.len() as i64 == size)
            && is_connected_by(members, |a, b| group.rule.board.side_by_side(a, b))
    })
}

fn connect(model: &mut Model, group: Group<Int>, values: &[i64], size: Option<i64>) {
    let is_member = |cell: &Int| match values {
        [value] => cell.is(*value),
        _ => model.condition(Constraint::any(values.iter().map(|&value| cell.is(value)))),
    };
    let members = group.cells.iter().map(is_member).collect_vec();
    model.require(match size {
        Some(size) => Sum::of(members.iter().copied()).equals(size),
        None => Constraint::any(members.iter().copied()),
    });
    model.require(Constraint::connected(members, edges(&group.rule.board, group.places[0])));
}

/// Every two neighbours in the layer that starts at `first`, counted from there.
pub(super) fn edges(board: &Board, first: usize) -> Vec<(usize, usize)> {
    let later = |cell: usize| {
        let later = board.neighbours(cell).filter(move |&other| other > cell);
        later.map(move |other| (cell - first, other - first))
    };
    board.extent(first).0.flat_map(later).collect()
}
