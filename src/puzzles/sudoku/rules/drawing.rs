//! What the drawings of rules have in common. The unit is a cell, and a group's points are its cells' centres.

use itertools::iproduct;

use super::Group;
use crate::picture::{Colour, Drawing, Outline, Pen, Point, Text};

pub(super) const GREY: Colour = Colour(0xd2, 0xd5, 0xdb);

/// For a rule that the page states in words.
pub(super) fn draw_nothing(_: &mut Drawing, _: Group<Point>) {}

pub(super) fn square((x, y): Point, side: f32) -> Outline {
    Outline::Rectangle((x - side / 2.0, y - side / 2.0), (side, side))
}

pub(super) fn path(drawing: &mut Drawing, group: Group<Point>, colour: Colour, width: f32) {
    drawing.stroke(Outline::Line(group.cells.to_vec()), Pen::new(colour, width).round());
}

/// Where the two cells of a group meet.
pub(super) fn border(group: Group<Point>) -> Point {
    let (a, b) = (group.cells[0], group.cells[1]);
    (a.0.midpoint(b.0), a.1.midpoint(b.1))
}

/// The group's number, if it has one, on a clear patch in the top left corner of `cell`.
pub(super) fn corner_number(drawing: &mut Drawing, group: Group<Point>, (x, y): Point) {
    let Some(number) = group.number.map(|number| number.to_string()) else { return };
    let width = 0.16 * number.len() as f32 + 0.03;
    drawing.fill(Outline::Rectangle((x - 0.46, y - 0.46), (width, 0.24)), Colour::PAPER);
    drawing.write(Text::new(&number, (x - 0.46 + width / 2.0, y - 0.335), 0.24).centred());
}

/// Draws the outline of the group, `inset` inside its edge.
pub(super) fn outline(drawing: &mut Drawing, group: Group<Point>, inset: f32, pen: Pen) {
    let outwards: [Point; 4] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
    for (&(x, y), out) in iproduct!(group.cells, outwards) {
        let at = |across: f32, along: f32| {
            (x + out.0 * across + out.1 * along, y + out.1 * across + out.0 * along)
        };
        let has = |across, along| group.cells.contains(&at(across, along));
        // An end stops short at an outer corner, and overshoots at an inner one.
        let end = |way: f32| match (has(0.0, way), has(1.0, way)) {
            (false, _) => at(0.5 - inset, way * (0.5 - inset)),
            (true, false) => at(0.5 - inset, way * 0.5),
            (true, true) => at(0.5 - inset, way * (0.5 + inset)),
        };
        if !has(1.0, 0.0) {
            drawing.line(end(-1.0), end(1.0), pen);
        }
    }
}
