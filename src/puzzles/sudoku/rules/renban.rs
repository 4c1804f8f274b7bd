//! A renban line: a run of consecutive digits, in any order.

use itertools::Itertools;

use super::drawing::path;
use super::{Group, Kind, Scope, frozen};
use crate::picture::Colour;

pub(super) const RENBAN: Kind = Kind {
    keyword: "renban",
    iss_name: Some("Renban"),
    scope: Scope::Set,
    takes_number: false,
    demand: "A purple line holds consecutive digits, in any order.",
    allows,
    frozen: frozen::renban,
    tuned: None,
    draw: |drawing, group| path(drawing, group, Colour(0xdd, 0xbb, 0xee), 0.2),
};

fn allows(group: Group<u32>) -> bool {
    let (least, most) = group.filled().minmax().into_option().unwrap_or_default();
    group.has_no_repeat() && ((most - least) as usize) < group.cells.len()
}
