//! Sudoku as a model: one variable a cell, and all different in each house.

use itertools::Itertools;

use super::implied::add_implied;
use super::reduce::reduce;
use super::{Sudoku, digits};
use crate::model::{Constraint, Int, Model};

/// Every cell has every digit, and clues are clauses. Certificates hold this model, so it must never change.
pub(super) fn encode(sudoku: &Sudoku) -> Model {
    let geometry = sudoku.geometry;
    let mut model = Model::default();
    let cells =
        (0..geometry.cells()).map(|_| model.variable(1..=geometry.size() as i64)).collect_vec();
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

/// Only what propagation leaves open. A settled cell's digit is already gone from its houses.
pub(super) fn tuned_model(sudoku: &Sudoku) -> Model {
    let candidates = reduce(sudoku).unwrap_or_else(|| vec![0]);
    let mut model = Model::default();
    // Settled cells share one variable, since most cells of most puzzles are settled.
    let one = model.variable(1..=1);
    let cell = |&set: &u32| match set.count_ones() {
        1 => one.plus(set.trailing_zeros().into()),
        _ => model.variable_among(digits(set).map(i64::from)),
    };
    let cells: Vec<Int> = candidates.iter().map(cell).collect();
    if candidates.iter().any(|set| set.count_ones() > 1) {
        for house in sudoku.geometry.houses() {
            model.require(Constraint::all_different(
                house
                    .iter()
                    .filter(|&&cell| !candidates[cell].is_power_of_two())
                    .map(|&cell| cells[cell]),
            ));
        }
    }
    if !sudoku.rules.is_empty() && cells.len() == sudoku.geometry.cells() {
        sudoku.rules.iter().for_each(|rule| rule.encode(&mut model, &cells));
        add_implied(sudoku, &mut model, &cells);
    }
    model.with_answer(cells)
}
