//! A board as a certificate stores it. Later releases must read this form, so fields are only ever added.

use serde::{Deserialize, Serialize};

use super::{Queens, Square};
use crate::error::{Result, bail};
use crate::family::{Puzzle, from_stored, to_stored};

/// Everything counts from 0.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    size: usize,
    placed: Vec<Square>,
    blocked: Vec<Square>,
    excluded_sums: Vec<usize>,
    excluded_differences: Vec<usize>,
    up_to_symmetry: bool,
}

pub(super) fn store(queens: &Queens) -> String {
    to_stored(&Stored {
        size: queens.size,
        placed: queens.placed.iter().copied().collect(),
        blocked: queens.blocked.iter().copied().collect(),
        excluded_sums: queens.excluded_sums.iter().copied().collect(),
        excluded_differences: queens.excluded_differences.iter().copied().collect(),
        up_to_symmetry: queens.is_up_to_symmetry,
    })
}

pub(crate) fn restore(text: &str) -> Result<Box<dyn Puzzle>> {
    let stored: Stored = from_stored(text)?;
    if stored
        .placed
        .iter()
        .chain(&stored.blocked)
        .any(|&(row, column)| row.max(column) >= stored.size)
    {
        bail!("a square is off the board");
    }
    let queens = Queens {
        placed: stored.placed.into_iter().collect(),
        blocked: stored.blocked.into_iter().collect(),
        excluded_sums: stored.excluded_sums.into_iter().collect(),
        excluded_differences: stored.excluded_differences.into_iter().collect(),
        ..Queens::empty(stored.size)?
    };
    Ok(Box::new(if stored.up_to_symmetry { queens.up_to_symmetry()? } else { queens }))
}
