//! Makes a puzzle easier, by one more clue where a player would be stuck.

use super::Draft;
use crate::kit::grid::{Answer, Board, Mark, Place};

impl Draft<'_> {
    /// Adds a clue of the genre's own kind that bears on one of the `open` variables, with any that the
    /// symmetry asks for. Where numbers are written, a given will do when none is left. Says whether it did.
    pub(super) fn ease(&mut self, board: &mut Board, solution: &[u32], open: &[usize]) -> bool {
        let all = (board.genre.true_clues)(board.filled(solution));
        let unused = all.iter().filter(|(place, _)| !board.clues.contains_key(place));
        let is_open = |variable: &usize| open.binary_search(variable).is_ok();
        let helps = |(place, _): &&(Place, Mark)| board.variables_near(*place).iter().any(is_open);
        if let Some((place, _)) = self.shuffled(unused.filter(helps)).pop() {
            let has_place =
                |orbit: &&Vec<usize>| orbit.iter().any(|&cell| Place::Cell(cell) == *place);
            let orbit = self.orbits.iter().find(has_place).map_or(&[][..], Vec::as_slice);
            let goes_too =
                |it: Place| it == *place || orbit.iter().any(|&cell| Place::Cell(cell) == it);
            board.clues.extend(all.iter().filter(|clue| goes_too(clue.0)).cloned());
            return true;
        }
        let takes_givens = board.genre.answer == Answer::Numbers && !all.is_empty();
        let cell = self.shuffled(open.iter().copied()).pop().filter(|_| takes_givens);
        board.clues.extend(cell.map(|cell| (Place::Given(cell), Mark::Number(solution[cell]))));
        cell.is_some()
    }
}

impl Board {
    /// The answer variables that a clue in a place speaks of first.
    fn variables_near(&self, place: Place) -> Vec<usize> {
        let size = self.size;
        match (place, self.genre.answer) {
            (Place::Cell(cell), Answer::Lines { on_corners: true, .. }) => size.sides(cell).into(),
            (Place::Cell(cell), Answer::Lines { .. }) => size.edges_at(cell).collect(),
            (Place::Cell(cell), _) => size.around(cell).into_iter().flatten().collect(),
            (Place::Edge(edge), _) => {
                let (cell, direction) = size.edge_start(edge);
                size.step(cell, direction).into_iter().chain([cell]).collect()
            }
            (Place::Outside(side, index), _) => size.line_from(side, index),
            _ => Vec::new(),
        }
    }
}
