//! N-queens as a model: one variable a row, which is its queen's column.
//!
//! Certificates hold this model, so its variables, its constraints and their order must never change.

use itertools::{Itertools, iproduct};

use super::{Queens, Square};
use crate::base::error::Result;
use crate::base::text::cell_name;
use crate::solver::model::{Bool, Constraint, Int, Model};

/// A square is in four at-most-one constraints, which cost it two clauses each and a little more.
pub(super) const CLAUSES_PER_SQUARE: u64 = 9;

pub(super) fn model(queens: &Queens) -> Result<Model> {
    Model::check_size((queens.size as u64).pow(2) * CLAUSES_PER_SQUARE)?;
    Ok(state(queens, queens.size, |row| {
        (0..queens.size).filter(|&column| !queens.is_closed((row, column))).collect()
    }))
}

pub(super) fn state(
    queens: &Queens,
    reflected_rows: usize,
    open_columns: impl Fn(usize) -> Vec<usize>,
) -> Model {
    let mut model = Model::default();
    let queen = |row| {
        model.heading(|| format!("row {} has exactly one queen", row + 1));
        model.variable_among(open_columns(row).into_iter().map(|column| column as i64 + 1))
    };
    let columns = (0..queens.size).map(queen).collect_vec();
    for &(row, column) in &queens.placed {
        model.heading(|| format!("a queen is placed at {}", cell_name(row, column)));
        model.require(columns[row].is(column as i64 + 1));
    }
    for (slope, rule) in [
        (0, "each column has exactly one queen"),
        (1, "no two queens share a rising diagonal"),
        (-1, "no two queens share a falling diagonal"),
    ] {
        model.heading(|| rule);
        model.require(Constraint::all_different(
            (0..).zip(&columns).map(|(row, column)| column.plus(slope * row)),
        ));
    }
    if queens.is_up_to_symmetry {
        model.heading(|| "the board comes no later than its rotations and mirror images");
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
