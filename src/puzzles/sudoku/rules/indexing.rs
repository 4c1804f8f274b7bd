//! Rules in which a digit points at a cell of a line.

use itertools::iproduct;

use super::drawing::{outside_number, shade};
use super::{Geometry, Group, Kind, Look, Rule, Scope, USUAL};
use crate::base::error::Result;
use crate::kit::drawing::Colour;
use crate::solver::model::{Constraint, Int, Model};

/// A group is the pointer, and then the line. The pointer's own place in the line is the value pointed at.
pub(crate) const ROW_INDEX: Kind = Kind {
    keyword: "row-index",
    scope: Scope::Each,
    prepare: |rule| find_lines(rule, |geometry, cell| geometry.houses_of(cell)[1]),
    demand: "A digit in a blue cell names the row in which its column holds the number of its own row.",
    allows: |group| points_at(group.cells[0], &group.cells[1..], Some(own_place(group))),
    frozen: |model, group| point_at(model, group.cells[0], &group.cells[1..], own_place(group)),
    look: Look::InCells(|drawing, group| shade(drawing, group.cells, Colour(0xcf, 0xe3, 0xfa))),
    ..USUAL
};

pub(crate) const COLUMN_INDEX: Kind = Kind {
    keyword: "column-index",
    prepare: |rule| find_lines(rule, |geometry, cell| geometry.houses_of(cell)[0]),
    demand: "A digit in a red cell names the column in which its row holds the number of its own column.",
    look: Look::InCells(|drawing, group| shade(drawing, group.cells, Colour(0xfa, 0xd4, 0xd0))),
    ..ROW_INDEX
};

pub(crate) const BOX_INDEX: Kind = Kind {
    keyword: "box-index",
    prepare: |rule| {
        rule.needs(rule.geometry().has_boxes(), "boxes")?;
        find_lines(rule, |geometry, cell| geometry.houses_of(cell)[2])
    },
    demand: "A digit in a green cell names the place in which its box holds the number of its own place.",
    look: Look::InCells(|drawing, group| shade(drawing, group.cells, Colour(0xd3, 0xef, 0xd2))),
    ..ROW_INDEX
};

pub(crate) const NUMBERED_ROOM: Kind = Kind {
    keyword: "numbered-room",
    scope: Scope::Edge,
    numbers: 1..=1,
    demand: "A numbered-room clue is the Xth digit from its side, where X is the first digit.",
    allows: |group| points_at(group.cells[0], group.cells, Some(group.clue())),
    frozen: |model, group| point_at(model, group.cells[0], group.cells, group.clue()),
    look: Look::Outside(outside_number),
    ..USUAL
};

pub(crate) const VALUE_INDEX: Kind = Kind {
    keyword: "value-index",
    iss_name: Some("ValueIndexing"),
    scope: Scope::List(3),
    demand: "The second cell of a `value-index` rule says which of the cells after it repeats the first.",
    allows: |group| points_at(group.cells[1], &group.cells[2..], group.cells[0]),
    frozen: |model, group| {
        let (wanted, pointer, line) = (group.cells[0], group.cells[1], &group.cells[2..]);
        keep_within(model, pointer, line);
        for ((cell, place), value) in iproduct!(line.iter().zip(1..), group.values()) {
            model.require(Constraint::any([!pointer.is(place), !cell.is(value), wanted.is(value)]));
            model.require(Constraint::any([!pointer.is(place), cell.is(value), !wanted.is(value)]));
        }
    },
    ..USUAL
};

fn find_lines(rule: &mut Rule, house: fn(Geometry, usize) -> usize) -> Result<()> {
    let geometry = rule.geometry();
    let is_in_houses = !geometry.is_raw() && rule.cells.iter().all(|&cell| cell < geometry.cells());
    rule.needs(is_in_houses, "cells of a grid that is not raw")?;
    let group = |&cell: &usize| [&[cell], &geometry.houses()[house(geometry, cell)][..]].concat();
    rule.groups = rule.cells.iter().map(group).collect();
    Ok(())
}

fn own_place<T>(group: Group<T>) -> i64 {
    group.places[1..].iter().take_while(|&&cell| cell != group.places[0]).count() as i64 + 1
}

fn points_at(pointer: Option<i64>, line: &[Option<i64>], wanted: Option<i64>) -> bool {
    let Some(place) = pointer else { return true };
    let cell = usize::try_from(place - 1).ok().and_then(|index| line.get(index));
    cell.is_some_and(|cell| cell.zip(wanted).is_none_or(|(value, wanted)| value == wanted))
}

fn keep_within(model: &mut Model, pointer: Int, line: &[Int]) {
    model.require(Constraint::any((1..=line.len() as i64).map(|place| pointer.is(place))));
}

/// `line` is a house, so no other cell of it can hold the value.
fn point_at(model: &mut Model, pointer: Int, line: &[Int], value: i64) {
    keep_within(model, pointer, line);
    for (cell, place) in line.iter().zip(1..) {
        model.require(Constraint::any([!pointer.is(place), cell.is(value)]));
        model.require(Constraint::any([pointer.is(place), !cell.is(value)]));
    }
}
