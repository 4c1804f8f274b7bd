//! The sum of the digits that lie between the lowest and the highest of a line.

use itertools::Itertools;

use super::drawing::{numbered_path, outside_number};
use super::{Group, Kind, Look, Scope, USUAL, frozen, sieves};
use crate::base::language::message;
use crate::kit::drawing::Colour;
use crate::solver::model::{Automaton, Constraint, Int, Model, Sum};

pub(crate) const SANDWICH: Kind = Kind {
    keyword: "sandwich",
    scope: Scope::Edge,
    numbers: 1..=1,
    demand: "A sandwich clue is the sum of the digits between the lowest and the highest of its row or column.",
    clause: Some(message!("{place} adds up to {number}, between the {lowest} and the {highest}")),
    allows: |group| group.has_no_repeat() && group.when_full(has_filling),
    frozen: |model, group| {
        frozen::all_different(model, group);
        let is_house = group.cells.len() == group.geometry().size();
        if is_house { fill_house(model, group) } else { fill_line(model, group) }
    },
    sieved: Some(sieves::lunchbox),
    look: Look::Outside(outside_number),
    ..USUAL
};

pub(crate) const LUNCHBOX: Kind = Kind {
    keyword: "lunchbox",
    iss_name: Some("Lunchbox"),
    scope: Scope::List(2),
    prepare: |rule| {
        rule.needs(
            rule.cells.len() <= rule.geometry().size(),
            "no more cells than there are values",
        )
    },
    demand: "The digits on an orange line differ, and its number is the sum of those between its lowest and its highest.",
    look: Look::Line(|drawing, group| numbered_path(drawing, group, Colour(0xf5, 0xb8, 0x6e), -1)),
    clause: None,
    ..SANDWICH
};

fn has_filling(group: Group<i64>) -> bool {
    let (a, b) = group.cells.iter().position_minmax().into_option().unwrap_or_default();
    a != b && group.cells[..a.max(b)].iter().skip(a.min(b) + 1).sum::<i64>() == group.clue()
}

/// In a house the two crusts are known. A state is the number of crusts so far, and the filling.
fn fill_house(model: &mut Model, group: Group<Int>) {
    let (crusts, sum) = ([group.lowest(), group.highest()], group.clue());
    let most = sum.min(group.values().sum());
    let automaton = Automaton::from_steps(
        [(0, 0)],
        group.values(),
        |&(seen, filling), value| match (seen, crusts.contains(&value)) {
            (0, true) => Some((1, 0)),
            (1, true) => (filling == sum).then_some((2, 0)),
            (1, false) => (filling + value <= most).then_some((1, filling + value)),
            (_, is_crust) => (!is_crust).then_some((seen, 0)),
        },
        |&(seen, _)| seen == 2,
    );
    model.require(Constraint::accepted_by(group.cells.iter().copied(), &automaton));
}

fn fill_line(model: &mut Model, group: Group<Int>) {
    let cells = group.cells;
    let [least, most] = [model.min(cells.iter().copied()), model.max(cells.iter().copied())];
    let is_crust = |cell: &Int| model.condition(cell.equals(least) | cell.equals(most));
    let crusts = cells.iter().map(is_crust).collect_vec();
    model.require(Sum::of(crusts.iter().copied()).equals(2));
    for [a, b] in (0..cells.len()).array_combinations() {
        let filling = Sum::of(cells[a + 1..b].iter().copied());
        model.require(!crusts[a] | !crusts[b] | filling.equals(group.clue()));
    }
}
