//! Regions that each hold the numbers from 1 to their size.

mod apart;
mod singles;
mod sketch;

use crate::kit::grid::prelude::*;
pub(crate) use apart::EqualApart;

/// Each region has the numbers from 1 to its size. Its genre's `greatest` is [`Self::GREATEST`].
pub(crate) struct NumberedRegions;

impl NumberedRegions {
    pub(crate) const LAYER: Layer = Layer::numbers(|size| size.area() as u32);
    pub(crate) const GREATEST: Option<fn(&Board, usize) -> u32> =
        Some(|board, cell| board.region_sizes[board.regions[cell]]);
}

fn regions(board: &Board) -> impl Iterator<Item = Vec<usize>> {
    board.marked_regions().map(|it| it.1).filter(|cells| !board.walls[cells[0]])
}

impl Rule for NumberedRegions {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Fill each outlined region with the numbers from 1 to its size.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for cells in regions(board) {
            let name = |language| board.region_at(cells[0], language);
            if cells.len() > 1 {
                parts.all_different(&cells, name);
                continue;
            }
            parts.count([cells[0]], 1, 1..=1, |language| {
                let place = name(language);
                Wording::new(tr!(language, "{place} needs its {value}", place, value = 1)).at(place)
            });
        }
    }

    /// A cell that could only be 1 would count as filled in from the start.
    fn candidates(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        regions(board).filter(|cells| cells.len() == 1).map(|it| (it[0], vec![1, 2])).collect()
    }

    fn check(&self, filled: Filled) -> Checked {
        regions(filled.board).try_for_each(|cells| {
            let name = || filled.board.region_at(cells[0], filled.language);
            filled.distinct(&cells, |cell| filled.get_or_given(cell), name)
        })
    }

    fn houses(&self, board: &Board) -> Vec<Vec<usize>> {
        regions(board).collect()
    }
}
