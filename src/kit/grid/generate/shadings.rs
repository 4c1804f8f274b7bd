//! Random answers whose cells have one of two values.

use rand::RngExt;

use super::Draft;
use crate::kit::family::EngineName;
use crate::kit::grid::{Board, Size};
use crate::solver::model::FirstValue;
use crate::solver::propagation::PropagatingEngine;
use crate::solver::search::{Solution, solve};

/// So many times, a cell near each block is tried.
const ROUNDS: usize = 3000;

impl Draft<'_> {
    /// An answer whose variables, in a random order, are 1 with so many chances in a hundred, wherever the rules
    /// leave the choice. It is empty if there is none.
    pub(crate) fn scattered(&mut self, board: &Board, chances: u32) -> Solution {
        let Ok(mut model) = board.model_for(EngineName::Native) else { return Vec::new() };
        model.skips_probing = true;
        for variable in self.shuffled(0..board.variables()) {
            let is_on = self.random.random_ratio(chances, 100);
            let first = if is_on { FirstValue::Greatest } else { FirstValue::Least };
            model.decide_in_order(&[model.answer[variable]], first);
        }
        let Ok(engine) = PropagatingEngine::new(model) else { return Vec::new() };
        solve(&engine, self.budget.into()).ok().flatten().unwrap_or_default()
    }

    /// Flips cells until no block of two by two has only one value, and says whether it came to that. The cells
    /// with 0 stay connected, and so do those with 1 if `are_both_connected`.
    pub(crate) fn break_blocks(&mut self, cells: &mut [u32], are_both_connected: bool) -> bool {
        let size = self.size();
        for _ in 0..ROUNDS {
            let is_plain =
                |block: &[usize; 4]| block.iter().all(|&it| cells[it] == cells[block[0]]);
            let blocks = self.shuffled(size.squares().filter(is_plain));
            if blocks.is_empty() {
                return true;
            }
            for block in blocks {
                let corner = block[self.random.random_range(0..4)];
                let beside = size.around(corner).get(self.random.random_range(0..16)).copied();
                let cell = beside.flatten().unwrap_or(corner);
                let [lost, made] =
                    [cells[cell], 1 - cells[cell]].map(|it| trios(size, cells, cell, it));
                // Now and then a flip must make things worse, to get out of a corner.
                if made <= lost || self.random.random_ratio(1, 1 << (3 * (made - lost))) {
                    flip(size, cells, cell, are_both_connected);
                }
            }
        }
        false
    }
}

/// Whether each place round a cell has `value`.
fn ring(size: Size, cells: &[u32], cell: usize, value: u32) -> [bool; 8] {
    size.around(cell).map(|it| it.is_some_and(|it| cells[it] == value))
}

/// In how many blocks of two by two the other three cells have `value`.
fn trios(size: Size, cells: &[u32], cell: usize, value: u32) -> usize {
    let ring = ring(size, cells, cell, value);
    (0..4).filter(|side| (0..3).all(|step| ring[(2 * side + step) % 8])).count()
}

/// Gives a cell the other value, unless that would part the cells that [`Draft::break_blocks`] keeps connected.
pub(crate) fn flip(size: Size, cells: &mut [u32], cell: usize, are_both_connected: bool) {
    let groups_beside = |value| {
        let ring = ring(size, cells, cell, value);
        let beside = ring.iter().step_by(2).filter(|&&has_it| has_it).count();
        (beside - trios(size, cells, cell, value)).max(beside.min(1))
    };
    let may_flip = match cells[cell] {
        own if are_both_connected => groups_beside(own) == 1 && groups_beside(1 - own) > 0,
        0 => groups_beside(0) == 1 || size.is_connected(|it| it != cell && cells[it] == 0),
        _ => groups_beside(0) > 0,
    };
    cells[cell] ^= u32::from(may_flip);
}
