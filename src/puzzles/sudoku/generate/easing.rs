//! Puts clues back until a puzzle is within a range of ratings.

use std::ops::RangeInclusive;

use crate::base::budget::{Budget, Halt};
use crate::kit::deduction::Difficulty;
use crate::kit::family::grading::rated_within;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::human::rate_up_to;

/// Puts clues back, one orbit of `restorable` at a time, while the puzzle is too hard. Returns whether
/// its rating ends up within `range`.
pub(super) fn add_clues_until_rated(
    range: &RangeInclusive<Difficulty>,
    puzzle: &mut Sudoku,
    grid: &[u32],
    restorable: &[&[usize]],
    budget: Budget,
) -> Result<bool, Halt> {
    let restore = |puzzle: &mut Sudoku, is_wanted: &dyn Fn(usize) -> bool| {
        let is_hole = |cell: usize| !puzzle.candidates[cell].is_power_of_two();
        let orbit = restorable
            .iter()
            .find(|orbit| is_hole(orbit[0]) && orbit.iter().any(|&it| is_wanted(it)));
        orbit
            .iter()
            .flat_map(|orbit| orbit.iter())
            .for_each(|&cell| puzzle.candidates[cell] = 1 << (grid[cell] - 1));
        orbit.is_some()
    };
    if !puzzle.is_classic() {
        let ease =
            |puzzle: &mut Sudoku, open: &[usize]| restore(puzzle, &|cell| open.contains(&cell));
        return Ok(rated_within(range, puzzle, grid, budget, ease)?.is_some());
    }
    loop {
        if let Some(rating) = rate_up_to(*range.end(), &puzzle.candidates, grid, budget)? {
            return Ok(range.contains(&rating.difficulty));
        } else if !restore(puzzle, &|_| true) {
            return Ok(false);
        }
    }
}
