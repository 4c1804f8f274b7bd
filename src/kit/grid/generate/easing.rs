//! Makes a puzzle easier, by one more clue where a player would be stuck.

use super::Draft;
use crate::kit::grid::{Board, Layer, Mark, Place, Site};

impl Draft<'_> {
    /// Adds a clue of the genre's own kind that bears on one of the `open` variables, with any that the
    /// symmetry asks for. Where numbers are written, a given will do when none is left. Says whether it did.
    pub(super) fn ease(&mut self, board: &mut Board, solution: &[u32], open: &[usize]) -> bool {
        let all = board.unused_clues(solution);
        let is_open = |variable: &usize| open.binary_search(variable).is_ok();
        let helps = |(place, _): &&(Place, Mark)| board.variables_near(*place).iter().any(is_open);
        if let Some((place, _)) = self.shuffled(all.iter().filter(helps)).pop() {
            let has_place =
                |orbit: &&Vec<usize>| orbit.iter().any(|&cell| Place::Cell(cell) == *place);
            let orbit = self.orbits.iter().find(has_place).map_or(&[][..], Vec::as_slice);
            let goes_too =
                |it: Place| it == *place || orbit.iter().any(|&cell| Place::Cell(cell) == it);
            board.clues.extend(all.iter().filter(|clue| goes_too(clue.0)).cloned());
            return true;
        }
        let takes_givens = board.genre.shows_givens();
        let cell = self.shuffled(open.iter().copied()).pop().filter(|_| takes_givens);
        board.clues.extend(cell.map(|cell| (Place::Given(cell), Mark::Number(solution[cell]))));
        cell.is_some()
    }
}

impl Board {
    /// The answer variables that a clue in a place speaks of first.
    fn variables_near(&self, place: Place) -> Vec<usize> {
        let near = |(layer, variables): (&Layer, std::ops::Range<usize>)| {
            let indices = match place {
                Place::Cell(cell) => layer.site.near(self.size, cell),
                _ if layer.site == Site::Cells => self.cells_of(place),
                _ => Vec::new(),
            };
            indices.into_iter().map(move |index| variables.start + index)
        };
        self.layers().flat_map(near).collect()
    }
}
