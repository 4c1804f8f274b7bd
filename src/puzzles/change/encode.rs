//! Change as a model: one variable a pool, and two sums.

use itertools::Itertools;

use super::{Change, Pool};
use crate::model::{Model, Term};
use crate::search::{Objective, Statement};

pub(super) fn encode(change: &Change) -> Statement {
    state(change, |pool| pool.stock)
}

/// Cuts each stock to what could be taken without passing the target for good.
pub(super) fn encode_reduced(change: &Change) -> Statement {
    let all_of = |pool: &Pool| pool.value * i128::from(pool.stock);
    let refunds: i128 = change.pools.iter().map(all_of).filter(|&all| all < 0).sum();
    let charges: i128 = change.pools.iter().map(all_of).filter(|&all| all > 0).sum();
    let highest = change.target.saturating_add(change.tolerance).saturating_sub(refunds);
    let lowest = change.target.saturating_sub(change.tolerance).saturating_sub(charges);
    state(change, |pool| {
        let room = if pool.value > 0 { highest } else { lowest };
        let fitting = room
            .checked_div(pool.value)
            .unwrap_or(i128::MAX)
            .min((*change.question.items.end()).into());
        fitting.clamp(0, pool.stock.into()) as u32
    })
}

fn state(change: &Change, stock: impl Fn(&Pool) -> u32) -> Statement {
    let mut model = Model::default();
    let counts = change.pools.iter().map(|pool| model.int(0..=stock(pool).into())).collect_vec();
    let total: Vec<Term> =
        change.pools.iter().zip(&counts).map(|(pool, &count)| (pool.value, count)).collect();
    let items: Vec<Term> = counts.iter().map(|&count| (1, count)).collect();
    let question = &change.question;
    model
        .linear(total.clone(), change.target - change.tolerance..=change.target + change.tolerance);
    let [fewest, most] = [*question.items.start(), *question.items.end()];
    if change.pools.iter().all(|pool| pool.stock <= 1) {
        let [fewest, most] =
            [fewest, most].map(|items| usize::try_from(items).unwrap_or(usize::MAX));
        model.cardinality(counts.iter().map(|count| count.is(1)), fewest..=most);
    } else {
        model.linear(items.clone(), fewest.into()..=most.into());
    }

    let closest = question.is_closest.then_some(Objective { terms: total, goal: change.target });
    let fewest = question.is_fewest.then_some(Objective { terms: items, goal: 0 });
    Statement {
        model,
        answer: counts,
        objectives: closest.into_iter().chain(fewest).collect(),
        is_descending: true,
    }
}
