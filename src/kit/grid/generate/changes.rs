//! The changes that a generator makes to a layout, its solution and its clues.

use super::sampler::{Sampler, is_near};
use super::{Draft, Drafted};
use crate::base::ordering::Order;
use crate::kit::family::Modelled;
use crate::kit::grid::{Board, Home, Mark, Place};
use crate::solver::search::Solution;

impl Draft<'_> {
    /// `solution` with another value in one variable, if clues can be written for that.
    pub(super) fn with_value(
        &mut self,
        layout: &Board,
        solution: &[u32],
        at: usize,
        value: u32,
    ) -> Option<Solution> {
        let other = [&solution[..at], &[value], &solution[at + 1..]].concat();
        self.clued(layout, layout, &other).check(&other).is_ok().then_some(other)
    }

    /// Another solution near a variable, perhaps with another layout there.
    pub(super) fn resampled(
        &mut self,
        layout: &Board,
        solution: &[u32],
        at: usize,
        last: &mut Option<Sampler>,
    ) -> Drafted {
        let (size, centre) = (layout.size, layout.spot(at).cells(layout.size)[0]);
        let near = self.shuffled(size.cells().filter(|&it| is_near(size, centre, it)));
        let varied = self.varied(layout, near[0]);
        let sampler = match last.take().filter(|it| it.layout == varied) {
            Some(sampler) => last.insert(sampler),
            None => last.insert(Sampler::new(&varied, self)?),
        };
        Ok(sampler.resample(solution, centre, self)?.map(|other| (varied, other)))
    }

    pub(super) fn varied(&mut self, layout: &Board, cell: usize) -> Board {
        let mut varied = layout.clone();
        layout.genre.clues.iter().for_each(|kind| (kind.vary)(self, &mut varied, cell));
        varied
    }

    /// The layout with a true clue wherever there can be one. Those of `earlier` that still hold are kept.
    pub(super) fn clued(&mut self, layout: &Board, earlier: &Board, solution: &[u32]) -> Board {
        let (mut board, mut clues) = (layout.clone(), self.shuffled(layout.true_clues(solution)));
        clues.order_by_key(|(place, mark)| earlier.clues.get(place) == Some(mark));
        board.clues.extend(clues);
        let givens = solution.iter().enumerate().filter(|_| layout.genre.shows_givens());
        board
            .clues
            .extend(givens.map(|(variable, &value)| (Place::Given(variable), Mark::Number(value))));
        board
    }
}

impl Board {
    /// Where no clue may be left out, a bare layout has no solution to sample.
    pub(super) fn is_all_clues(&self) -> bool {
        self.genre.clues.iter().all(|kind| !kind.is_optional && kind.home == Home::Cell)
    }
}
