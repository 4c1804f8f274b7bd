//! A whisper line: neighbours on it are far apart in value.

use super::drawing::numbered_path;
use super::pairs::relate;
use super::{Geometry, Group, Kind, Look, USUAL, frozen};
use crate::base::limits;
use crate::kit::drawing::Colour;

pub(crate) const WHISPER: Kind = Kind {
    keyword: "whisper",
    iss_name: Some("Whisper"),
    numbers: 0..=1,
    prepare: |rule| rule.needs_numbers("a difference", 0..=limits::SUDOKU_RULE_NUMBER),
    demand: "Neighbours on a green line differ by at least half the highest digit, or by the line's number.",
    allows: |group| group.each_step(|a, b| (a - b).abs() >= gap(group)),
    frozen: |model, group| frozen::whisper(model, group, gap(group)),
    tuned: Some(|model, group| relate(model, group, |a, b| (a - b).abs() >= gap(group))),
    look: Look::Line(|drawing, group| {
        numbered_path(drawing, group, Colour(0xa4, 0xe0, 0xa8), usual_gap(group.geometry()))
    }),
    ..USUAL
};

/// The difference of a whisper that states none.
pub(crate) fn usual_gap(geometry: Geometry) -> i64 {
    geometry.size().div_ceil(2) as i64
}

fn gap<T: Copy>(group: Group<T>) -> i64 {
    group.number_or(usual_gap(group.geometry()))
}
