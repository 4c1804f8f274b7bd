//! A row-by-row search in which a row's free squares are one machine word.

use crate::base::budget::{Budget, Halt};
use crate::puzzles::queens::Queens;
use crate::solver::search::Solution;

/// Up to this many rows are searched between two checks of the budget.
const UNINTERRUPTED_ROWS: usize = 11;

/// What each row allows. Bit `c` is column `c`.
#[derive(Clone)]
pub(super) struct Masks {
    pub(super) size: usize,
    pub(super) open: [u64; Self::LARGEST],
    /// Columns that must be taken before each row.
    pub(super) required: [u64; Self::LARGEST],
}

/// The queens of the first `rows` rows, and the squares that they attack in the next.
#[derive(Clone)]
pub(super) struct Position {
    rows: usize,
    attacks: Attacks,
    queens: [u64; Masks::LARGEST],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Attacks {
    columns: u64,
    leftward: u64,
    rightward: u64,
}

impl Default for Position {
    fn default() -> Self {
        Self { rows: 0, attacks: Attacks::default(), queens: [0; Masks::LARGEST] }
    }
}

impl Position {
    pub(super) fn write_solution(&self, solution: &mut Solution) {
        solution.clear();
        solution.extend(self.queens[..self.rows].iter().map(|queen| queen.trailing_zeros() + 1));
    }
}

impl Attacks {
    pub(super) fn after(self, queen: u64) -> Self {
        Self {
            columns: self.columns | queen,
            leftward: (self.leftward | queen) >> 1,
            rightward: (self.rightward | queen) << 1,
        }
    }

    pub(super) fn all(self) -> u64 {
        self.columns | self.leftward | self.rightward
    }
}

impl Masks {
    pub(super) const LARGEST: usize = 64;

    pub(super) fn of(queens: &Queens) -> Self {
        let size = queens.size;
        let mut masks = Self { size, open: [0; Self::LARGEST], required: [0; Self::LARGEST] };
        for (row, column) in
            itertools::iproduct!(0..size, 0..size).filter(|&square| !queens.is_closed(square))
        {
            masks.open[row] |= 1 << column;
        }
        for (&(placed_row, column), row) in itertools::iproduct!(&queens.placed, 0..size) {
            let (queen, distance) = (1u64 << column, row.abs_diff(placed_row));
            masks.open[row] &= if distance == 0 {
                queen
            } else {
                !(queen | queen << distance | queen >> distance)
            };
        }
        masks
    }

    /// Visits each way to extend `position` to `rows` rows, ascending.
    pub(super) fn search(
        &self,
        position: &mut Position,
        rows: usize,
        budget: Budget,
        visit: &mut dyn FnMut(&Position) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (row, attacks) = (position.rows, position.attacks);
        if row == rows {
            return visit(position);
        }
        let mut search =
            Search { masks: self, position, last_row: rows - 1, budget, visit, halt: None };
        let free = self.open[row] & !attacks.all();
        search.place(row, attacks.columns, attacks.leftward, attacks.rightward, free);
        search.halt.map_or(Ok(()), Err)
    }
}

struct Search<'a> {
    masks: &'a Masks,
    position: &'a mut Position,
    last_row: usize,
    budget: Budget<'a>,
    visit: &'a mut dyn FnMut(&Position) -> Result<(), Halt>,
    halt: Option<Halt>,
}

impl Search<'_> {
    /// Tries each square of `free` in `row`, and returns whether to go on. The attacks are separate
    /// arguments so that they stay in registers.
    fn place(
        &mut self,
        row: usize,
        columns: u64,
        leftward: u64,
        rightward: u64,
        mut free: u64,
    ) -> bool {
        let attacks = Attacks { columns, leftward, rightward };
        if row == self.last_row {
            return self.finish(attacks, free);
        } else if row + UNINTERRUPTED_ROWS <= self.last_row && !self.proceed(self.budget.check()) {
            return false;
        }
        let below = (row + 1) % Masks::LARGEST;
        let (open, required) = (self.masks.open[below], self.masks.required[below]);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            let next = attacks.after(queen);
            // Most queens leave the next row nothing, and finding that out here saves a call.
            let next_free = if required & !next.columns == 0 { open & !next.all() } else { 0 };
            self.position.queens[row % Masks::LARGEST] = queen;
            if next_free != 0
                && !self.place(row + 1, next.columns, next.leftward, next.rightward, next_free)
            {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    fn finish(&mut self, attacks: Attacks, mut free: u64) -> bool {
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.position.queens[self.last_row] = queen;
            (self.position.rows, self.position.attacks) = (self.last_row + 1, attacks.after(queen));
            let outcome = (self.visit)(self.position);
            if !self.proceed(outcome) {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    fn proceed(&mut self, outcome: Result<(), Halt>) -> bool {
        self.halt = outcome.err();
        self.halt.is_none()
    }
}
