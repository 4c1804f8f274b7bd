//! Finds a random solution on an empty board by Sosič and Gu's local search, in linear time and memory.

use rand::RngExt;

use crate::base::budget::{Budget, Halt};
use crate::kit::family::Random;
use crate::solver::search::Solution;

/// How many columns are tried for a row before its queen is left to be repaired later.
const TRIES: usize = 128;

/// One queen in each row and column, so only diagonals can be shared.
struct Permutation {
    columns: Vec<u32>,
    on_sum: Vec<u32>,
    on_difference: Vec<u32>,
}

/// `None` for the sizes that have no solution.
pub(super) fn random_placement(
    size: usize,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Solution>, Halt> {
    if size == 2 || size == 3 {
        return Ok(None);
    }
    loop {
        let mut queens = Permutation {
            columns: (0..size as u32).collect(),
            on_sum: vec![0; 2 * size],
            on_difference: vec![0; 2 * size],
        };
        let mut attacked = Vec::new();
        for row in 0..size {
            if row.is_multiple_of(4096) {
                budget.check()?;
            }
            let mut is_safe = |_| {
                queens.columns.swap(row, random.random_range(row..size));
                queens.others_on_diagonals(row) == 0
            };
            if !(0..TRIES.min(size - row)).any(&mut is_safe) {
                attacked.push(row);
            }
            queens.count(row, 1);
        }
        if attacked.into_iter().all(|row| queens.repair(row, random)) {
            return Ok(Some(queens.columns.iter().map(|column| column + 1).collect()));
        }
    }
}

impl Permutation {
    fn diagonals(&self, row: usize) -> (usize, usize) {
        let column = self.columns[row] as usize;
        (row + column, row + self.columns.len() - column)
    }

    /// How many of the queens counted so far are on the two diagonals of this row's queen.
    fn others_on_diagonals(&self, row: usize) -> u32 {
        let (sum, difference) = self.diagonals(row);
        self.on_sum[sum] + self.on_difference[difference]
    }

    fn count(&mut self, row: usize, change: i32) {
        let (sum, difference) = self.diagonals(row);
        self.on_sum[sum] = self.on_sum[sum].wrapping_add_signed(change);
        self.on_difference[difference] = self.on_difference[difference].wrapping_add_signed(change);
    }

    fn is_safe(&self, row: usize) -> bool {
        // It is counted on both of its diagonals itself.
        self.others_on_diagonals(row) == 2
    }

    fn swap(&mut self, a: usize, b: usize) {
        [a, b].into_iter().for_each(|row| self.count(row, -1));
        self.columns.swap(a, b);
        [a, b].into_iter().for_each(|row| self.count(row, 1));
    }

    /// Swaps a queen's column with another's so that both are safe. No swap starts a new attack.
    fn repair(&mut self, row: usize, random: &mut Random) -> bool {
        let size = self.columns.len();
        for _ in 0..(4 * size).min(20_000) {
            let other = random.random_range(0..size);
            if self.is_safe(row) {
                return true;
            } else if other != row {
                self.swap(row, other);
                if !(self.is_safe(row) && self.is_safe(other)) {
                    self.swap(row, other);
                }
            }
        }
        self.is_safe(row)
    }
}
