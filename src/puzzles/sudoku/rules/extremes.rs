//! Cells that are below, or above, all of their neighbours.

use super::drawing::{GREY, ahead, arrowhead, heading, shade};
use super::pairs::relate;
use super::{Group, Kind, Look, Rule, Scope, USUAL, sieves};
use crate::base::error::Result;
use crate::kit::drawing::{Colour, Drawing, Pen, Point};

pub(crate) const MINIMUM: Kind = Kind {
    keyword: "minimum",
    scope: Scope::Each,
    prepare: |rule| find_unmarked_neighbours(rule, &[]),
    settle: Some(find_unmarked_neighbours),
    demand: "A shaded cell whose arrows point inwards is less than each neighbour without that mark.",
    allows: |group| group.each_step(|marked, other| marked < other),
    frozen: |model, group| relate(model, group, |marked, other| marked < other),
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a < b)),
    look: Look::InCells(|drawing, group| draw(drawing, group, true)),
    ..USUAL
};

pub(crate) const MAXIMUM: Kind = Kind {
    keyword: "maximum",
    demand: "A shaded cell whose arrows point outwards is more than each neighbour without that mark.",
    allows: |group| group.each_step(|marked, other| marked > other),
    frozen: |model, group| relate(model, group, |marked, other| marked > other),
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a > b)),
    look: Look::InCells(|drawing, group| draw(drawing, group, false)),
    ..MINIMUM
};

fn find_unmarked_neighbours(rule: &mut Rule, others: &[Rule]) -> Result<()> {
    let alike = others.iter().filter(|other| other.kind == rule.kind).chain([&*rule]);
    let marked: Vec<usize> = alike.flat_map(|other| &other.cells).copied().collect();
    let pairs = |&cell: &usize| {
        let unmarked = rule.board.neighbours(cell).filter(|other| !marked.contains(other));
        unmarked.map(move |other| vec![cell, other])
    };
    rule.groups = rule.cells.iter().flat_map(pairs).collect();
    Ok(())
}

fn draw(drawing: &mut Drawing, group: Group<Point>, is_inward: bool) {
    shade(drawing, group.cells, GREY);
    for pair in &group.rule.groups {
        let [from, to] = [pair[0], pair[1]].map(|cell| {
            let (row, column) = group.geometry().place(cell);
            (column as f32 + 0.5, row as f32 + 0.5)
        });
        let (out, pen) = (heading(from, to), Pen::new(Colour::INK, 0.025).round());
        match is_inward {
            true => arrowhead(drawing, ahead(from, out, 0.34), heading(to, from), 0.12, pen),
            false => arrowhead(drawing, ahead(from, out, 0.44), out, 0.12, pen),
        }
    }
}
