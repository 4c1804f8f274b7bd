//! Rules as sieves on sets of values, for the propagating engine.
//!
//! Stating a rule by tables, automata or clauses takes longer than solving most puzzles does.

mod contents;
mod outside;
mod rank;
#[cfg(test)]
mod tests;

use std::panic::RefUnwindSafe;

use super::Group;
use crate::solver::model::{Constraint, Int, Model};
pub(super) use {contents::*, outside::*, rank::*};

/// Bit `n` is set for the value `n`.
pub(super) type Set = u64;

/// With more values than this, there are too many sets of them to list.
const LISTED_VALUES: usize = 12;

/// The values from `least` to `most`, which are below 64.
pub(super) fn span(least: i64, most: i64) -> Set {
    if least > most { 0 } else { (2 << most) - (1 << least) }
}

fn least(set: Set) -> i64 {
    set.trailing_zeros().into()
}

fn greatest(set: Set) -> i64 {
    63 - i64::from(set.leading_zeros())
}

/// The values above the least of `set`, and none if it is empty.
fn above_least(set: Set) -> Set {
    !(set ^ set.wrapping_sub(1))
}

/// The values below the greatest of `set`, and none if it is empty.
fn below_greatest(set: Set) -> Set {
    (1 << greatest(set | 1)) - 1
}

fn is_single(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

fn union(cells: &[Set]) -> Set {
    cells.iter().fold(0, |union, cell| union | cell)
}

pub(super) fn members(mut set: Set) -> impl Iterator<Item = i64> + Clone {
    std::iter::from_fn(move || {
        let value = (set != 0).then(|| least(set));
        set &= set.wrapping_sub(1);
        value
    })
}

fn all_meet(cells: &[Set], set: Set) -> bool {
    cells.iter().fold(true, |all, cell| all & (cell & set != 0))
}

fn keep(cells: &mut [Set], kept: &[Set]) {
    cells.iter_mut().zip(kept).for_each(|(cell, kept)| *cell &= kept);
}

impl Group<'_, Int> {
    fn all_values(self) -> Set {
        span(self.lowest(), self.highest())
    }

    fn sift(
        self,
        model: &mut Model,
        sift: impl Fn(&mut [Set]) -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) {
        model.require(Constraint::sieved(self.cells.iter().copied(), sift));
    }

    /// Has the rule stated as it is for a player, where its sets of values are too many. Says whether it was.
    fn is_stated_plainly(self, model: &mut Model) -> bool {
        let is_large = self.geometry().size() > LISTED_VALUES;
        if is_large {
            self.rule.propagated()(model, self);
        }
        is_large
    }
}

/// The sets of `values` that add up to `sum`.
fn sets_with_sum(values: Set, sum: i64) -> Vec<Set> {
    fn extend(set: Set, values: Set, spare: i64, sum: i64, sets: &mut Vec<Set>) {
        if (0..=spare).contains(&sum) && values == 0 {
            sets.push(set);
        } else if (0..=spare).contains(&sum) {
            let top = greatest(values);
            extend(set, values ^ 1 << top, spare - top, sum, sets);
            extend(set | 1 << top, values ^ 1 << top, spare - top, sum - top, sets);
        }
    }
    let mut sets = Vec::new();
    extend(0, values, members(values).sum(), sum, &mut sets);
    sets
}

/// Requires the values of two cells to be `related`.
pub(super) fn pair(
    model: &mut Model,
    cells: [Int; 2],
    related: impl Fn(i64, i64) -> bool + Send + Sync + RefUnwindSafe + 'static,
) {
    let sift = move |pair: &mut [Set]| {
        !is_single(pair[0]) || !is_single(pair[1]) || related(least(pair[0]), least(pair[1]))
    };
    model.require(Constraint::sieved(cells, sift));
}

/// The same for every two consecutive cells of the group.
pub(super) fn steps(
    model: &mut Model,
    group: Group<Int>,
    related: impl Fn(i64, i64) -> bool + Copy + Send + Sync + RefUnwindSafe + 'static,
) {
    group.cells.windows(2).for_each(|step| pair(model, [step[0], step[1]], related));
}

/// The ends differ by `gap` or more, and `inner` gives the values that the lesser and the greater leave to the rest.
pub(super) fn by_ends(
    model: &mut Model,
    group: Group<Int>,
    gap: i64,
    inner: impl Fn(i64, i64) -> Set + Send + Sync + RefUnwindSafe + 'static,
) {
    group.sift(model, move |cells| {
        let [first, middle @ .., last] = cells else { return true };
        let (mut firsts, mut lasts, mut middles) = (0, 0, 0);
        for a in members(*first) {
            for b in members(*last).filter(|b| (a - b).abs() >= gap) {
                let allowed = inner(a.min(b), a.max(b));
                if all_meet(middle, allowed) {
                    (firsts, lasts, middles) = (firsts | 1 << a, lasts | 1 << b, middles | allowed);
                }
            }
        }
        (*first, *last) = (firsts, lasts);
        middle.iter_mut().for_each(|cell| *cell &= middles);
        true
    });
}
