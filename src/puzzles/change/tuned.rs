//! The model that is solved. No certificate holds it, so it may change in any release.

use super::frozen::state;
use super::{Change, Pool};
use crate::solver::model::Model;

/// Cuts each stock to what could be taken without passing the target for good.
pub(super) fn model(change: &Change) -> Model {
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
