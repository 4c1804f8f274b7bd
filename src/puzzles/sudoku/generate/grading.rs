//! Bringing a puzzle within a range of ratings.

use std::ops::RangeInclusive;

use crate::budget::{Budget, Halt};
use crate::deduction::Difficulty;
use crate::puzzles::sudoku::human::rate_up_to;

/// Puts clues back, one orbit of `restorable` at a time, while the puzzle is too hard. Returns whether
/// its rating ends up within `range`.
pub(super) fn add_clues_until_rated<'a>(
    range: &RangeInclusive<Difficulty>,
    candidates: &mut [u32],
    grid: &[u32],
    mut restorable: impl Iterator<Item = &'a [usize]>,
    budget: Budget,
) -> Result<bool, Halt> {
    loop {
        if let Some(rating) = rate_up_to(*range.end(), candidates, grid, budget)? {
            return Ok(range.contains(&rating.difficulty));
        }
        let Some(orbit) = restorable.find(|orbit| !candidates[orbit[0]].is_power_of_two()) else {
            return Ok(false);
        };
        orbit.iter().for_each(|&cell| candidates[cell] = 1 << (grid[cell] - 1));
    }
}
