//! Borders that end in the open.

use crate::kit::grid::prelude::*;
use crate::kit::grid::{BORDERS, Site};

/// No border ends in the open.
pub(crate) struct NoLooseEnds;

/// The corners that four cells share, each with the edges that meet there.
fn crossings(board: &Board) -> impl Iterator<Item = (usize, [usize; 4])> {
    let size = board.size;
    let whole = size.squares().filter(|cells| cells.iter().all(|&cell| !board.walls[cell]));
    whole.map(move |[first, .., last]| {
        let ways = [Direction::Right, Direction::Down, Direction::Up, Direction::Left];
        let edge = |at: usize| size.edge([first, last][at / 2], ways[at]).unwrap_or(0);
        let (row, column) = size.locate(last);
        (size.corners().at(row, column), [0, 1, 2, 3].map(edge))
    })
}

impl Rule for NoLooseEnds {
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&BORDERS);
        for (corner, edges) in crossings(board) {
            let state = |(): &(), model: &mut Model, edges: &[Int]| {
                for alone in 0..4 {
                    let others = (0..4).map(|at| edges[at].is((at != alone).into()));
                    model.require(Constraint::any(others));
                }
            };
            parts.relate(edges, (), state, |language| {
                let place = board.point_name(Site::Corners, corner, language);
                Wording::new(tr!(language, "no border can end at {place}", place))
                    .at(place)
                    .weighing(3)
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, language) = (filled.on(&BORDERS), filled.language);
        for (corner, edges) in crossings(filled.board) {
            let mut possible = edges.into_iter().filter(|&edge| !filled.is_off(edge));
            if let (Some(only), None) = (possible.next(), possible.next())
                && filled.is_on(only)
            {
                let place = filled.board.point_name(Site::Corners, corner, language);
                return filled.fails(tr!(language, "a border ends at {place}", place), [only]);
            }
        }
        Ok(())
    }
}
