//! Dominoes that cover a grid. A wall is a cell that is missing from it.

mod given;
mod layout;
mod unlike;

use super::covering::colour;
use crate::base::text::counted;
use crate::kit::grid::DOMINOES;
use crate::kit::grid::prelude::*;
pub(crate) use given::GivenDominoes;
pub(crate) use unlike::UnlikeDominoes;

/// Each cell is one half of a domino.
pub(crate) struct Covered;

/// Each edge that a domino can lie across, with its two cells.
fn places(board: &Board) -> impl Iterator<Item = (usize, [usize; 2])> {
    let all = board.size.edges().map(<[usize; 2]>::from).enumerate();
    all.filter(|(_, cells)| cells.iter().all(|&cell| !board.walls[cell]))
}

/// The edge that the domino on a cell lies across, if `edges` has one there.
fn domino_at(size: Size, edges: &[u32], cell: usize) -> Option<usize> {
    size.edges_at(cell).find(|&edge| edges[edge] == 1)
}

/// `2|5`, with the lesser number first.
fn domino_name([a, b]: [u32; 2]) -> String {
    format!("{}|{}", a.min(b), a.max(b))
}

impl Rule for Covered {
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&DOMINOES);
        for cell in board.white_cells() {
            let edges = board.size.edges_at(cell);
            let edges =
                edges.filter(|&it| board.size.edge_ends(it).iter().all(|&end| !board.walls[end]));
            parts.count(edges, 1, 1..=1, |language| {
                let cell = board.size.name(cell);
                let sentence = tr!(language, "{cell} is half of exactly one domino", cell);
                Wording::new(sentence).at(cell).weighing(4).routine()
            });
        }
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let cells = board.white_cells();
        let light = cells.iter().filter(|&&cell| colour(board.size, cell) > 0).count();
        let dark = cells.len() - light;
        (light != dark).then(|| match (light + dark) % 2 {
            1 => format!("dominoes cannot cover {}", counted(light + dark, "cell")),
            _ => format!(
                "as on a chessboard, each domino covers a light and a dark cell, but {light} are light and {dark} are dark"
            ),
        })
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&DOMINOES), filled.board, filled.language);
        for cell in board.white_cells() {
            let (edges, name) = (board.size.edges_at(cell), || board.size.name(cell));
            let laid = edges.clone().filter(|&edge| filled.is_on(edge));
            if laid.clone().count() > 1 {
                let sentence = tr!(language, "dominoes overlap at {cell}", cell = name());
                return filled.fails(sentence, laid);
            } else if edges.clone().all(|edge| filled.is_off(edge)) {
                let sentence = tr!(language, "no domino covers {cell}", cell = name());
                return filled.fails_at(sentence, [Spot::Cell(cell)]);
            }
        }
        Ok(())
    }
}
