//! The generator of easy puzzles, in which deduction takes the place of the search for a rival.
//!
//! It changes the layout, a clue or the solution where a player would be stuck, and keeps each change that
//! leaves no more open. Once nothing is, it takes away the clues that the same steps can do without.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::sampler::Sampler;
use super::{Draft, Drafted};
use crate::base::language::Language;
use crate::kit::grid::Board;
use crate::solver::search::Solution;

/// A draft is given up after so many changes in a row that settle nothing more.
const PATIENCE: usize = 100;

impl Draft<'_> {
    pub(super) fn by_deduction(&mut self, mut layout: Board, mut solution: Solution) -> Drafted {
        let (mut board, mut sampler) = (self.clued(&layout, &layout, &solution), None);
        let (mut open, mut idle) = (self.left_open(&board, &solution)?, 0);
        while let Some(&at) = open.choose(self.random) {
            idle += 1;
            if idle > PATIENCE {
                return Ok(None);
            }
            let changed = self.changed(&layout, &solution, at, &mut sampler)?;
            let Some((new_layout, new_solution)) = changed else { continue };
            let mut kept = board.clone();
            if (&new_layout, &new_solution) == (&layout, &solution) {
                // A place may have several true clues, so one place chooses again.
                board.clues.keys().choose(self.random).and_then(|place| kept.clues.remove(place));
            }
            let new_board = self.clued(&new_layout, &kept, &new_solution);
            if new_board == board {
                continue;
            }
            let left = self.left_open(&new_board, &new_solution)?;
            if left.len() < open.len() {
                idle = 0;
            }
            if left.len() <= open.len() {
                (layout, solution, board, open) = (new_layout, new_solution, new_board, left);
            }
        }
        let is_symmetric = layout.genre.symmetry.is_some();
        let dug = self.dig(board, solution, is_symmetric, &|draft, fewer, solution, _| {
            Ok(draft.left_open(fewer, solution)?.is_empty())
        })?;
        // The steps take it that no number is large, so only a search shows that there is no rival.
        match dug {
            Some((board, solution)) if !self.rivals(&board, &solution, 1)?.is_empty() => Ok(None),
            dug => Ok(dug),
        }
    }

    /// A layout and a solution of it, after a random change at or beside a variable.
    fn changed(
        &mut self,
        layout: &Board,
        solution: &[u32],
        at: usize,
        sampler: &mut Option<Sampler>,
    ) -> Drafted {
        let own = layout.spot(at).cells(layout.size)[0];
        let beside = layout.size.neighbours(own).choose(self.random);
        let cell = beside.filter(|_| self.random.random()).unwrap_or(own);
        let varied = self.varied(layout, cell);
        if layout.is_all_clues() {
            let value = self.random.random_range(layout.values(at));
            Ok(self.with_value(layout, solution, at, value).map(|other| (varied, other)))
        } else if self.random.random() && varied.check_so_far(solution, Language::English).is_ok() {
            Ok(Some((varied, solution.to_vec())))
        } else {
            self.resampled(layout, solution, at, sampler)
        }
    }
}
