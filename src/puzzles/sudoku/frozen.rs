//! Sudoku as a model: one variable a cell, and all different in each house.
//!
//! Certificates hold this model, so its variables, its constraints and their order must never change.

use itertools::Itertools;

use super::{Sudoku, digits};
use crate::solver::model::{Constraint, Model};

/// Every cell has every digit, and clues are clauses.
pub(super) fn model(sudoku: &Sudoku) -> Model {
    let geometry = sudoku.geometry;
    let mut model = Model::default();
    let cells =
        sudoku.candidates.iter().map(|_| model.variable(1..=geometry.size() as i64)).collect_vec();
    for (index, (cell, &candidates)) in cells.iter().zip(&sudoku.candidates).enumerate() {
        if candidates != geometry.all_digits() {
            model.clue(
                sudoku.clue_name(index),
                Constraint::any(digits(candidates).map(|digit| cell.is(digit.into()))),
            );
        }
    }
    for house in geometry.houses() {
        model.require(Constraint::all_different(house.iter().map(|&cell| cells[cell])));
    }
    sudoku.rules.iter().for_each(|rule| rule.encode_frozen(&mut model, &cells));
    model.with_answer(cells)
}
