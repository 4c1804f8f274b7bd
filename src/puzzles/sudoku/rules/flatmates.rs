//! Dutch flatmates: the middle digit has the lowest above it or the highest below it.

use super::{Group, Kind, Look, Scope, USUAL};
use crate::solver::model::Constraint;

pub(crate) const DUTCH_FLATMATES: Kind = Kind {
    keyword: "dutch-flatmates",
    iss_name: Some("DutchFlatmates"),
    scope: Scope::Grid,
    prepare: |rule| {
        rule.needs(rule.geometry().lowest() == 1, "values that start from 1")?;
        let flat =
            |cell| [0, -1, 1].iter().filter_map(|&down| rule.board.step(cell, (down, 0))).collect();
        rule.groups = (0..rule.geometry().cells()).map(flat).collect();
        Ok(())
    },
    demand: "The middle digit (5 of 1 to 9) always has a 1 just above it or the highest digit just below it.",
    allows: |group| {
        group.cells[0] != Some(middle(group))
            || mates(group).any(|(cell, wanted)| cell.is_none_or(|value| value == wanted))
    },
    frozen: |model, group| {
        let mates = mates(group).map(|(cell, wanted)| cell.is(wanted));
        model.require(Constraint::any(mates.chain([!group.cells[0].is(middle(group))])));
    },
    look: Look::Stated,
    ..USUAL
};

fn middle<T: Copy>(group: Group<T>) -> i64 {
    (group.highest() + 1) / 2
}

/// The cells above and below the group's first, each with the value that would do.
fn mates<T: Copy>(group: Group<T>) -> impl Iterator<Item = (T, i64)> {
    (1..group.cells.len()).map(move |index| {
        let is_above = group.places[index] < group.places[0];
        (group.cells[index], if is_above { 1 } else { group.highest() })
    })
}
