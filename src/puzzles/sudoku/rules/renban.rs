//! A renban line: a run of consecutive digits, in any order.

use itertools::Itertools;

use super::marks::path;
use super::{Group, Kind, Scope};
use crate::model::{Int, Model};
use crate::picture::Colour;

pub(super) const RENBAN: Kind = Kind {
    keyword: "renban",
    iss_name: Some("Renban"),
    scope: Scope::Set,
    takes_number: false,
    demand: "A purple line holds consecutive digits, in any order.",
    allows,
    encode,
    draw: |drawing, group| path(drawing, group, Colour(0xdd, 0xbb, 0xee), 0.2),
};

fn allows(group: Group<u32>) -> bool {
    let (least, most) = group.filled().minmax().into_option().unwrap_or_default();
    group.has_no_repeat() && ((most - least) as usize) < group.cells.len()
}

/// Each digit is in exactly one cell, or else the run starts where it cannot reach that digit.
fn encode(model: &mut Model, group: Group<Int>) {
    let (length, size) = (group.cells.len() as i64, i64::from(group.size));
    let starts = 1..=size - length + 1;
    let start = model.int(starts.clone());
    for digit in 1..=size {
        let misses = starts.clone().filter(|&at| !(at..at + length).contains(&digit));
        let places = group.cells.iter().map(|cell| cell.is(digit));
        model.cardinality(places.chain(misses.map(|at| start.is(at))), 1..=1);
    }
}
