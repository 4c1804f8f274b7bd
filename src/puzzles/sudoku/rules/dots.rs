//! Kropki dots. Cells without a dot between them are free.

use super::drawing::border;
use super::{Kind, Scope, frozen};
use crate::picture::{Colour, Drawing, Outline, Pen, Point};

pub(super) const WHITE: Kind = Kind {
    keyword: "white-dot",
    iss_name: Some("WhiteDot"),
    scope: Scope::Pair,
    takes_number: false,
    demand: "Digits with a white dot between them are consecutive.",
    allows: |group| group.each_step(|a, b| a.abs_diff(b) == 1),
    frozen: frozen::white_dot,
    tuned: None,
    draw: |drawing, group| dot(drawing, border(group), Colour::PAPER),
};

pub(super) const BLACK: Kind = Kind {
    keyword: "black-dot",
    iss_name: Some("BlackDot"),
    demand: "Of two digits with a black dot between them, one is twice the other.",
    allows: |group| group.each_step(|a, b| a.max(b) == 2 * a.min(b)),
    frozen: frozen::black_dot,
    draw: |drawing, group| dot(drawing, border(group), Colour::INK),
    ..WHITE
};

fn dot(drawing: &mut Drawing, at: Point, colour: Colour) {
    drawing.fill(Outline::Circle(at, 0.12), colour);
    drawing.stroke(Outline::Circle(at, 0.12), Pen::new(Colour::INK, 0.025));
}
