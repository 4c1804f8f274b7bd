//! A table and its question as a certificate stores them. Later releases must read this form, so fields are only ever added.

use serde::{Deserialize, Serialize};

use super::{Change, Decimal, Question, Row};
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::kit::family::{Puzzle, from_stored, to_stored};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    rows: Vec<StoredRow>,
    target: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    further_targets: Vec<Decimal>,
    tolerance: Option<String>,
    least_items: u64,
    most_items: Option<u64>,
    closest: bool,
    fewest: bool,
    /// Where equal values are pooled: the order in which each pool's rows, from 0, are used up.
    pools: Option<Vec<Vec<usize>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRow {
    name: Option<String>,
    value: String,
    stock: u32,
}

pub(super) fn store(change: &Change) -> String {
    let question = &change.question;
    to_stored(&Stored {
        rows: change
            .rows
            .iter()
            .map(|row| StoredRow {
                name: row.name.clone(),
                value: row.value.to_string(),
                stock: row.stock,
            })
            .collect(),
        target: question.target.to_string(),
        further_targets: question.further_targets.clone(),
        tolerance: question.tolerance.map(|tolerance| tolerance.to_string()),
        least_items: *question.items.start(),
        most_items: Some(*question.items.end()).filter(|&most| most < u64::MAX),
        closest: question.is_closest,
        fewest: question.is_fewest,
        pools: question
            .pools_equal_values
            .then(|| change.pools.iter().map(|pool| pool.rows.clone()).collect()),
    })
}

pub(crate) fn restore(text: &str) -> Result<Box<dyn Puzzle>> {
    let stored: Stored = from_stored(text)?;
    let tolerance = stored.tolerance.as_deref().map(decimal).transpose()?;
    let is_beyond_limits = stored.rows.len() > limits::TABLE_ROWS
        || stored.rows.iter().any(|row| row.stock > limits::STOCK);
    if is_beyond_limits
        || stored.least_items == 0
        || tolerance.is_some_and(|tolerance| tolerance.units < 0)
    {
        bail!("its rows, stocks, items or tolerance are out of range");
    }
    let row = |(line, row): (usize, StoredRow)| {
        Ok(Row { name: row.name, value: decimal(&row.value)?, stock: row.stock, line })
    };
    let question = Question {
        further_targets: stored.further_targets,
        tolerance,
        items: stored.least_items..=stored.most_items.unwrap_or(u64::MAX),
        is_closest: stored.closest,
        is_fewest: stored.fewest,
        pools_equal_values: stored.pools.is_some(),
        ..Question::exactly(decimal(&stored.target)?)
    };
    let mut change =
        Change::new((1..).zip(stored.rows).map(row).collect::<Result<_>>()?, question)?;
    for (pool, rows) in change.pools.iter_mut().zip(stored.pools.into_iter().flatten()) {
        if !itertools::equal(itertools::sorted(&rows), &pool.rows) {
            bail!("its pools are not the rows of equal value");
        }
        pool.rows = rows;
    }
    change.into_puzzle()
}

fn decimal(text: &str) -> Result<Decimal> {
    text.to_owned().try_into()
}
