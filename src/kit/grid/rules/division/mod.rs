//! Division into regions whose sizes are the answer.

mod parts;
mod sketch;

use std::collections::HashSet;

use super::frozen::division::require_division;
use crate::kit::grid::prelude::*;
use crate::kit::grid::{Content, grouped_cells};
use crate::kit::scene::{Role, Scene};
use crate::solver::model::{Division, FirstValue};

/// Equal numbers that share sides form a region, which has that many cells.
pub(crate) struct RegionSizes;

impl RegionSizes {
    pub(crate) const LAYER: Layer = Layer {
        content: Content::Numbers { most: |size| size.area() as u32, is_open_ended: true },
        ..Layer::numbers(|_| 0)
    };
}

/// How large a region gets if it takes every cell that it can, until it has as many as it `wants`.
fn room(filled: Filled, region: &[usize], wants: usize) -> usize {
    let (mut taken, mut pending): (HashSet<_>, _) =
        (region.iter().copied().collect(), region.to_vec());
    while let Some(cell) = pending.pop() {
        for next in filled.board.size.neighbours(cell) {
            if taken.len() < wants && filled.may_have(next, wants as u32) && taken.insert(next) {
                pending.push(next);
            }
        }
    }
    taken.len()
}

impl Rule for RegionSizes {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Write a number in every cell. Equal numbers that share a side belong to one region, and each number is the size of its region. A region need not hold a given number."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        parts::add(parts);
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_division(board, model, &answer[board.layer(&Self::LAYER).1])
    }

    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let sizes = answer[board.layer(&Self::LAYER).1].to_vec();
        let edges =
            board.size.edges().map(|ends| (ends.into(), model.variable(0..=1).is(1))).collect();
        // Small regions fill an open area with the fewest dead ends.
        model.decide_in_order(&sizes, FirstValue::Least);
        model.require(Division { sizes, edges, do_neighbours_differ: true });
        Ok(())
    }

    fn domains(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        board.givens().map(|(variable, size)| (variable, vec![size])).collect()
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size, language) =
            (filled.on(&Self::LAYER), filled.board.size, filled.language);
        for region in grouped_cells(&size.components(|a, _, b| filled.get(a) == filled.get(b))) {
            let Some(wanted) = filled.get(region[0]).map(|number| number as usize) else {
                continue;
            };
            let room = room(filled, &region, wanted);
            if room != wanted {
                let place = filled.board.region_at(region[0], language);
                let found = language.counted(room, "cell");
                let sentence = match room == region.len() {
                    true => tr!(
                        language,
                        "{place} has {found}, but needs {wanted}",
                        place,
                        found,
                        wanted
                    ),
                    false => tr!(
                        language,
                        "{place} has room for only {found}, but needs {wanted}",
                        place,
                        found,
                        wanted
                    ),
                };
                return filled.fails(sentence, region);
            }
        }
        let counts = size.cells().filter_map(|cell| filled.get(cell)).counts();
        let needed =
            counts.into_iter().map(|(number, count)| count.next_multiple_of(number as usize));
        if needed.sum::<usize>() > size.area() {
            let sentence =
                tr!(language, "the regions of these numbers need more cells than the grid has");
            return filled.fails(sentence, size.cells().filter(|&cell| filled.is_on(cell)));
        }
        Ok(())
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(sketch::random_sizes(draft, board))
    }

    fn draw(&self, filled: Filled, scene: &mut Scene) {
        let filled = filled.on(&Self::LAYER);
        for (edge, (a, b)) in scene.size.edges().enumerate() {
            if filled.get(a).zip(filled.get(b)).is_some_and(|(a, b)| a != b) {
                scene.add(Spot::Edge(edge), Figure::Border, Role::Entry);
            }
        }
    }
}
