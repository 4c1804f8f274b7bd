//! A board as a certificate stores it. Later releases must read this form, so fields are only ever added.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Queens, Square};
use crate::base::error::{Result, bail};
use crate::kit::family::{Puzzle, from_stored, to_stored};

/// Everything counts from 0.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    size: usize,
    placed: BTreeSet<Square>,
    blocked: BTreeSet<Square>,
    excluded_sums: BTreeSet<usize>,
    excluded_differences: BTreeSet<usize>,
    up_to_symmetry: bool,
}

pub(super) fn store(queens: &Queens) -> String {
    let Queens { size, placed, blocked, excluded_sums, excluded_differences, .. } = queens.clone();
    let up_to_symmetry = queens.is_up_to_symmetry;
    to_stored(&Stored {
        size,
        placed,
        blocked,
        excluded_sums,
        excluded_differences,
        up_to_symmetry,
    })
}

pub(crate) fn restore(text: &str) -> Result<Box<dyn Puzzle>> {
    let Stored { size, placed, blocked, excluded_sums, excluded_differences, up_to_symmetry } =
        from_stored(text)?;
    if placed.iter().chain(&blocked).any(|&(row, column)| row.max(column) >= size) {
        bail!("a square is off the board");
    }
    let queens =
        Queens { placed, blocked, excluded_sums, excluded_differences, ..Queens::empty(size)? };
    Ok(Box::new(if up_to_symmetry { queens.up_to_symmetry()? } else { queens }))
}
