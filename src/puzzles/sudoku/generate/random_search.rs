//! A quick randomised search for any solution, with a bound on its work. varisat still confirms every
//! generated puzzle.

use rand::seq::SliceRandom;

use crate::kit::family::Random;
use crate::puzzles::sudoku::native::Native;
use crate::puzzles::sudoku::reduce::reduce;
use crate::puzzles::sudoku::{Alphabet, Geometry, Sudoku, digits};
use crate::solver::search::Solution;

/// The search ran out of guesses.
pub(super) struct GaveUp;

/// Tries digits in a random order. `guesses` counts work rather than time, so that a seed always gives the same.
pub(super) fn any_solution(
    geometry: Geometry,
    candidates: Vec<u32>,
    guesses: &mut u32,
    random: &mut Random,
) -> Result<Option<Solution>, GaveUp> {
    let Some(candidates) = narrow(geometry, candidates) else {
        return Ok(None);
    };
    let open = (0..candidates.len()).filter(|&cell| !candidates[cell].is_power_of_two());
    let Some(cell) = open.min_by_key(|&cell| candidates[cell].count_ones()) else {
        return Ok(Some(candidates.into_iter().flat_map(digits).collect()));
    };
    let mut options: Vec<u32> = digits(candidates[cell]).collect();
    options.shuffle(random);
    for digit in options {
        *guesses = guesses.checked_sub(1).ok_or(GaveUp)?;
        let mut narrowed = candidates.clone();
        narrowed[cell] = 1 << (digit - 1);
        if let Some(solution) = any_solution(geometry, narrowed, guesses, random)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

fn narrow(geometry: Geometry, candidates: Vec<u32>) -> Option<Vec<u32>> {
    match Native::new(geometry, &candidates) {
        Some(native) => native.narrow().map(Vec::from),
        None => reduce(&Sudoku::new(geometry, candidates, Alphabet::Numbers)),
    }
}
