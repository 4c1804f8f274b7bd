//! Full rank: every row and column, read from either end, spells a number, and a clue is that number's rank.

use std::cmp::Ordering;

use itertools::{Itertools, iproduct};

use super::drawing::outside_number;
use super::{Group, Kind, Look, Rule, Scope, Side, USUAL, sieves};
use crate::base::error::Result;
use crate::solver::model::{Automaton, Constraint, Int, Model, Sum};

pub(crate) const RANK: Kind = Kind {
    keyword: "rank",
    scope: Scope::Edge,
    numbers: 1..=1,
    prepare: take_whole_grid,
    demand: "Each row and column, read from either end, spells a number; a rank clue is its number's place among them all, from the lowest, and no other number equals it.",
    allows: |group| has_rank(group, false),
    frozen: |model, group| require_rank(model, group, false),
    sieved: Some(|model, group| sieves::rank(model, group, false)),
    look: Look::Outside(outside_number),
    ..USUAL
};

pub(crate) const SHARED_RANK: Kind = Kind {
    keyword: "shared-rank",
    demand: "Each row and column, read from either end, spells a number; a rank clue is one more than the count of the numbers below its own.",
    allows: |group| has_rank(group, true),
    frozen: |model, group| require_rank(model, group, true),
    sieved: Some(|model, group| sieves::rank(model, group, true)),
    ..RANK
};

pub(crate) const NO_RANK_TIES: Kind = Kind {
    keyword: "no-rank-ties",
    scope: Scope::Grid,
    prepare: take_whole_grid,
    demand: "No two rows or columns spell the same number, read from either end.",
    allows: |group| group.when_full(|group| numbers(group).all_unique()),
    frozen: |model, group| {
        for first in group.values() {
            let lines = Side::ALL.map(|side| line_starting_with(model, group, side, first));
            for [a, b] in lines.iter().array_combinations() {
                let order = compare(model, group, a, b);
                model.require(!order.is(Ordering::Equal as i64));
            }
        }
    },
    look: Look::Stated,
    ..USUAL
};

fn take_whole_grid(rule: &mut Rule) -> Result<()> {
    let geometry = rule.geometry();
    let is_latin =
        [geometry.rows(), geometry.columns()] == [geometry.size(); 2] && !geometry.is_raw();
    rule.needs(is_latin, "a square grid in which each row holds every value")?;
    rule.groups = vec![(0..geometry.cells()).collect()];
    rule.needs_numbers("a rank", 1..=4 * geometry.size() as i64)
}

fn spelt<T: Copy>(group: Group<T>, line: &[usize]) -> Vec<T> {
    line.iter().map(|&cell| group.cells[cell]).collect()
}

fn numbers(group: Group<i64>) -> impl Iterator<Item = Vec<i64>> {
    let lines = Side::ALL.into_iter().flat_map(move |side| side.lines(group.geometry()));
    lines.map(move |line| spelt(group, &line))
}

fn has_rank(group: Group<Option<i64>>, may_tie: bool) -> bool {
    group.when_full(|group| {
        let own = spelt(group, &group.rule.cells);
        numbers(group).filter(|number| *number < own).count() as i64 + 1 == group.clue()
            && (may_tie || numbers(group).filter(|number| *number == own).count() == 1)
    })
}

/// Each value starts one line from each side, so only three other lines can be near in rank.
fn require_rank(model: &mut Model, group: Group<Int>, may_tie: bool) {
    let (own, below) = (spelt(group, &group.rule.cells), group.clue() - 1);
    let first = group.lowest() + below / 4;
    model.require(own[0].is(first));
    let own_side = Side::of_line(&group.rule.cells, group.geometry()).map(|found| found.0);
    let mut lower = Vec::new();
    for side in Side::ALL.into_iter().filter(|&side| Some(side) != own_side) {
        let other = line_starting_with(model, group, side, first);
        let order = compare(model, group, &other, &own[1..]);
        lower.push(order.is(Ordering::Less as i64));
        if !may_tie {
            model.require(!order.is(Ordering::Equal as i64));
        }
    }
    model.require(Sum::of(lower).equals(below % 4));
}

/// Helpers that hold the rest of the line that starts with `first` on that side.
fn line_starting_with(model: &mut Model, group: Group<Int>, side: Side, first: i64) -> Vec<Int> {
    let rest = (1..group.geometry().size()).map(|_| model.variable(group.values())).collect_vec();
    for line in side.lines(group.geometry()).map(|line| spelt(group, &line)) {
        for ((cell, copy), value) in iproduct!(line[1..].iter().zip(&rest), group.values()) {
            model.require(Constraint::any([!line[0].is(first), !cell.is(value), copy.is(value)]));
            model.require(Constraint::any([!line[0].is(first), cell.is(value), !copy.is(value)]));
        }
    }
    rest
}

/// A helper that holds the [`Ordering`] of two numbers. The automaton reads their digits in turn, and then it.
fn compare(model: &mut Model, group: Group<Int>, a: &[Int], b: &[Int]) -> Int {
    const FIRST_ORDER: i64 = -3;
    #[derive(Clone, PartialEq, Eq, Hash)]
    enum State {
        Level,
        Holding(i64),
        Decided(Ordering),
        Done,
    }
    let step = |state: &State, symbol: i64| match (state, symbol) {
        (State::Level, 0..) => Some(State::Holding(symbol)),
        (State::Holding(held), 0..) if *held == symbol => Some(State::Level),
        (State::Holding(held), 0..) => Some(State::Decided(held.cmp(&symbol))),
        (State::Decided(order), 0..) => Some(State::Decided(*order)),
        (State::Level, _) => (symbol == FIRST_ORDER + 1).then_some(State::Done),
        (State::Decided(order), _) => {
            (symbol == FIRST_ORDER + 1 + *order as i64).then_some(State::Done)
        }
        _ => None,
    };
    let symbols = FIRST_ORDER..=group.highest();
    let automaton =
        Automaton::from_steps([State::Level], symbols, step, |state| *state == State::Done);
    let order = model.variable(-1..=1);
    let line = a.iter().interleave(b).copied().chain([order.plus(FIRST_ORDER + 1)]);
    model.require(Constraint::accepted_by(line, &automaton));
    order
}
