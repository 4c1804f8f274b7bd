//! Neighbours may not be consecutive.

use super::drawing::draw_nothing;
use super::pairs::offset_pairs;
use super::{Kind, Scope, frozen};

pub(super) const NON_CONSECUTIVE: Kind = Kind {
    keyword: "non-consecutive",
    iss_name: Some("AntiConsecutive"),
    scope: Scope::Grid(|geometry| Ok(offset_pairs(geometry, &[(0, 1), (1, 0)]))),
    takes_number: false,
    demand: "Cells side by side are not consecutive.",
    allows: |group| group.each_step(|a, b| a.abs_diff(b) != 1),
    frozen: frozen::non_consecutive,
    tuned: None,
    draw: draw_nothing,
};
