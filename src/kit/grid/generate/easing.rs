//! Makes a puzzle easier, by more clues where a player would be stuck.

use itertools::Itertools;

use super::changes::all_givens;
use super::judging::Miss;
use super::{Draft, Drafted, Plan};
use crate::kit::grid::{Board, Layer, Place, Site};

impl Draft<'_> {
    /// Digging goes by a guess at the rating. Where that was too low, ever more clues come back.
    pub(super) fn eased(&mut self, mut plan: Plan, mut open: Vec<usize>) -> Drafted {
        let (mut count, mut miss) = (0, Miss::default());
        while !open.is_empty() {
            count += 1;
            if (0..count).filter(|_| self.ease(&mut plan.0, &plan.1, &open)).count() == 0 {
                return Ok(None);
            }
            (miss, open) = self.rate(&plan)?;
        }
        Ok(miss.is_none().then_some(plan))
    }

    /// Adds a clue of the genre's own kind that bears on one of the `open` variables, with any that the
    /// symmetry asks for. Where givens are usual, one will do when none is left. Says whether it did.
    fn ease(&mut self, board: &mut Board, solution: &[u32], open: &[usize]) -> bool {
        let mut all = self.symmetric(board.unused_clues(solution));
        let is_open = |variable: &usize| open.binary_search(variable).is_ok();
        let helps = |place: &Place| board.variables_near(*place).iter().any(is_open);
        let mut helpful = all.iter().map(|it| it.0).filter(helps).collect_vec();
        if helpful.is_empty() && self.takes_givens {
            all = all_givens(solution).collect();
            helpful = open
                .iter()
                .copied()
                .map(Place::Given)
                .filter(|it| !board.clues.contains_key(it))
                .collect();
        }
        let Some(place) = self.shuffled(helpful).pop() else { return false };
        let images = self.images(place);
        board.clues.extend(all.into_iter().filter(|clue| images.contains(&clue.0)));
        true
    }
}

impl Board {
    /// The answer variables that a clue in a place speaks of first.
    pub(super) fn variables_near(&self, place: Place) -> Vec<usize> {
        let near = |(layer, variables): (&Layer, std::ops::Range<usize>)| {
            let indices = match place {
                Place::Cell(cell) => layer.site.near(self.size, cell),
                _ if layer.site == Site::Cells => self.cells_of(place),
                Place::Edge(edge) if layer.site == Site::Edges => vec![edge],
                _ => Vec::new(),
            };
            indices.into_iter().map(move |index| variables.start + index)
        };
        self.layers().flat_map(near).collect()
    }
}
