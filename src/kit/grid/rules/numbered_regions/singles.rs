//! Singles settle most of a published puzzle, and no model need be built for what they settle.

use super::{EqualApart, regions};
use crate::kit::deduction::{MOST_VALUE, only};
use crate::kit::grid::prelude::*;

/// The numbers that each cell can have, unless a region is too large or a cell is left with none.
pub(super) fn numbers_left(rule: EqualApart, board: &Board) -> Vec<(usize, Vec<u32>)> {
    if board.region_sizes.iter().any(|&size| size > MOST_VALUE) {
        return Vec::new();
    }
    let (size, regions) = (board.size, Vec::from_iter(regions(board)));
    let mut left: Vec<u64> = size.cells().map(|it| board.values(it).map(only).sum()).collect();
    board.givens().for_each(|(cell, number)| left[cell] &= only(number));
    let (mut before, mut is_placed) = (Vec::new(), board.walls.clone());
    while left != before {
        before.clone_from(&left);
        for cell in size.cells() {
            let own = left[cell];
            if own.is_power_of_two() && !std::mem::replace(&mut is_placed[cell], true) {
                rule.twin(size, cell, own.ilog2(), &mut |near| {
                    left[near] &= !own;
                    false
                });
            }
        }
        for cells in &regions {
            let (mut once, mut twice, mut taken) = (0, 0, 0);
            for own in cells.iter().map(|&cell| left[cell]) {
                (once, twice) = (once | own, twice | once & own);
                taken |= if own.is_power_of_two() { own } else { 0 };
            }
            for &cell in cells {
                match left[cell] & !twice {
                    _ if left[cell].is_power_of_two() => {}
                    0 => left[cell] &= !taken,
                    needed => left[cell] = needed,
                }
            }
        }
    }
    let numbers =
        |cell: usize| board.values(cell).filter(|&it| left[cell] & only(it) != 0).collect();
    let is_sound = !left.contains(&0);
    size.cells().filter(|_| is_sound).map(|cell| (cell, numbers(cell))).collect()
}
