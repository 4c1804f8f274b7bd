//! Sums of cells that may repeat a digit.

use std::iter::repeat;

use super::drawing::{ahead, arrowhead, heading};
use super::{Group, Kind, Look, MANY, Scope, USUAL};
use crate::base::language::message;
use crate::kit::drawing::{Colour, Drawing, Pen, Point, Text};
use crate::solver::model::{Int, Model, Sum};

/// Its first number is the total. Any others are a factor for each cell.
pub(crate) const SUM: Kind = Kind {
    keyword: "sum",
    scope: Scope::List(1),
    numbers: 1..=MANY,
    prepare: |rule| {
        let is_whole = [1, 1 + rule.cells.len()].contains(&rule.numbers.len());
        rule.needs(is_whole, "a total, and then either no factors or one for each cell")
    },
    demand: "The cells of a sum add up to its first number, each times its factor if it has one.",
    allows: |group| can_add_up(group, factors(group), group.clue()),
    frozen: |model, group| add_up(model, group, factors(group), group.clue()),
    ..USUAL
};

pub(crate) const LITTLE_KILLER: Kind = Kind {
    keyword: "little-killer",
    scope: Scope::Diagonal,
    numbers: 1..=1,
    demand: "A number with an arrow outside the grid is the sum of that diagonal.",
    clause: Some(message!("the diagonal of {place} adds up to {number}")),
    look: Look::Outside(draw_little_killer),
    ..SUM
};

fn factors<T>(group: Group<T>) -> impl Iterator<Item = i64> {
    group.rule.numbers[1..].iter().copied().chain(repeat(1))
}

pub(super) fn can_add_up(
    group: Group<Option<i64>>,
    factors: impl Iterator<Item = i64>,
    total: i64,
) -> bool {
    group.reach(factors.zip(group.cells.iter().copied())).contains(&total)
}

pub(super) fn add_up(
    model: &mut Model,
    group: Group<Int>,
    factors: impl Iterator<Item = i64>,
    total: i64,
) {
    let terms = factors.map(i128::from).zip(group.cells.iter().copied());
    model.require(Sum::weighted(terms).within(total.into()..=total.into()));
}

fn draw_little_killer(drawing: &mut Drawing, group: Group<Point>) {
    let Some((down, right)) = group.rule.diagonal_step() else { return };
    let first = group.cells[0];
    let at = (first.0 - right as f32, first.1 - down as f32);
    let (angle, pen) = (heading(at, first), Pen::new(Colour::INK, 0.03).round());
    drawing.write(Text::new(&group.clue().to_string(), at, 0.4).centred());
    drawing.line(ahead(at, angle, 0.36), ahead(at, angle, 0.62), pen);
    arrowhead(drawing, ahead(at, angle, 0.62), angle, 0.14, pen);
}
