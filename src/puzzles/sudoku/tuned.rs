//! The model that is solved. No certificate holds it, so it may change in any release.

use super::implied::add_implied;
use super::reduce::reduce;
use super::{Sudoku, digits};
use crate::model::{Constraint, Int, Model};

/// Only what propagation leaves open. A settled cell's digit is already gone from its houses.
pub(super) fn model(sudoku: &Sudoku) -> Model {
    let is_reduced = sudoku.geometry.is_regular();
    let candidates = if is_reduced { reduce(sudoku) } else { Some(sudoku.candidates.clone()) };
    let candidates = candidates.unwrap_or_else(|| vec![0]);
    let mut model = Model::default();
    // Settled cells share one variable, since most cells of most puzzles are settled.
    let one = model.variable(1..=1);
    let cell = |&set: &u32| match set.count_ones() {
        1 => one.plus(set.trailing_zeros().into()),
        _ => model.variable_among(digits(set).map(i64::from)),
    };
    let cells: Vec<Int> = candidates.iter().map(cell).collect();
    if !is_reduced || candidates.iter().any(|set| set.count_ones() > 1) {
        for house in sudoku.geometry.houses() {
            model.require(Constraint::all_different(
                house
                    .iter()
                    .filter(|&&cell| !is_reduced || !candidates[cell].is_power_of_two())
                    .map(|&cell| cells[cell]),
            ));
        }
    }
    if !sudoku.rules.is_empty() && cells.len() == sudoku.candidates.len() {
        sudoku.rules.iter().for_each(|rule| rule.encode(&mut model, &cells));
        add_implied(sudoku, &mut model, &cells);
    }
    model.with_answer(cells)
}
