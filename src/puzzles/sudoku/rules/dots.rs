//! Marks between two neighbours: Kropki dots, X and V, and signs of inequality.

use std::iter::repeat;

use super::drawing::{ahead, arrowhead, border, heading};
use super::pairs::relate;
use super::sums::add_up;
use super::{Group, Kind, Look, Scope, USUAL, frozen, sieves};
use crate::base::language::message;
use crate::base::limits::SUDOKU_SIZE;
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};

pub(crate) const WHITE_DOT: Kind = Kind {
    keyword: "white-dot",
    iss_name: Some("WhiteDot"),
    scope: Scope::Pair,
    numbers: 0..=1,
    prepare: |rule| rule.needs_numbers("a difference", 1..=SUDOKU_SIZE as i64),
    demand: "Digits with a white dot between them are consecutive, or differ by the number in it.",
    clause: Some(message!("the digits at {place} differ by {number}")),
    usual_number: Some(|_| 1),
    allows: |group| group.each_step(|a, b| (a - b).abs() == group.number_or(1)),
    frozen: frozen::white_dot,
    sieved: Some(|model, group| {
        let gap = group.number_or(1);
        sieves::steps(model, group, move |a, b| a == b + gap || b == a + gap)
    }),
    look: Look::OnBorders(|drawing, group| dot(drawing, group, Colour::PAPER, Colour::INK)),
    ..USUAL
};

pub(crate) const BLACK_DOT: Kind = Kind {
    keyword: "black-dot",
    iss_name: Some("BlackDot"),
    prepare: |rule| rule.needs_numbers("a ratio", 1..=SUDOKU_SIZE as i64),
    demand: "Of two digits with a black dot between them, one is twice the other, or as many times as the number in it.",
    clause: Some(message!("one digit at {place} is {number} times the other")),
    usual_number: Some(|_| 2),
    allows: |group| group.each_step(|a, b| a.max(b) == group.number_or(2) * a.min(b)),
    frozen: frozen::black_dot,
    sieved: Some(|model, group| {
        let ratio = group.number_or(2);
        sieves::steps(model, group, move |a, b| a == b * ratio || b == a * ratio)
    }),
    look: Look::OnBorders(|drawing, group| dot(drawing, group, Colour::INK, Colour::PAPER)),
    ..WHITE_DOT
};

pub(crate) const X: Kind = Kind {
    keyword: "x",
    iss_name: Some("X"),
    scope: Scope::Pair,
    demand: "Digits with an X between them add up to 10.",
    clause: Some(message!("the digits at {place} add up to {number}")),
    usual_number: Some(|_| 10),
    allows: |group| group.each_step(|a, b| a + b == 10),
    frozen: |model, group| frozen::pair_sum(model, group, 10),
    sieved: Some(|model, group| add_up(model, group, repeat(1), 10)),
    look: Look::OnBorders(|drawing, group| letter(drawing, border(group), "X")),
    ..USUAL
};

pub(crate) const V: Kind = Kind {
    keyword: "v",
    iss_name: Some("V"),
    demand: "Digits with a V between them add up to 5.",
    usual_number: Some(|_| 5),
    allows: |group| group.each_step(|a, b| a + b == 5),
    frozen: |model, group| frozen::pair_sum(model, group, 5),
    sieved: Some(|model, group| add_up(model, group, repeat(1), 5)),
    look: Look::OnBorders(|drawing, group| letter(drawing, border(group), "V")),
    ..X
};

pub(crate) const GREATER_THAN: Kind = Kind {
    keyword: "greater-than",
    iss_name: Some("GreaterThan"),
    demand: "A sign between two digits points at the smaller one.",
    clause: Some(message!("{place} points at the smaller digit")),
    allows: |group| group.each_step(|a, b| a > b),
    frozen: |model, group| relate(model, group, |a, b| a > b),
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a > b)),
    look: Look::OnBorders(|drawing, group| {
        let angle = heading(group.cells[0], group.cells[1]);
        drawing.fill(Outline::Circle(border(group), 0.15), Colour::PAPER);
        let pen = Pen::new(Colour::INK, 0.04).round();
        arrowhead(drawing, ahead(border(group), angle, 0.08), angle, 0.2, pen);
    }),
    ..X
};

fn dot(drawing: &mut Drawing, group: Group<Point>, colour: Colour, number_colour: Colour) {
    let (at, number) = (border(group), group.rule.number());
    let radius = if number.is_some() { 0.16 } else { 0.12 };
    drawing.fill(Outline::Circle(at, radius), colour);
    drawing.stroke(Outline::Circle(at, radius), Pen::new(Colour::INK, 0.025));
    if let Some(number) = number {
        drawing.write(Text::new(&number.to_string(), at, 0.22).centred().coloured(number_colour));
    }
}

fn letter(drawing: &mut Drawing, at: Point, letter: &str) {
    drawing.fill(Outline::Circle(at, 0.17), Colour::PAPER);
    drawing.write(Text::new(letter, at, 0.3).centred().bold());
}
