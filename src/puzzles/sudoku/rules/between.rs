//! Lines whose two ends bound the cells between them.

use super::drawing::{FINE, bulb, corner_text, path};
use super::pairs::tabulate;
use super::{Group, Kind, Look, USUAL, sieves};
use crate::base::language::message;
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point};
use crate::solver::model::{Int, Model};

pub(crate) const BETWEEN: Kind = Kind {
    keyword: "between-line",
    iss_name: Some("Between"),
    demand: "Digits on a line between two circles lie strictly between the digits in the circles.",
    allows: |group| inner_cells(group, |least, most, value| least < value && value < most),
    frozen: |model, group| bound(model, group, |[a, inner, b]| (inner - a) * (b - inner) > 0),
    sieved: Some(|model, group| {
        sieves::by_ends(model, group, 0, |least, most| sieves::span(least + 1, most - 1))
    }),
    look: Look::Line(|drawing, group| {
        let (first, _, last) = group.ends();
        drawing.stroke(Outline::Line(group.cells.to_vec()), FINE);
        [first, last].into_iter().for_each(|end| bulb(drawing, Outline::Circle(end, 0.4), FINE));
    }),
    ..USUAL
};

pub(crate) const LOCKOUT: Kind = Kind {
    keyword: "lockout-line",
    iss_name: Some("Lockout"),
    numbers: 0..=1,
    demand: "The digits in two joined diamonds differ by at least 4, or by the line's number, and those on the line lie outside their range.",
    clause: Some(message!(
        "the ends of {place} differ by at least {number}, and its other digits lie outside their range"
    )),
    usual_number: Some(|_| USUAL_LOCKOUT),
    allows: |group| {
        let (first, _, last) = group.ends();
        first.zip(last).is_none_or(|(a, b)| (a - b).abs() >= group.number_or(USUAL_LOCKOUT))
            && inner_cells(group, |least, most, value| !(least..=most).contains(&value))
    },
    frozen: |model, group| {
        let ((first, _, last), gap) = (group.ends(), group.number_or(USUAL_LOCKOUT));
        tabulate(model, [first, last], |[a, b]| a >= b + gap || b >= a + gap);
        bound(model, group, |[a, inner, b]| (inner - a) * (inner - b) > 0);
    },
    sieved: Some(|model, group| {
        let gap = group.number_or(USUAL_LOCKOUT);
        sieves::by_ends(model, group, gap, |least, most| !sieves::span(least, most))
    }),
    look: Look::Line(draw_lockout),
    ..USUAL
};

pub(crate) const USUAL_LOCKOUT: i64 = 4;

/// Whether `test` holds for the lesser end, the greater end, and each value between them.
fn inner_cells(group: Group<Option<i64>>, test: fn(i64, i64, i64) -> bool) -> bool {
    let (Some(a), inner, Some(b)) = group.ends() else { return true };
    inner.iter().flatten().all(|&value| test(a.min(b), a.max(b), value))
}

fn bound(model: &mut Model, group: Group<Int>, related: fn([i64; 3]) -> bool) {
    let (first, inner, last) = group.ends();
    inner.iter().for_each(|&cell| tabulate(model, [first, cell, last], related));
}

fn draw_lockout(drawing: &mut Drawing, group: Group<Point>) {
    const BLUE: Colour = Colour(0x8f, 0xb4, 0xe8);
    let (first, _, last) = group.ends();
    path(drawing, group, BLUE, 0.09);
    for (x, y) in [first, last] {
        let corners = [(0.0, -0.46), (0.46, 0.0), (0.0, 0.46), (-0.46, 0.0)];
        let diamond = corners.map(|(right, down)| (x + right, y + down));
        bulb(drawing, Outline::Polygon(diamond.into()), Pen::new(BLUE, 0.045).round());
    }
    if group.number_or(USUAL_LOCKOUT) != USUAL_LOCKOUT {
        corner_text(drawing, &group.clue().to_string(), first);
    }
}
