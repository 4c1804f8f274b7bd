//! Odd and even cells.

use super::marks::{GREY, square};
use super::{Group, Kind, Scope};
use crate::model::{Int, Model};
use crate::picture::Outline;

pub(super) const ODD: Kind = Kind {
    keyword: "odd",
    iss_name: None,
    scope: Scope::Each,
    takes_number: false,
    demand: "A digit in a grey circle is odd.",
    allows: |group| group.filled().all(|digit| digit % 2 == 1),
    encode: |model, group| every_other_digit(model, group, 1),
    draw: |drawing, group| drawing.fill(Outline::Circle(group.cells[0], 0.38), GREY),
};

pub(super) const EVEN: Kind = Kind {
    keyword: "even",
    demand: "A digit in a grey square is even.",
    allows: |group| group.filled().all(|digit| digit % 2 == 0),
    encode: |model, group| every_other_digit(model, group, 2),
    draw: |drawing, group| drawing.fill(square(group.cells[0], 0.74), GREY),
    ..ODD
};

fn every_other_digit(model: &mut Model, group: Group<Int>, first: i64) {
    model.clause((first..=group.size.into()).step_by(2).map(|digit| group.cells[0].is(digit)));
}
