//! Cells that may hold only some of the values.

use super::drawing::{GREY, square};
use super::{Kind, Look, MANY, Scope, USUAL, frozen};
use crate::kit::drawing::Outline;
use crate::solver::model::Constraint;

pub(crate) const ODD: Kind = Kind {
    keyword: "odd",
    scope: Scope::Each,
    demand: "A digit in a grey circle is odd.",
    allows: |group| group.filled().all(|digit| digit % 2 == 1),
    frozen: |model, group| frozen::every_other_digit(model, group, 1),
    look: Look::InCells(|drawing, group| {
        group.cells.iter().for_each(|&cell| drawing.fill(Outline::Circle(cell, 0.38), GREY))
    }),
    ..USUAL
};

pub(crate) const EVEN: Kind = Kind {
    keyword: "even",
    demand: "A digit in a grey square is even.",
    allows: |group| group.filled().all(|digit| digit % 2 == 0),
    frozen: |model, group| frozen::every_other_digit(model, group, 0),
    look: Look::InCells(|drawing, group| {
        group.cells.iter().for_each(|&cell| drawing.fill(square(cell, 0.74), GREY))
    }),
    ..ODD
};

/// A clue such as `r1c1=2,3`. It stays a rule only inside `any-of`; elsewhere it becomes the cell's candidates.
pub(crate) const ONE_OF: Kind = Kind {
    keyword: "one-of",
    scope: Scope::Each,
    numbers: 0..=MANY,
    prepare: |rule| rule.needs_numbers("values", rule.geometry().values()),
    demand: "A cell holds one of its listed values.",
    allows: |group| group.filled().all(|value| group.rule.numbers.contains(&value)),
    frozen: |model, group| {
        let cell = group.cells[0];
        model.require(Constraint::any(group.rule.numbers.iter().map(|&value| cell.is(value))));
    },
    ..USUAL
};
