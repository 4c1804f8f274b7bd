//! Thermometers: digits rise from the bulb.

use super::drawing::{GREY, path};
use super::pairs::relate;
use super::{Group, Kind, Look, USUAL, frozen, sieves};
use crate::base::language::message;
use crate::kit::drawing::{Colour, Drawing, Outline, Point};

pub(crate) const THERMO: Kind = Kind {
    keyword: "thermo",
    iss_name: Some("Thermo"),
    demand: "Digits rise along a thermometer, from its bulb.",
    clause: Some(message!("digits rise from the bulb of {place}")),
    allows,
    frozen: frozen::thermo,
    tuned: Some(|model, group| relate(model, group, |a, b| a < b)),
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a < b)),
    look: Look::Line(|drawing, group| draw(drawing, group, GREY)),
    ..USUAL
};

pub(crate) const SLOW_THERMO: Kind = Kind {
    keyword: "slow-thermo",
    demand: "Digits never fall along a blue thermometer, from its bulb.",
    allows: |group| group.filled().is_sorted(),
    frozen: |model, group| relate(model, group, |a, b| a <= b),
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a <= b)),
    look: Look::Line(|drawing, group| draw(drawing, group, Colour(0xc2, 0xd8, 0xf0))),
    ..USUAL
};

fn allows(group: Group<Option<i64>>) -> bool {
    let mut least = group.lowest();
    for &cell in group.cells {
        let value = cell.unwrap_or(least);
        if value < least {
            return false;
        }
        least = value + 1;
    }
    least <= group.highest() + 1
}

fn draw(drawing: &mut Drawing, group: Group<Point>, colour: Colour) {
    path(drawing, group, colour, 0.3);
    drawing.fill(Outline::Circle(group.cells[0], 0.38), colour);
}
