//! Outside clues on what is met first along a row or column.

use std::hash::Hash;

use super::drawing::outside_number;
use super::{Group, Kind, Look, Scope, USUAL, sieves};
use crate::solver::model::{Automaton, Constraint, Int, Model};

pub(crate) const SKYSCRAPER: Kind = Kind {
    keyword: "skyscraper",
    scope: Scope::Edge,
    numbers: 1..=1,
    demand: "A skyscraper clue counts the digits that are higher than all before them, looking from its side.",
    allows: |group| {
        group.when_full(|Group { cells, .. }| {
            let is_seen = |&at: &usize| cells[at] > 0 && !is_hidden(cells, at);
            (0..cells.len()).filter(is_seen).count() as i64 == group.clue()
        })
    },
    frozen: |model, group| {
        let step = |&(highest, seen): &(i64, i64), value: i64| {
            Some((highest.max(value), seen + i64::from(value > highest)))
        };
        follow(model, group, (0, 0), step, |&(_, seen)| seen == group.clue());
    },
    sieved: Some(sieves::skyscraper),
    look: Look::Outside(outside_number),
    ..USUAL
};

pub(crate) const HIDDEN_SKYSCRAPER: Kind = Kind {
    keyword: "hidden-skyscraper",
    demand: "A hidden-skyscraper clue is the first digit that is lower than one before it, looking from its side.",
    allows: |group| {
        group.when_full(|Group { cells, .. }| {
            (0..cells.len()).find(|&at| is_hidden(cells, at)).map(|at| cells[at])
                == Some(group.clue())
        })
    },
    // A state is the highest value so far, until the hidden one is found.
    frozen: |model, group| {
        let step = |state: &Option<i64>, value: i64| match *state {
            Some(highest) if value > highest => Some(Some(value)),
            Some(_) => (value == group.clue()).then_some(None),
            None => Some(None),
        };
        follow(model, group, Some(-1), step, Option::is_none);
    },
    sieved: Some(sieves::hidden_skyscraper),
    ..SKYSCRAPER
};

pub(crate) const X_SUM: Kind = Kind {
    keyword: "x-sum",
    demand: "An X-sum clue is the sum of the first X digits from its side, where X is the first digit.",
    allows: |group| {
        let Some(length) = group.cells[0] else { return true };
        let first = group.cells.get(..length as usize).filter(|first| !first.is_empty());
        first.is_some_and(|first| {
            group.reach(first.iter().map(|&cell| (1, cell))).contains(&group.clue())
        })
    },
    // A state is the number of cells still to be added, and what they must add up to.
    frozen: |model, group| {
        let step = |state: &Option<(i64, i64)>, value: i64| {
            let (cells, rest) = match state.unwrap_or((value, group.clue())) {
                (0, _) => return state.map(Some),
                (cells, rest) => (cells - 1, rest - value),
            };
            (0..=cells * group.highest()).contains(&rest).then_some(Some((cells, rest)))
        };
        follow(model, group, None, step, |state| *state == Some((0, 0)));
    },
    sieved: Some(sieves::x_sum),
    ..SKYSCRAPER
};

fn is_hidden(cells: &[i64], at: usize) -> bool {
    cells[..at].iter().any(|&earlier| earlier >= cells[at])
}

fn follow<S: Clone + Eq + Hash>(
    model: &mut Model,
    group: Group<Int>,
    start: S,
    step: impl Fn(&S, i64) -> Option<S>,
    is_accepting: impl Fn(&S) -> bool,
) {
    let automaton = Automaton::from_steps([start], group.values(), step, is_accepting);
    model.require(Constraint::accepted_by(group.cells.iter().copied(), &automaton));
}
