//! Random full grids.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::random_search::any_solution;
use crate::base::budget::{Budget, Halt};
use crate::base::limits::SUDOKU_SIZE;
use crate::kit::family::Random;
use crate::puzzles::sudoku::Geometry;
use crate::solver::search::Solution;

/// A grid filled from scratch. Every grid can come up, though not equally often.
pub(super) fn fresh(
    geometry: Geometry,
    random: &mut Random,
    budget: Budget,
) -> Result<Solution, Halt> {
    loop {
        budget.check()?;
        // Starting again is quicker than backing out of an early mistake.
        let mut guesses = 2 * geometry.cells() as u32;
        let mut start = vec![geometry.all_digits(); geometry.cells()];
        // The boxes on a 9x9's diagonal do not see each other, so they need no search.
        for cells in geometry.boxes().iter().step_by(4).filter(|_| geometry == Geometry::CLASSIC) {
            let mut sets: [u32; 9] = std::array::from_fn(|digit| 1 << digit);
            sets.shuffle(random);
            cells.iter().zip(sets).for_each(|(&cell, set)| start[cell] = set);
        }
        if let Ok(Some(grid)) = any_solution(geometry, start, &mut guesses, random) {
            return Ok(shuffled(geometry, &grid, random));
        }
    }
}

/// `grid` with its digits relabelled, and its bands, stacks, rows and columns reordered, all evenly at random.
pub(super) fn shuffled(geometry: Geometry, grid: &[u32], random: &mut Random) -> Solution {
    if let Ok(grid) = grid.try_into() {
        return shuffled_classic(grid, random);
    }
    let size = geometry.size();
    let mut labels: [u32; SUDOKU_SIZE + 1] = std::array::from_fn(|digit| digit as u32);
    labels[1..=size].shuffle(random);
    let mut rows = line_order(size, geometry.box_rows(), random).map(|row| row * size);
    let mut columns = line_order(size, geometry.box_columns(), random);
    if geometry.box_rows() == geometry.box_columns() && random.random() {
        std::mem::swap(&mut rows, &mut columns);
    }
    let mut shuffled = Vec::with_capacity(grid.len());
    for row in &rows[..size] {
        shuffled.extend(columns[..size].iter().map(|column| labels[grid[row + column] as usize]));
    }
    shuffled
}

/// The same for a 9x9, of which a million may be wanted. One random number orders all the lines.
fn shuffled_classic(grid: &[u32; 81], random: &mut Random) -> Solution {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    labels[1..].shuffle(random);
    let mut choices = random.random_range(0..2 * 6u32.pow(8));
    let mut choose = |among: u32| {
        let choice = choices % among;
        choices /= among;
        choice as usize
    };
    let strides = [[9, 1], [1, 9]][choose(2)];
    let [rows, columns] = strides.map(|stride| {
        let groups = ORDERS[choose(6)];
        groups.map(|group| ORDERS[choose(6)].map(|line| (3 * group + line) * stride))
    });
    let mut shuffled = vec![0; 81];
    for (line, row) in shuffled.chunks_exact_mut(9).zip(rows.as_flattened()) {
        for (digit, column) in line.iter_mut().zip(columns.as_flattened()) {
            *digit = labels[grid[row + column] as usize];
        }
    }
    shuffled
}

/// An order of `size` lines that keeps each group of `group` together.
fn line_order(size: usize, group: usize, random: &mut Random) -> [usize; SUDOKU_SIZE] {
    let mut groups: [usize; SUDOKU_SIZE] = std::array::from_fn(|index| index * group);
    groups[..size / group].shuffle(random);
    let mut lines = [0; SUDOKU_SIZE];
    for (lines, first) in lines[..size].chunks_mut(group).zip(groups) {
        (first..).zip(lines.iter_mut()).for_each(|(number, line)| *line = number);
        lines.shuffle(random);
    }
    lines
}
