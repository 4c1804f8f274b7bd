//! Puts clues back until a puzzle is within a range of ratings.

use std::ops::RangeInclusive;

use crate::base::budget::{Budget, Halt};
use crate::kit::deduction::{Difficulty, Rating};
use crate::kit::family::grading::rating_by_rules;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::human::rate_up_to;

/// The rating of a unique puzzle, or if that is above `ceiling`, the cells that are open when it gets too hard.
pub(super) fn rating_up_to(
    ceiling: Difficulty,
    puzzle: &Sudoku,
    solution: &[u32],
    budget: Budget,
) -> Result<Result<Rating, Vec<usize>>, Halt> {
    let holes = || (0..solution.len()).filter(|&cell| puzzle.clue(cell).is_none()).collect();
    if puzzle.is_classic() {
        return Ok(rate_up_to(ceiling, &puzzle.candidates, solution, budget)?.ok_or_else(holes));
    }
    let rating = rating_by_rules(ceiling, puzzle, solution, budget)?;
    Ok(rating.map_err(|open| if open.is_empty() { holes() } else { open }))
}

/// Puts clues back, one orbit of `restorable` at a time, while the puzzle is too hard. Returns whether
/// its rating ends up within `range`.
pub(super) fn add_clues_until_rated(
    range: &RangeInclusive<Difficulty>,
    puzzle: &mut Sudoku,
    grid: &[u32],
    restorable: &[&[usize]],
    budget: Budget,
) -> Result<bool, Halt> {
    let restore = |puzzle: &mut Sudoku, open: &[usize]| {
        let is_hole = |cell: usize| !puzzle.candidates[cell].is_power_of_two();
        let orbit = restorable
            .iter()
            .find(|orbit| is_hole(orbit[0]) && orbit.iter().any(|it| open.contains(it)));
        orbit
            .iter()
            .flat_map(|orbit| orbit.iter())
            .for_each(|&cell| puzzle.candidates[cell] = 1 << (grid[cell] - 1));
        orbit.is_some()
    };
    loop {
        match rating_up_to(*range.end(), puzzle, grid, budget)? {
            Ok(rating) => return Ok(range.contains(&rating.difficulty)),
            Err(open) if restore(puzzle, &open) => {}
            Err(_) => return Ok(false),
        }
    }
}
