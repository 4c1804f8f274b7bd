//! Quick filters for a region that must grow to a known size. Propagating its statement gives about the same,
//! but takes a hundred times as long.

use std::cell::RefCell;

use smallvec::SmallVec;

use crate::kit::deduction::Domain;
use crate::kit::grid::prelude::*;

/// The cells of a rule, by their positions among its variables.
pub(crate) struct Patch {
    /// A cell is its own neighbour where it has no other.
    neighbours: Vec<[usize; 4]>,
    flood: RefCell<Flood>,
}

#[derive(Default)]
struct Flood {
    /// For each cell, the number of the last flood that reached it.
    numbers: Vec<u64>,
    number: u64,
    cells: Vec<usize>,
}

impl Patch {
    /// The `cells` ascend.
    pub(crate) fn new(size: Size, cells: &[usize]) -> Self {
        let beside = |(at, &cell): (usize, &usize)| {
            let position = |way| cells.binary_search(&size.step(cell, way)?).ok();
            Direction::ALL.map(|way| position(way).unwrap_or(at))
        };
        let flood = Flood { numbers: vec![0; cells.len()], ..Flood::default() };
        Self { neighbours: cells.iter().enumerate().map(beside).collect(), flood: flood.into() }
    }

    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        self.neighbours[cell].into_iter().filter(move |&it| it != cell)
    }

    /// How many cells are reached from `root` through those that `may_join`. It stops counting at `most`.
    pub(crate) fn room(&self, root: usize, most: usize, may_join: impl Fn(usize) -> bool) -> usize {
        let Flood { numbers, number, cells } = &mut *self.flood.borrow_mut();
        *number += 1;
        numbers[root] = *number;
        cells.clear();
        cells.push(root);
        let mut done = 0;
        while done < cells.len() && cells.len() < most {
            for next in self.neighbours[cells[done]] {
                if std::mem::replace(&mut numbers[next], *number) != *number && may_join(next) {
                    cells.push(next);
                }
            }
            done += 1;
        }
        cells.truncate(most);
        cells.len()
    }

    /// The same cells, nearest first.
    pub(crate) fn reached(
        &self,
        root: usize,
        most: usize,
        may_join: impl Fn(usize) -> bool,
    ) -> SmallVec<[usize; 16]> {
        self.room(root, most, may_join);
        self.flood.borrow().cells[..].into()
    }

    /// Whether `root` could take `value`, and then lie in a region of just `size` cells that have it.
    pub(crate) fn can_hold(
        &self,
        scope: &[Domain],
        root: usize,
        value: Domain,
        size: usize,
    ) -> bool {
        self.room(root, size, |it| scope[it] & value != 0) == size
            && self.room(root, size + 1, |it| scope[it] == value) <= size
    }

    /// The cells with `value` that are connected to `root`, which has it, are just `size`, and all `is_inside`.
    pub(crate) fn narrow_region(
        &self,
        scope: &mut [Domain],
        (root, value, size): (usize, Domain, usize),
        is_inside: impl Fn(usize) -> bool,
    ) -> bool {
        loop {
            let piece = self.reached(root, size + 1, |it| scope[it] == value);
            if piece.len() > size || !piece.iter().all(|&it| is_inside(it)) {
                return false;
            }
            for next in piece.iter().flat_map(|&cell| self.neighbours(cell)) {
                let is_joined = |it: usize| it == next || scope[it] == value;
                if scope[next] != value
                    && scope[next] & value != 0
                    && (!is_inside(next) || self.room(root, size + 1, is_joined) > size)
                {
                    scope[next] &= !value;
                }
            }
            if piece.len() == size {
                return true;
            }
            let may_join = |it: usize| scope[it] & value != 0 && is_inside(it);
            let room = self.reached(root, size, may_join);
            let is_needed = |&&cell: &&usize| {
                scope[cell] != value
                    && self.room(root, size, |it| it != cell && may_join(it)) < size
            };
            match room.iter().find(is_needed) {
                _ if room.len() < size => return false,
                Some(&cell) => scope[cell] = value,
                None => return true,
            }
        }
    }
}
