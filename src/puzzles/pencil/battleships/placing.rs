//! The places where a ship of one length can lie.

use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;

pub(super) struct Berth {
    /// The ship's own cells and then the water round it, each with its value.
    pub(super) cells: Vec<(usize, u32)>,
    /// Its row or column, by its index among all the lines.
    line: usize,
}

pub(super) fn berths(size: Size, length: usize) -> Vec<Berth> {
    let mut berths = Vec::new();
    for (line, (.., cells)) in size.lines().enumerate().filter(|it| length > 1 || it.0 < size.rows)
    {
        for own in cells.windows(length) {
            let mut cells = own.iter().map(|&cell| (cell, 1)).collect_vec();
            for near in own.iter().flat_map(|&cell| size.around(cell)).flatten() {
                if cells.iter().all(|it| it.0 != near) {
                    cells.push((near, 0));
                }
            }
            berths.push(Berth { cells, line });
        }
    }
    berths
}

/// The ships of one length, as a player looks for them.
pub(super) struct Squadron {
    size: Size,
    length: usize,
    count: usize,
    /// The number of each row and then of each column.
    numbers: Vec<Option<u32>>,
    berths: std::cell::OnceCell<Vec<Berth>>,
}

impl Squadron {
    pub(super) fn new(board: &Board, length: usize, count: usize) -> Self {
        let numbers =
            board.size.lines().map(|(side, index, _)| board.number(Place::Outside(side, index)));
        Self {
            size: board.size,
            length,
            count,
            numbers: numbers.collect(),
            berths: Default::default(),
        }
    }

    fn berths(&self) -> &[Berth] {
        self.berths.get_or_init(|| berths(self.size, self.length))
    }

    /// It has the numbers too, since they tell where a ship has room.
    pub(super) fn require(&self, model: &mut Model, cells: &[Int]) {
        for ((.., line), number) in self.size.lines().zip(&self.numbers) {
            let total = Sum::of(line.into_iter().map(|cell| cells[cell].is(1)));
            number.map(|it| model.require(total.equals(i64::from(it))));
        }
        let is_taken = |berth: &Berth| {
            model.condition(Constraint::all(
                berth.cells.iter().map(|&(at, it)| cells[at].is(it.into())),
            ))
        };
        let taken = Sum::of(self.berths().iter().map(is_taken).collect_vec());
        model.require(taken.equals(self.count as i64));
    }

    /// With none left to find, no berth is completed. Otherwise a cell is settled if too few berths do without that.
    pub(super) fn narrow(&self, scope: &mut [Domain]) -> bool {
        let (size, mut filled) = (self.size, vec![0; self.numbers.len()]);
        for (row, column) in
            size.cells().filter(|&it| scope[it] == only(1)).map(|it| size.locate(it))
        {
            filled[row] += 1;
            filled[size.rows + column] += 1;
        }
        let (mut open, mut wanted) = (Vec::new(), self.count as isize);
        for berth in self.berths() {
            if berth.cells.iter().all(|&(cell, value)| scope[cell] & only(value) != 0) {
                let unknown =
                    |cells: &[(usize, u32)]| cells.iter().filter(|it| scope[it.0] == 0b11).count();
                let needed = filled[berth.line] + unknown(&berth.cells[..self.length]);
                match unknown(&berth.cells) {
                    0 => wanted -= 1,
                    _ if self.numbers[berth.line].is_some_and(|it| needed > it as usize) => {}
                    unknown => open.push((berth, unknown)),
                }
            }
        }
        let Ok(spare) = usize::try_from(wanted).map(|it| open.len().checked_sub(it)) else {
            return false;
        };
        let Some(spare) = spare else { return false };
        let (known, mut votes) = (scope.to_vec(), vec![[0; 2]; scope.len()]);
        for (berth, unknown) in open {
            for &(cell, value) in berth.cells.iter().filter(|it| known[it.0] == 0b11) {
                votes[cell][value as usize] += 1;
                if wanted == 0 && unknown == 1 {
                    scope[cell] &= !only(value);
                } else if votes[cell][value as usize] > spare {
                    scope[cell] &= only(value);
                }
            }
        }
        !scope.contains(&0)
    }
}
