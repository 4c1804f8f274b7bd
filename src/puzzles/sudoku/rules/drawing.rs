//! What the drawings of rules have in common. The unit is a cell, and a group's points are its cells' centres.

use itertools::iproduct;

use super::{Geometry, Group, Side};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};

pub(super) const GREY: Colour = Colour(0xd2, 0xd5, 0xdb);

/// For the outlines of circles, arrows and the like.
pub(super) const FINE: Pen = Pen::new(SLATE, 0.045).round();
pub(super) const SLATE: Colour = Colour(0x9a, 0x9f, 0xaa);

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

/// Small text on a clear patch in the top left corner of a cell.
pub(crate) fn corner_text(drawing: &mut Drawing, text: &str, (x, y): Point) {
    if text.is_empty() {
        return;
    }
    let width = 0.16 * text.chars().count() as f32 + 0.03;
    drawing.fill(Outline::Rectangle((x - 0.46, y - 0.46), (width, 0.24)), Colour::PAPER);
    drawing.write(Text::new(text, (x - 0.46 + width / 2.0, y - 0.335), 0.24).centred());
}

/// A line in a colour of its own. A number that is not the `usual` one stands in its first cell.
pub(super) fn numbered_path(
    drawing: &mut Drawing,
    group: Group<Point>,
    colour: Colour,
    usual: i64,
) {
    path(drawing, group, colour, 0.2);
    if group.number_or(usual) != usual {
        corner_text(drawing, &group.clue().to_string(), group.cells[0]);
    }
}

/// The dashed outline of a cage, with `label` in its first cell.
pub(super) fn labelled_cage(drawing: &mut Drawing, group: Group<Point>, label: &str) {
    outline(drawing, group, 0.1, Pen::new(Colour::INK, 0.022).dashed(0.07, 0.045));
    if let Some(&cell) = group.cells.iter().min_by_key(|(x, y)| (*y as u32, *x as u32)) {
        corner_text(drawing, label, cell);
    }
}

pub(super) fn shade(drawing: &mut Drawing, cells: &[Point], colour: Colour) {
    cells.iter().for_each(|&cell| drawing.fill(square(cell, 1.0), colour));
}

/// A closed shape that hides what lies under it.
pub(super) fn bulb(drawing: &mut Drawing, shape: Outline, pen: Pen) {
    drawing.fill(shape.clone(), Colour::PAPER);
    drawing.stroke(shape, pen);
}

/// The direction from one point to another, in radians.
pub(super) fn heading(from: Point, to: Point) -> f32 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

pub(super) fn ahead((x, y): Point, angle: f32, length: f32) -> Point {
    (x + length * angle.cos(), y + length * angle.sin())
}

/// The two barbs of an arrow that points along `angle`.
pub(super) fn arrowhead(drawing: &mut Drawing, tip: Point, angle: f32, length: f32, pen: Pen) {
    let barb = |turn: f32| ahead(tip, angle + turn, -length);
    drawing.stroke(Outline::Line(vec![barb(0.6), tip, barb(-0.6)]), pen);
}

/// The rule's number in the margin before its first cell.
pub(super) fn outside_number(drawing: &mut Drawing, group: Group<Point>) {
    let Some(at) = outside_point(group.places, group.geometry(), group.cells[0]) else { return };
    drawing.write(Text::new(&group.clue().to_string(), at, 0.46).centred());
}

/// Where the clue of a row or column stands, from the centre of its first cell.
pub(crate) fn outside_point(line: &[usize], geometry: Geometry, (x, y): Point) -> Option<Point> {
    let (side, _) = Side::of_line(line, geometry)?;
    let out = if side.is_far() { 0.95 } else { -0.95 };
    Some(if side.faces_rows() { (x + out, y) } else { (x, y + out) })
}

/// Draws the outline of the group, `inset` inside its edge.
pub(super) fn outline(drawing: &mut Drawing, group: Group<Point>, inset: f32, pen: Pen) {
    outline_of(drawing, group.cells, inset, pen);
}

pub(crate) fn outline_of(drawing: &mut Drawing, cells: &[Point], inset: f32, pen: Pen) {
    let outwards: [Point; 4] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
    for (&(x, y), out) in iproduct!(cells, outwards) {
        let at = |across: f32, along: f32| {
            (x + out.0 * across + out.1 * along, y + out.1 * across + out.0 * along)
        };
        let has = |across, along| cells.contains(&at(across, along));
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
