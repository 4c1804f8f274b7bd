//! N-queens as a model: one variable a row, which is its queen's column.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use super::{Queens, Square};
use crate::error::Result;
use crate::model::{Bool, Constraint, Int, Model};

/// A square is in four at-most-one constraints, which cost it two clauses each and a little more.
const CLAUSES_PER_SQUARE: u64 = 9;
/// A solution and its mirror image differ within two rows, or two of its queens would attack each other.
const ROWS_THAT_DECIDE_A_REFLECTION: usize = 2;

/// Certificates hold this model, so its variables, its constraints and their order must never change.
pub(super) fn encode(queens: &Queens) -> Result<Model> {
    Model::check_size((queens.size as u64).pow(2) * CLAUSES_PER_SQUARE)?;
    Ok(state(queens, queens.size, |row| {
        (0..queens.size).filter(|&column| !queens.is_closed((row, column))).collect()
    }))
}

/// Leaves out the rows, columns and diagonals that placed queens have taken.
pub(super) fn tuned_model(queens: &Queens) -> Result<Model> {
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

fn state(
    queens: &Queens,
    reflected_rows: usize,
    open_columns: impl Fn(usize) -> Vec<usize>,
) -> Model {
    let mut model = Model::default();
    let queen =
        |row| model.variable_among(open_columns(row).into_iter().map(|column| column as i64 + 1));
    let columns = (0..queens.size).map(queen).collect_vec();
    for &(row, column) in &queens.placed {
        model.require(columns[row].is(column as i64 + 1));
    }
    for slope in [0, 1, -1] {
        model.require(Constraint::all_different(
            (0..).zip(&columns).map(|(row, column)| column.plus(slope * row)),
        ));
    }
    if queens.is_up_to_symmetry {
        break_symmetry(&mut model, &columns, reflected_rows);
    }
    model.with_answer(columns)
}

/// Requires the board to come no later than any of its seven images. Reflections are compared in the first `reflected_rows`.
fn break_symmetry(model: &mut Model, columns: &[Int], reflected_rows: usize) {
    let size = columns.len();
    let has_queen = |(row, column): Square| -> Bool { columns[row].is(column as i64 + 1) };
    let flip = |index: usize, is_flipped: bool| if is_flipped { size - 1 - index } else { index };
    for (transposes, flips_rows, flips_columns) in
        iproduct!([false, true], [false, true], [false, true]).skip(1)
    {
        let mut equal_so_far = model.variable(0..=1).is(1);
        model.require(equal_so_far);
        let is_reflection = transposes ^ flips_rows ^ flips_columns;
        let rows = if is_reflection { reflected_rows.min(size) } else { size };
        for (row, column) in iproduct!(0..rows, 0..size) {
            let (from_row, from_column) = if transposes { (column, row) } else { (row, column) };
            let own = has_queen((row, column));
            let image = has_queen((flip(from_row, flips_rows), flip(from_column, flips_columns)));
            let still_equal = model.variable(0..=1).is(1);
            // At the first square where they differ, the earlier board has the queen.
            model.require(Constraint::any([!equal_so_far, own, !image]));
            model.require(Constraint::any([!equal_so_far, own, still_equal]));
            model.require(Constraint::any([!equal_so_far, !image, still_equal]));
            equal_so_far = still_equal;
        }
    }
}
