//! Arrows: the digits on the shaft add up to what stands at its root.

use std::iter::repeat;

use super::drawing::{FINE, SLATE, ahead, arrowhead, bulb, heading, path};
use super::sums::{add_up, can_add_up};
use super::{Group, Kind, Look, Rule, Scope, USUAL, frozen};
use crate::base::error::Result;
use crate::base::language::message;
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point};

const RADIUS: f32 = 0.4;

pub(crate) const ARROW: Kind = Kind {
    keyword: "arrow",
    iss_name: Some("Arrow"),
    demand: "The digits along an arrow add up to the one in its circle.",
    clause: Some(message!("the digits along {place} add up to the one in its circle")),
    allows: |group| can_add_up(group, [-1].into_iter().chain(repeat(1)), 0),
    frozen: frozen::arrow,
    look: Look::Line(|drawing, group| {
        drawing.stroke(Outline::Circle(group.cells[0], RADIUS), FINE);
        draw_shaft(drawing, group.cells.to_vec());
    }),
    ..USUAL
};

/// Its number is that of the cells in the pill, which come first, in the order in which they are read.
pub(crate) const PILL_ARROW: Kind = Kind {
    keyword: "pill-arrow",
    numbers: 1..=1,
    prepare: check_pill,
    demand: "The digits along an arrow add up to the number that its pill spells, read from the left or the top.",
    allows: |group| {
        group.when_full(|group| {
            let (pill, shaft) = group.cells.split_at(group.clue() as usize);
            pill[1..].iter().all(|&digit| digit <= 9)
                && pill.iter().fold(0, |number, digit| number * 10 + digit)
                    == shaft.iter().sum::<i64>()
        })
    },
    frozen: |model, group| {
        let places = (0..group.clue() as u32).rev().map(|power| -10i64.pow(power));
        add_up(model, group, places.chain(repeat(1)), 0);
        for cell in &group.cells[1..group.clue() as usize] {
            (10..=group.highest()).for_each(|value| model.require(!cell.is(value)));
        }
    },
    look: Look::InCells(draw_pill_arrow),
    ..USUAL
};

pub(crate) const DOUBLE_ARROW: Kind = Kind {
    keyword: "double-arrow",
    iss_name: Some("DoubleArrow"),
    scope: Scope::List(3),
    demand: "The digits on a thick line between two circles add up to the same as those in the circles.",
    allows: |group| {
        group.when_full(|group| {
            let (first, inner, last) = group.ends();
            first + last == inner.iter().sum::<i64>()
        })
    },
    frozen: |model, group| {
        let last = group.cells.len() - 1;
        add_up(model, group, (0..=last).map(|index| if index % last == 0 { -1 } else { 1 }), 0);
    },
    look: Look::Line(|drawing, group| {
        let ((first, _, last), pen) = (group.ends(), Pen::new(SLATE, 0.09));
        path(drawing, group, SLATE, 0.12);
        [first, last].into_iter().for_each(|end| bulb(drawing, Outline::Circle(end, 0.38), pen));
    }),
    ..USUAL
};

fn check_pill(rule: &mut Rule) -> Result<()> {
    rule.needs_numbers("a pill's length", 2..=4)?;
    rule.needs(rule.cells.len() > rule.numbers[0] as usize, "the cells of its pill, and then more")
}

/// `cells` starts in the circle.
fn draw_shaft(drawing: &mut Drawing, mut cells: Vec<Point>) {
    let last = cells.len() - 1;
    arrowhead(drawing, cells[last], heading(cells[last - 1], cells[last]), 0.24, FINE);
    cells[0] = ahead(cells[0], heading(cells[0], cells[1]), RADIUS);
    drawing.stroke(Outline::Line(cells), FINE);
}

fn draw_pill_arrow(drawing: &mut Drawing, group: Group<Point>) {
    let (pill, shaft) = group.cells.split_at(group.clue() as usize);
    for (colour, width) in [(SLATE, 2.0 * RADIUS + 0.045), (Colour::PAPER, 2.0 * RADIUS - 0.045)] {
        drawing.stroke(Outline::Line(pill.to_vec()), Pen::new(colour, width).round());
    }
    let distance = |cell: &&Point| (cell.0 - shaft[0].0).hypot(cell.1 - shaft[0].1);
    let root = pill.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    draw_shaft(drawing, root.into_iter().chain(shaft).copied().collect());
}
