//! Sudoku as a model: one variable a cell, and all different in each house.
//!
//! Certificates hold this model, so its variables, its constraints and their order must never change.

use itertools::Itertools;

use super::{Sudoku, digits};
use crate::base::language::Language;
use crate::solver::model::{Constraint, Model};

/// Every cell has every digit, and clues are clauses.
pub(super) fn model(sudoku: &Sudoku) -> Model {
    let geometry = sudoku.geometry;
    let mut model = Model::default();
    let cell = |index| {
        model.heading(|| format!("{} has exactly one digit", sudoku.board().name(index)));
        model.variable(1..=geometry.size() as i64)
    };
    let cells = (0..sudoku.candidates.len()).map(cell).collect_vec();
    model.heading(|| "a cell keeps to its clue");
    for (index, (cell, &candidates)) in cells.iter().zip(&sudoku.candidates).enumerate() {
        if candidates != geometry.all_digits() {
            model.clue(
                sudoku.clue_name(index),
                Constraint::any(digits(candidates).map(|digit| cell.is(digit.into()))),
            );
        }
    }
    for (index, house) in geometry.houses().iter().enumerate() {
        model.heading(|| {
            format!(
                "the digits of {} are all different",
                geometry.house_in(index, Language::English)
            )
        });
        model.require(Constraint::all_different(house.iter().map(|&cell| cells[cell])));
    }
    for rule in &sudoku.rules {
        model.heading(|| format!("`{}`. {}", rule.name(), rule.kind.demand));
        rule.encode_frozen(&mut model, &cells);
    }
    model.with_answer(cells)
}
