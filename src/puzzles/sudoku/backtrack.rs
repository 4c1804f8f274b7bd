//! The reference solver. It fills a forced cell if there is one, and otherwise tries each digit in the
//! first empty cell. Forced moves do not change the order of the solutions.

use super::{Sudoku, digits};
use crate::base::budget::Halt;
use crate::solver::search::Visit;

/// Is called at each step, and ends the search by returning a [`Halt`].
type Step<'a> = &'a dyn Fn() -> Result<(), Halt>;

pub(super) fn backtrack(sudoku: &Sudoku, step: Step, visit: Visit) -> Result<(), Halt> {
    let grid = &mut vec![0; sudoku.candidates.len()];
    // A rule without cells is never tested on the way.
    if sudoku
        .rules
        .iter()
        .any(|rule| rule.groups.iter().any(Vec::is_empty) && !rule.allows(&[], grid))
    {
        return Ok(());
    }
    extend(sudoku, &sudoku.candidates, grid, step, visit)
}

/// `allowed` holds the digits that each cell may still take, and `grid` has 0 for an empty cell.
fn extend(
    sudoku: &Sudoku,
    allowed: &[u32],
    grid: &mut [u32],
    step: Step,
    visit: Visit,
) -> Result<(), Halt> {
    step()?;
    let Some((cell, options)) = next_cell(sudoku, allowed, grid) else { return visit(grid) };
    for digit in digits(options) {
        let mut allowed = allowed.to_vec();
        sudoku.geometry.peers(cell).for_each(|peer| allowed[peer] &= !(1 << (digit - 1)));
        allowed[cell] = 1 << (digit - 1);
        grid[cell] = digit;
        if obeys_variant_rules(sudoku, cell, grid, &mut allowed) {
            extend(sudoku, &allowed, grid, step, visit)?;
        }
    }
    grid[cell] = 0;
    Ok(())
}

/// Tests the rules on `cell`, which was just filled, and drops the digits that they now forbid.
fn obeys_variant_rules(
    sudoku: &Sudoku,
    cell: usize,
    grid: &mut [u32],
    allowed: &mut [u32],
) -> bool {
    for rule in &sudoku.rules {
        for group in rule.groups.iter().filter(|group| group.contains(&cell)) {
            if !rule.allows(group, grid) {
                return false;
            }
            for &other in group {
                for digit in digits(if grid[other] == 0 { allowed[other] } else { 0 }) {
                    grid[other] = digit;
                    allowed[other] &= !(u32::from(!rule.allows(group, grid)) << (digit - 1));
                    grid[other] = 0;
                }
            }
        }
    }
    true
}

/// The cell to fill next and the digits to try there, or `None` when the grid is full.
fn next_cell(sudoku: &Sudoku, allowed: &[u32], grid: &[u32]) -> Option<(usize, u32)> {
    let mut empty = (0..grid.len()).filter(|&cell| grid[cell] == 0);
    let first = empty.clone().next()?;
    if let Some(cell) = empty.find(|&cell| allowed[cell].count_ones() <= 1) {
        return Some((cell, allowed[cell]));
    }
    for house in
        sudoku.geometry.houses().iter().filter(|house| house.len() == sudoku.geometry.size())
    {
        let (once, twice) = house.iter().fold((0, 0), |(once, twice), &cell| {
            (once | allowed[cell], twice | once & allowed[cell])
        });
        if once != sudoku.geometry.all_digits() {
            return Some((first, 0));
        }
        // A digit with one place left in this house.
        if let Some(&cell) =
            house.iter().find(|&&cell| grid[cell] == 0 && allowed[cell] & !twice != 0)
        {
            return Some((cell, allowed[cell] & !twice));
        }
    }
    Some((first, allowed[first]))
}
