//! A loop that tours the regions of a grid, and may leave cells out.

mod alternation;
mod regions;
mod signs;
mod sketch;

use super::loops::LINE_GOES_ON_WEIGHT;
use crate::kit::grid::prelude::*;
use crate::kit::grid::{Content, OPEN, Site};
pub(crate) use alternation::Alternation;
pub(crate) use regions::{EachRegionOnce, OneAtEachBorder};

/// Whether the loop visits each cell. A player often knows that before any of the cell's lines.
pub(crate) const VISITS: Layer = Layer {
    name: "visited",
    site: Site::Cells,
    content: Content::Figures {
        figure: &Figure::Ring,
        claims: [
            ["{cells} is off the loop", "{cells} are off the loop"],
            ["{cells} is on the loop", "{cells} are on the loop"],
        ],
    },
    task: "",
    implied: Some(|filled, cell| *lines_at(filled, cell).start().min(&1)),
    ..SHADING
};

pub(crate) const VISITED: Thing =
    Thing { layer: &VISITS, value: 1, noun: "visited cell", plural: "visited cells" };

fn lines_at(filled: Filled, cell: usize) -> std::ops::RangeInclusive<u32> {
    filled.on(&LINES).total(filled.board.size.edges_at(cell))
}

/// The [`VISITS`] are those of the [`SingleLoop`](super::SingleLoop).
pub(crate) struct Visits;

/// The first variable says whether a cell is visited, and the others are its edges.
fn require_visit(_: &(), model: &mut Model, own: &[Int]) {
    let (is_visited, edges) = (own[0].is(1), &own[1..]);
    edges.iter().for_each(|edge| model.require(Constraint::any([edge.is(0), is_visited])));
    // A line that comes in goes out again, so no one edge is enough.
    for left_out in 0..edges.len().max(1) {
        let others = edges.iter().enumerate().filter(|it| it.0 != left_out).map(|it| it.1.is(1));
        model.require(Constraint::any(others.chain([!is_visited])));
    }
}

impl Rule for Visits {
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.board.size;
        let [cells, lines] = [&VISITS, &LINES].map(|layer| parts.board.layer(layer).1.start);
        for cell in size.cells() {
            let edges = size.edges_at(cell).map(|edge| lines + edge);
            let wording = |language: Language| {
                let place = size.name(cell);
                let sentence = tr!(
                    language,
                    "{place} has two lines if it is on the loop, and else none",
                    place
                );
                Wording::new(sentence).at(place).weighing(LINE_GOES_ON_WEIGHT)
            };
            edges.clone().for_each(|edge| parts.take_for_granted([edge, cells + cell], wording));
            parts.relate([cells + cell].into_iter().chain(edges), (), require_visit, wording);
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (cells, language) = (filled.on(&VISITS), filled.language);
        for at in filled.board.size.cells() {
            let cell = || filled.board.size.name(at);
            let sentence = match (cells.get(at), lines_at(filled, at).into_inner()) {
                (Some(0), (1.., _)) => tr!(language, "the loop cannot enter {cell}", cell = cell()),
                (Some(1), (_, ..2)) => {
                    tr!(language, "the loop does not pass through {cell}", cell = cell())
                }
                _ => continue,
            };
            return cells.fails(sentence, [at]);
        }
        Ok(())
    }

    fn completed(&self, board: &Board, values: &[u32]) -> Option<Vec<u32>> {
        let (mut completed, cells) = (values.to_vec(), board.layer(&VISITS).1);
        for (cell, value) in completed[cells].iter_mut().enumerate().filter(|it| *it.1 == OPEN) {
            *value = match lines_at(board.filled(values), cell).into_inner() {
                (1.., _) => 1,
                (_, ..2) => 0,
                _ => OPEN,
            };
        }
        Some(completed)
    }
}
