//! The models that are solved. No certificate holds them, so they may change in any release.

use super::implied::{add_implied, hidden_windows};
use super::reduce::reduce;
use super::{Sudoku, digits};
use crate::base::error::Result;
use crate::solver::model::{Constraint, Int, Model};
use crate::solver::propagation::PropagatingEngine;

/// For SAT: only what propagation leaves open. A settled cell's digit is already gone from its houses.
pub(super) fn model(sudoku: &Sudoku) -> Model {
    let is_reduced = sudoku.geometry.is_regular();
    let candidates = if is_reduced { reduce(sudoku) } else { Some(sudoku.candidates.clone()) };
    let candidates = candidates.unwrap_or_else(|| vec![0]);
    let mut model = Model::default();
    let is_plain = |&set: &u32| set.is_power_of_two() || set == sudoku.geometry.all_digits();
    // Pencil marks can make even a 9x9 take a minute.
    model.is_brief = sudoku.geometry.size() <= 9
        && !sudoku.is_variant()
        && sudoku.candidates.iter().all(is_plain);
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

pub(super) fn propagating_engine(sudoku: &Sudoku) -> Result<PropagatingEngine> {
    PropagatingEngine::new(plain_model(sudoku))
}

/// For the propagating engine, which settles cells and finds implied sums itself.
pub(super) fn plain_model(sudoku: &Sudoku) -> Model {
    let mut model = Model::default();
    let cell = |&set: &u32| match (set.trailing_zeros() + 1, u32::BITS - set.leading_zeros()) {
        // A range takes no memory of its own.
        (least, most) if least + set.count_ones() == most + 1 => {
            model.variable(least.into()..=most.into())
        }
        _ => model.variable_among(digits(set).map(i64::from)),
    };
    let cells: Vec<Int> = sudoku.candidates.iter().map(cell).collect();
    for house in sudoku.geometry.houses().iter().chain(&hidden_windows(sudoku)) {
        model.require(Constraint::all_different(house.iter().map(|&cell| cells[cell])));
    }
    sudoku.rules.iter().for_each(|rule| rule.encode_sieved(&mut model, &cells));
    model.with_answer(cells)
}
