//! Cages, whose digits differ.

use std::iter::repeat;

use itertools::Itertools;

use super::contents::{holds, occurrences};
use super::drawing::labelled_cage;
use super::sums::{add_up, can_add_up};
use super::{Group, Kind, Look, Scope, USUAL, frozen, sieves};
use crate::base::limits;
use crate::kit::deduction::Insight;
use crate::solver::model::{Constraint, Int, Model, Sum};

/// A Rellik cage lists the sets of values that reach its sum, and there are too many of more values.
const RELLIK_VALUES: usize = 16;

/// A killer cage, perhaps with a sum. A cell that is named twice counts twice in the sum.
pub(crate) const CAGE: Kind = Kind {
    keyword: "cage",
    iss_name: Some("Cage"),
    scope: Scope::Set,
    numbers: 0..=1,
    prepare: |rule| rule.needs_numbers("a sum", 0..=limits::SUDOKU_RULE_NUMBER),
    demand: "The digits in a cage differ, and add up to its number.",
    insight: |_, _, _| Insight::Combinations { may_repeat: false },
    allows: |group| {
        group.has_no_repeat() && group.rule.number().is_none_or(|sum| reaches(group, sum))
    },
    frozen: frozen::cage,
    propagated: Some(|model, group| {
        frozen::all_different(model, group);
        let weights = group.rule.weights.iter().map(|&weight| weight.into()).chain(repeat(1));
        group.rule.number().into_iter().for_each(|sum| add_up(model, group, weights.clone(), sum));
    }),
    look: Look::Area(|drawing, group| {
        labelled_cage(drawing, group, &group.rule.numbers.iter().join(""))
    }),
    ..USUAL
};

pub(crate) const RELLIK_CAGE: Kind = Kind {
    keyword: "rellik-cage",
    iss_name: Some("RellikCage"),
    scope: Scope::Set,
    numbers: 1..=1,
    prepare: |rule| {
        rule.needs(rule.geometry().size() <= RELLIK_VALUES, "a grid of at most 16 values")?;
        rule.needs_numbers("a sum", 1..=limits::SUDOKU_RULE_NUMBER)
    },
    demand: "The digits in a cage marked ≠ differ, and no selection of them adds up to its number.",
    allows: |group| {
        let reaches = |selection: Vec<i64>| selection.iter().sum::<i64>() == group.clue();
        group.has_no_repeat() && !group.filled().powerset().any(reaches)
    },
    frozen: forbid_selections,
    sieved: Some(|model, group| {
        // Bit `n` of the fold is set if a selection adds up to `n`.
        let totals = |set| sieves::members(set).fold(1u128, |totals, it| totals | totals << it);
        sieves::among_sets(model, group, |set| totals(set) >> group.clue().min(127) & 1 == 0)
    }),
    look: Look::Area(|drawing, group| labelled_cage(drawing, group, &format!("≠{}", group.clue()))),
    ..USUAL
};

pub(crate) const EQUALITY_CAGE: Kind = Kind {
    keyword: "equality-cage",
    iss_name: Some("EqualityCage"),
    scope: Scope::Set,
    demand: "The digits in a cage marked = differ, and as many are odd as even, and low as high; the middle digit is neither, and is not allowed.",
    allows: |group| {
        let (middle, half) = (group.lowest() + group.highest(), group.cells.len() / 2);
        let count =
            |test: &dyn Fn(&i64) -> bool| group.cells.iter().flatten().filter(|v| test(v)).count();
        group.has_no_repeat()
            && group.cells.len() % 2 == 0
            && count(&|value| 2 * value == middle) == 0
            && [true, false].into_iter().all(|side| {
                count(&|value| (value % 2 == 0) == side) <= half
                    && count(&|value| (2 * value < middle) == side) <= half
            })
    },
    frozen: balance,
    sieved: Some(|model, group| {
        let (half, size) = (group.geometry().size() as i64 / 2, group.cells.len() as u32);
        let low = sieves::span(group.lowest(), group.lowest() + half - 1);
        let high = sieves::span(group.highest() - half + 1, group.highest());
        let classes = [low, high, sieves::Set::MAX / 3];
        sieves::among_sets(model, group, |set| {
            classes.iter().all(|class| 2 * (set & class).count_ones() == size)
        })
    }),
    look: Look::Area(|drawing, group| labelled_cage(drawing, group, "=")),
    ..USUAL
};

fn reaches(group: Group<Option<i64>>, sum: i64) -> bool {
    if !group.rule.weights.is_empty() {
        return can_add_up(group, group.rule.weights.iter().map(|&weight| weight.into()), sum);
    }
    let unused = group.values().filter(|&value| !group.cells.contains(&Some(value)));
    let (so_far, open) = (group.filled().sum::<i64>(), group.empty_cells());
    let least = so_far + unused.clone().take(open).sum::<i64>();
    (least..=so_far + unused.rev().take(open).sum::<i64>()).contains(&sum)
}

fn forbid_selections(model: &mut Model, group: Group<Int>) {
    frozen::all_different(model, group);
    let present = (1..=group.highest()).map(|value| (value, holds(model, group.cells, value)));
    let selections = present.collect_vec().into_iter().powerset();
    for selection in selections.take_while(|selection| selection.len() <= group.cells.len()) {
        if selection.iter().map(|member| member.0).sum::<i64>() == group.clue() {
            model.require(Constraint::any(selection.iter().map(|member| !member.1)));
        }
    }
}

fn balance(model: &mut Model, group: Group<Int>) {
    frozen::all_different(model, group);
    let (values, half) = (group.values().collect_vec(), group.geometry().size() / 2);
    let (even, odd): (Vec<i64>, Vec<i64>) = values.iter().partition(|&value| value % 2 == 0);
    for class in [&even[..], &odd, &values[..half], &values[values.len() - half..]] {
        let members = Sum::of(class.iter().map(|&value| occurrences(group.cells, value)));
        model.require((members * 2).equals(group.cells.len() as i64));
    }
}
