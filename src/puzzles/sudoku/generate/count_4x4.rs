//! Counts the 4x4 puzzles that meet a request. There are so few that a run can ask for more than exist.

use super::request::Request;
use crate::base::budget::Budget;
use crate::kit::family::Solvable;
use crate::puzzles::sudoku::Sudoku;

const CELLS: usize = 16;
const RELABELLINGS: f64 = 24.0;

/// A pattern is a set of clue cells, as bits.
pub(super) fn count_puzzles(request: &Request) -> u64 {
    let mut grids = Vec::new();
    let _ = Sudoku::empty(request.geometry).backtrack(Budget::default(), &mut |grid| {
        grids.push(grid.to_vec());
        Ok(())
    });
    let is_allowed = |&pattern: &usize| {
        let is_clue = |cell: usize| pattern >> cell & 1 == 1;
        request.holes.contains(&(CELLS - pattern.count_ones() as usize))
            && (0..4)
                .all(|row| (!pattern >> (4 * row) & 15).count_ones() as usize >= request.row_holes)
            && request
                .orbits
                .iter()
                .all(|orbit| orbit.iter().all(|&cell| is_clue(cell) == is_clue(orbit[0])))
    };
    let patterns: Vec<usize> = (0..1 << CELLS).filter(is_allowed).collect();
    let mut puzzles = 0.0;
    for grid in grids.iter().filter(|grid| grid[..4] == [1, 2, 3, 4]) {
        // For each pattern, the number of grids that agree with this one on it.
        let mut solutions = vec![0u16; 1 << CELLS];
        for other in &grids {
            let agreeing = (0..CELLS).filter(|&cell| other[cell] == grid[cell]);
            solutions[agreeing.map(|cell| 1 << cell).sum::<usize>()] += 1;
        }
        for cell in 0..CELLS {
            for (without, with) in
                solutions.chunks_mut(2 << cell).map(|half| half.split_at_mut(1 << cell))
            {
                without.iter_mut().zip(with).for_each(|(without, with)| *without += *with);
            }
        }
        let is_minimal = |pattern: usize| {
            (0..CELLS).all(|cell| pattern >> cell & 1 == 0 || solutions[pattern ^ 1 << cell] > 1)
        };
        let counts = |&&pattern: &&usize| {
            (!request.is_unique || solutions[pattern] == 1)
                && (!request.is_minimal || is_minimal(pattern))
        };
        // A puzzle is visited once for each of its solutions, so each visit counts as a fraction.
        let weight = |&pattern: &usize| RELABELLINGS / f64::from(solutions[pattern]);
        puzzles += patterns.iter().filter(counts).map(weight).sum::<f64>();
    }
    puzzles.round() as u64
}
