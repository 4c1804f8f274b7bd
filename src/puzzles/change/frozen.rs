//! Change as a model: one variable a pool, and two sums.
//!
//! Certificates hold this model, so its variables, its constraints and their order must never change.

use itertools::Itertools;

use super::{Change, Pool};
use crate::kit::family::Notation;
use crate::solver::model::{Int, Model, Objective, Sum};

pub(super) fn model(change: &Change) -> Model {
    state(change, |pool| pool.stock)
}

pub(super) fn state(change: &Change, stock: impl Fn(&Pool) -> u32) -> Model {
    let mut model = Model::default();
    let counts = select(&mut model, change, stock);
    model.is_descending = true;
    model.with_answer(counts)
}

/// Adds one selection to `model`, and returns its counts.
pub(super) fn select(model: &mut Model, change: &Change, stock: impl Fn(&Pool) -> u32) -> Vec<Int> {
    let count = |(index, pool)| {
        model.heading(|| {
            format!("the {} is from 0 to {}", change.variable_name(index), stock(pool))
        });
        model.variable(0..=stock(pool).into())
    };
    let counts = change.pools.iter().enumerate().map(count).collect_vec();
    let total =
        Sum::weighted(change.pools.iter().map(|pool| pool.value).zip(counts.iter().copied()));
    let items = Sum::of(counts.iter().copied());
    let question = &change.question;
    model.heading(|| match change.tolerance {
        0 => "the items add up to the target",
        _ => "the total is near enough to the target",
    });
    model.require(
        total.clone().within(change.target - change.tolerance..=change.target + change.tolerance),
    );
    let [fewest, most] = [*question.items.start(), *question.items.end()];
    model.heading(|| "the number of items is within its range");
    if change.pools.iter().all(|pool| pool.stock <= 1) {
        model.require(
            Sum::of(counts.iter().map(|count| count.is(1))).within(fewest.into()..=most.into()),
        );
    } else {
        model.require(items.clone().within(fewest.into()..=most.into()));
    }

    let closest = question.is_closest.then_some(Objective { sum: total, goal: change.target });
    let fewest = question.is_fewest.then_some(Objective { sum: items, goal: 0 });
    model.objectives = closest.into_iter().chain(fewest).collect();
    counts
}
