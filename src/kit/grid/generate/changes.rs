//! The changes that a generator makes to a layout, its solution and its clues.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::sampler::Sampler;
use super::{Draft, Drafted, Plan};
use crate::base::budget::Halt;
use crate::kit::family::Modelled;
use crate::kit::grid::{Board, Mark, Place};

/// Every value of a solution, as a clue.
pub(super) fn all_givens(solution: &[u32]) -> impl Iterator<Item = (Place, Mark)> {
    solution
        .iter()
        .enumerate()
        .map(|(variable, &value)| (Place::Given(variable), Mark::Number(value)))
}

impl Draft<'_> {
    /// A plan after a random change at a cell, if that came to a valid one.
    pub(super) fn changed(&mut self, old: &Plan, cell: usize) -> Drafted {
        let mut plan = old.clone();
        let genre = self.blank.genre;
        let is_varied = !self.is_sketch
            && (genre.rules.iter().rev().any(|rule| rule.vary(self, &mut plan, cell))
                || genre.clues.iter().any(|kind| (kind.vary)(self, &mut plan, cell)));
        if !is_varied {
            self.vary_blindly(&mut plan, cell)?;
        }
        self.reclue(&mut plan.0, &plan.1);
        Ok((plan != *old && plan.0.check(&plan.1).is_ok()).then_some(plan))
    }

    /// For a genre whose rules know no change: another value or two, or now and then a solver's answer.
    fn vary_blindly(&mut self, plan: &mut Plan, cell: usize) -> Result<(), Halt> {
        if self.is_sketch || self.random.random_ratio(1, 10) {
            let (board, solution) = plan;
            let mut sampler =
                self.sampler.take().map_or_else(|| Sampler::new(&self.bare(board), self), Ok)?;
            let other = sampler.resample(solution, cell, self)?;
            other.into_iter().for_each(|other| *solution = other);
            if self.is_sketch {
                board.clone_from(self.blank);
            }
            self.sampler = Some(sampler);
            return Ok(());
        }
        self.nudge(plan, cell);
        Ok(())
    }

    /// Gives a variable or two near a cell another value.
    pub(crate) fn nudge(&mut self, (board, solution): &mut Plan, cell: usize) {
        let near = board.variables_near(Place::Cell(cell));
        let count = self.random.random_range(1..=2);
        for variable in self.shuffled(near).into_iter().take(count) {
            let others = board.values(variable).filter(|&it| it != solution[variable]);
            solution[variable] = others.choose(self.random).unwrap_or(solution[variable]);
        }
    }

    /// The layout of a board, without the clues that depend on the solution.
    fn bare(&self, board: &Board) -> Board {
        let mut bare = board.clone();
        board
            .clues
            .iter()
            .filter(|it| *it.1 != Mark::Present)
            .for_each(|(&place, _)| bare.remove(place));
        bare
    }

    /// Writes a true clue wherever there can be one, and takes away those that no longer hold.
    pub(super) fn reclue(&mut self, board: &mut Board, solution: &[u32]) {
        let mut clues = self.shuffled(self.symmetric(board.true_clues(solution)));
        clues.extend(all_givens(solution).filter(|_| self.takes_givens));
        let held: HashSet<_> = clues
            .iter()
            .filter(|it| board.clues.get(&it.0) == Some(&it.1))
            .map(|it| it.0)
            .collect();
        let is_stale = |(place, mark): &(&Place, &Mark)| {
            let is_pinned = self.blank.clues.get(place) == Some(mark);
            **mark != Mark::Present && !is_pinned && !held.contains(place)
        };
        let stale: Vec<_> = board.clues.iter().filter(is_stale).map(|it| *it.0).collect();
        stale.into_iter().for_each(|place| board.remove(place));
        for (place, mark) in clues {
            if board.has_room_for(place, &mark) {
                board.clues.insert(place, mark);
            }
        }
    }
}
