//! X and V: two neighbours add up to that Roman numeral. Unmarked neighbours are free.

use super::drawing::border;
use super::{Kind, Scope, frozen};
use crate::picture::{Colour, Drawing, Outline, Point, Text};

pub(super) const X: Kind = Kind {
    keyword: "x",
    iss_name: Some("X"),
    scope: Scope::Pair,
    takes_number: false,
    demand: "Digits with an X between them add up to 10.",
    allows: |group| group.each_step(|a, b| a + b == 10),
    frozen: |model, group| frozen::pair_sum(model, group, 10),
    tuned: None,
    draw: |drawing, group| letter(drawing, border(group), "X"),
};

pub(super) const V: Kind = Kind {
    keyword: "v",
    iss_name: Some("V"),
    demand: "Digits with a V between them add up to 5.",
    allows: |group| group.each_step(|a, b| a + b == 5),
    frozen: |model, group| frozen::pair_sum(model, group, 5),
    draw: |drawing, group| letter(drawing, border(group), "V"),
    ..X
};

fn letter(drawing: &mut Drawing, at: Point, letter: &str) {
    drawing.fill(Outline::Circle(at, 0.17), Colour::PAPER);
    drawing.write(Text::new(letter, at, 0.3).centred().bold());
}
