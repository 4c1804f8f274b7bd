//! The model that is solved. No certificate holds it, so it may change in any release.

use std::collections::HashSet;

use itertools::Itertools;

use super::frozen::{CLAUSES_PER_SQUARE, state};
use super::{Queens, Square};
use crate::base::error::Result;
use crate::solver::model::Model;

/// A solution and its mirror image differ within two rows, or two of its queens would attack each other.
const ROWS_THAT_DECIDE_A_REFLECTION: usize = 2;

/// Leaves out the rows, columns and diagonals that placed queens have taken.
pub(super) fn model(queens: &Queens) -> Result<Model> {
    let size = queens.size;
    Model::check_size(
        (size.saturating_sub(queens.placed.len()) as u64).pow(2) * CLAUSES_PER_SQUARE,
    )?;
    let lines = |(row, column): Square| [(0, column), (1, row + column), (2, row + size - column)];
    let taken: HashSet<_> = queens.placed.iter().copied().flat_map(lines).collect();
    let free_columns = (0..size).filter(|&column| !taken.contains(&(0, column))).collect_vec();
    Ok(state(queens, ROWS_THAT_DECIDE_A_REFLECTION, |row| {
        let is_safe = |&column: &usize| {
            taken.is_empty() || !lines((row, column)).iter().any(|line| taken.contains(line))
        };
        let mut columns = match queens.placed.range((row, 0)..(row + 1, 0)).next() {
            Some(&(_, column)) => vec![column],
            None => free_columns.iter().copied().filter(is_safe).collect(),
        };
        columns.retain(|&column| !queens.is_closed((row, column)));
        columns
    }))
}
