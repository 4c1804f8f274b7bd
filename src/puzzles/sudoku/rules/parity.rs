//! Odd and even cells.

use super::drawing::{GREY, square};
use super::{Kind, Scope, frozen};
use crate::picture::Outline;

pub(super) const ODD: Kind = Kind {
    keyword: "odd",
    iss_name: None,
    scope: Scope::Each,
    takes_number: false,
    demand: "A digit in a grey circle is odd.",
    allows: |group| group.filled().all(|digit| digit % 2 == 1),
    frozen: |model, group| frozen::every_other_digit(model, group, 1),
    tuned: None,
    draw: |drawing, group| drawing.fill(Outline::Circle(group.cells[0], 0.38), GREY),
};

pub(super) const EVEN: Kind = Kind {
    keyword: "even",
    demand: "A digit in a grey square is even.",
    allows: |group| group.filled().all(|digit| digit % 2 == 0),
    frozen: |model, group| frozen::every_other_digit(model, group, 2),
    draw: |drawing, group| drawing.fill(square(group.cells[0], 0.74), GREY),
    ..ODD
};
