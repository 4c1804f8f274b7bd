//! The commonest rules as certificates state them. A stored certificate verifies only while these give
//! the same constraints in the same order, so none may change.

use itertools::{Itertools, iproduct};

use super::Group;
use crate::solver::model::{Constraint, Int, Model, Sum};

/// A cage with more sets of digits than this to choose among gets a sum instead of a table.
const LISTED_SETS: usize = 5000;

pub(super) fn all_different(model: &mut Model, group: Group<Int>) {
    model.require(Constraint::all_different(group.cells.iter().copied()));
}

/// The sum is stated on which digits the cage has, wherever they stand, as a player reasons.
pub(super) fn cage(model: &mut Model, group: Group<Int>) {
    let Some(sum) = group.rule.number() else { return all_different(model, group) };
    if !group.rule.weights.is_empty() {
        let terms = group
            .rule
            .weights
            .iter()
            .zip(group.cells)
            .map(|(&weight, &cell)| (weight.into(), cell));
        model.require(Sum::weighted(terms).within(sum.into()..=sum.into()));
        return all_different(model, group);
    }
    let digits = group.values();
    let has_digit = |digit| {
        let has = model.variable(0..=1);
        model.require(
            Sum::of(group.cells.iter().map(|cell| cell.is(digit)).chain([has.is(0)])).within(1..=1),
        );
        has
    };
    let has = digits.clone().map(has_digit).collect_vec();
    let sets = digits.clone().combinations(group.cells.len());
    if sets.size_hint().0 <= LISTED_SETS {
        let sets = sets.filter(|set| set.iter().sum::<i64>() == sum);
        let row =
            |set: Vec<i64>| digits.clone().map(|digit| set.contains(&digit).into()).collect_vec();
        model.require(Constraint::table(has, sets.map(row)));
    } else {
        // One sum counts the digits too: each weighs more than any total.
        let heavy = (group.geometry().size() as i128).pow(2) + i128::from(sum);
        let total = heavy * group.cells.len() as i128 + i128::from(sum);
        model.require(
            Sum::weighted((heavy + i128::from(group.lowest())..).zip(has)).within(total..=total),
        );
    }
}

pub(super) fn arrow(model: &mut Model, group: Group<Int>) {
    let shaft = group.cells[1..].iter().map(|&cell| (1, cell));
    model.require(Sum::weighted(shaft.chain([(-1, group.cells[0])])).within(0..=0));
}

/// Each digit is in exactly one cell, or else the run starts where it cannot reach that digit.
pub(super) fn renban(model: &mut Model, group: Group<Int>) {
    let length = group.cells.len() as i64;
    let starts = group.lowest()..=group.highest() - length + 1;
    let start = model.variable(starts.clone());
    for digit in group.values() {
        let misses = starts.clone().filter(|&at| !(at..at + length).contains(&digit));
        let places = group.cells.iter().map(|cell| cell.is(digit));
        model.require(Sum::of(places.chain(misses.map(|at| start.is(at)))).within(1..=1));
    }
}

pub(super) fn non_consecutive(model: &mut Model, group: Group<Int>) {
    let (a, b) = (group.cells[0], group.cells[1]);
    for digit in group.lowest()..group.highest() {
        model.require(Constraint::any([!a.is(digit), !b.is(digit + 1)]));
        model.require(Constraint::any([!b.is(digit), !a.is(digit + 1)]));
    }
}

pub(super) fn every_other_digit(model: &mut Model, group: Group<Int>, remainder: i64) {
    let digits = group.values().filter(|digit| digit % 2 == remainder);
    model.require(Constraint::any(digits.map(|digit| group.cells[0].is(digit))));
}

pub(super) fn thermo(model: &mut Model, group: Group<Int>) {
    steps(model, group, |digit| digit + 1..=group.highest());
}

pub(super) fn whisper(model: &mut Model, group: Group<Int>, gap: i64) {
    steps(model, group, |digit| {
        (group.lowest()..=digit - gap).chain(digit + gap..=group.highest())
    });
}

pub(super) fn white_dot(model: &mut Model, group: Group<Int>) {
    let gap = group.number_or(1);
    steps(model, group, |digit| [digit - gap, digit + gap]);
}

pub(super) fn black_dot(model: &mut Model, group: Group<Int>) {
    let ratio = group.number_or(2);
    let part = |digit: i64| (digit % ratio == 0).then_some(digit / ratio);
    steps(model, group, |digit| part(digit).into_iter().chain([ratio * digit]));
}

pub(super) fn pair_sum(model: &mut Model, group: Group<Int>, sum: i64) {
    steps(model, group, |digit| [sum - digit]);
}

/// Along the group, each digit is followed by one of its `partners`, which need not all be digits.
fn steps<P: IntoIterator<Item = i64>>(
    model: &mut Model,
    group: Group<Int>,
    partners: impl Fn(i64) -> P,
) {
    let digits = group.values();
    let rows: Vec<[i64; 2]> = digits
        .flat_map(|digit| partners(digit).into_iter().map(move |partner| [digit, partner]))
        .collect();
    for step in group.cells.windows(2) {
        for (digit, (from, to)) in iproduct!(group.values(), [(0, 1), (1, 0)]) {
            let supports = rows.iter().filter(|row| row[from] == digit);
            let supports = supports.map(|row| step[to].is(row[to]));
            model.require(Constraint::any(supports.chain([!step[from].is(digit)])));
        }
    }
}
