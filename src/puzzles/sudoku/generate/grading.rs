//! Bringing a puzzle within a range of ratings.

use std::ops::RangeInclusive;

use crate::budget::{Budget, Halt};
use crate::family::Difficulty;
use crate::puzzles::sudoku::human::rate_up_to;

/// Gives clues back, an orbit of `spare` at a time, while the puzzle is too hard. Says whether it ends within `range`.
pub(super) fn ease<'a>(
    range: &RangeInclusive<Difficulty>,
    candidates: &mut [u32],
    grid: &[u32],
    mut spare: impl Iterator<Item = &'a [usize]>,
    budget: Budget,
) -> Result<bool, Halt> {
    loop {
        if let Some(rating) = rate_up_to(*range.end(), candidates, grid, budget)? {
            return Ok(range.contains(&rating.difficulty));
        }
        let Some(orbit) = spare.find(|orbit| !candidates[orbit[0]].is_power_of_two()) else {
            return Ok(false);
        };
        orbit.iter().for_each(|&cell| candidates[cell] = 1 << (grid[cell] - 1));
    }
}
