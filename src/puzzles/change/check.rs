//! The rules of change, applied to a selection.

use super::{Change, items};
use crate::base::text::counted;

pub(super) fn check(change: &Change, solution: &[u32]) -> Result<(), String> {
    if solution.len() != change.pools.len() {
        return Err(format!(
            "the answer has {}, but the table has {}",
            counted(solution.len(), "row"),
            change.pools.len()
        ));
    }
    if let Some((pool, taken)) =
        change.pools.iter().zip(solution).find(|(pool, taken)| **taken > pool.stock)
    {
        return Err(format!(
            "it takes {taken} of {}, but the stock is {}",
            change.amount(pool.value),
            pool.stock
        ));
    }
    let (taken, allowed) = (items(solution), &change.question.items);
    if taken < *allowed.start() {
        return Err(format!(
            "it takes {}, and must take at least {}",
            counted(taken, "item"),
            allowed.start()
        ));
    } else if taken > *allowed.end() {
        return Err(format!(
            "it takes {}, and may take at most {}",
            counted(taken, "item"),
            allowed.end()
        ));
    }
    let total = change.total(solution);
    if (total - change.target).abs() > change.tolerance {
        return Err(format!(
            "its total is {}, which is {}",
            change.amount(total),
            change.miss(total)
        ));
    }
    Ok(())
}

pub(super) fn shortfall(change: &Change, answer: &[u32], best: &[u32]) -> Option<String> {
    let [total, nearest] = [answer, best].map(|solution| change.total(solution));
    if change.question.is_closest && total.abs_diff(change.target) > nearest.abs_diff(change.target)
    {
        Some(format!(
            "its total is {}, but {} is closer",
            change.amount(total),
            change.amount(nearest)
        ))
    } else if change.question.is_fewest && items(answer) > items(best) {
        Some(format!("it takes {}, but {} will do", counted(items(answer), "item"), items(best)))
    } else {
        None
    }
}
