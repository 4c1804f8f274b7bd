//! Neighbours may not be consecutive.

use super::marks::unmarked;
use super::pairs::apart;
use super::{Group, Kind, Scope};
use crate::model::{Int, Model};

pub(super) const NON_CONSECUTIVE: Kind = Kind {
    keyword: "non-consecutive",
    iss_name: Some("AntiConsecutive"),
    scope: Scope::Grid(|geometry| Ok(apart(geometry, &[(0, 1), (1, 0)]))),
    takes_number: false,
    demand: "Cells side by side are not consecutive.",
    allows: |group| group.each_step(|a, b| a.abs_diff(b) != 1),
    encode,
    draw: unmarked,
};

fn encode(model: &mut Model, group: Group<Int>) {
    let (a, b) = (group.cells[0], group.cells[1]);
    for digit in 1..i64::from(group.size) {
        model.clause([!a.is(digit), !b.is(digit + 1)]);
        model.clause([!b.is(digit), !a.is(digit + 1)]);
    }
}
