//! A whisper line: neighbours on it are far apart in value.

use super::drawing::{corner_number, path};
use super::pairs::relate;
use super::{Group, Kind, Scope, frozen};
use crate::picture::{Colour, Drawing, Point};

pub(crate) const WHISPER: Kind = Kind {
    keyword: "whisper",
    iss_name: Some("Whisper"),
    scope: Scope::Line,
    takes_number: true,
    demand: "Neighbours on a green line differ by at least half the highest digit, or by the line's number.",
    allows: |group| group.each_step(|a, b| a.abs_diff(b) >= gap(group)),
    frozen: frozen::whisper,
    tuned: Some(|model, group| relate(model, group, |a, b| a.abs_diff(b) >= gap(group).into())),
    draw,
};

fn gap<T>(group: Group<T>) -> u32 {
    group.number.unwrap_or(group.size.div_ceil(2))
}

fn draw(drawing: &mut Drawing, group: Group<Point>) {
    path(drawing, group, Colour(0xa4, 0xe0, 0xa8), 0.2);
    if gap(group) != group.size.div_ceil(2) {
        corner_number(drawing, group, group.cells[0]);
    }
}
