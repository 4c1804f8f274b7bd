//! A thermometer: digits rise from the bulb.

use super::drawing::{GREY, path};
use super::pairs::relate;
use super::{Group, Kind, Scope, frozen};
use crate::picture::{Drawing, Outline, Point};

pub(crate) const THERMO: Kind = Kind {
    keyword: "thermo",
    iss_name: Some("Thermo"),
    scope: Scope::Line,
    takes_number: false,
    demand: "Digits rise along a thermometer, from its bulb.",
    allows,
    frozen: frozen::thermo,
    tuned: Some(|model, group| relate(model, group, |a, b| a < b)),
    draw,
};

fn allows(group: Group<u32>) -> bool {
    let mut least = 0;
    for &digit in group.cells {
        if digit != 0 && digit <= least {
            return false;
        }
        least = digit.max(least + 1);
    }
    least <= group.size
}

fn draw(drawing: &mut Drawing, group: Group<Point>) {
    path(drawing, group, GREY, 0.3);
    drawing.fill(Outline::Circle(group.cells[0], 0.38), GREY);
}
