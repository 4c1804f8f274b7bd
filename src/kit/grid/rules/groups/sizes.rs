//! Numbers that give the sizes of their groups.

use super::numbered::{filter, region, require};
use super::{groups, sketch};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::OPEN;

/// A number is the size of its group, whichever colour that has. It takes for granted that just the shaded
/// groups are rectangles.
pub(crate) struct GroupSizes;

/// The size of the group of each cell, where what is not shaded is white.
fn sizes(solution: Filled) -> Vec<(Place, Mark)> {
    let (solution, mut clues) = (solution.on(&SHADING), Vec::new());
    for group in groups(solution.board.size, &|cell| solution.is_on(cell).into()) {
        clues.extend(group.iter().map(|&it| (Place::Cell(it), Mark::Number(group.len() as u32))));
    }
    clues
}

impl Rule for GroupSizes {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "A number, shaded or not, says how many cells its group has.")
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.on(&SHADING), parts.board.size);
        for (root, number) in board.numbered_cells() {
            let group = region(board, root, number);
            let near = size.with_neighbours(&group.reach);
            let (filter, indices) = (filter(size, &group, &near), near.clone());
            let state = move |model: &mut Model, own: &[Int]| {
                require(size, &group, model, &|it| own[near.partition_point(|&c| c < it)]);
            };
            parts.state(indices, state, |language| {
                let (place, cells) =
                    (board.clue_at(number, root, language), language.counted(number, "cell"));
                let sentence = tr!(
                    language,
                    "{place} needs a group of {cells}, a rectangle if shaded and not if white",
                    place,
                    cells
                );
                Wording::new(sentence).at(place).weighing(4).about_shapes()
            });
            parts.filter_last(filter);
            parts.credit(Place::Cell(root));
        }
    }

    fn pools_clues(&self) -> bool {
        true
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let shading = &answer[board.layer(&SHADING).1];
        for (root, number) in board.numbered_cells() {
            require(board.size, &region(board, root, number), model, &|it| shading[it]);
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&SHADING), filled.board, filled.language);
        for group in groups(board.size, &|cell| filled.get(cell).unwrap_or(OPEN)) {
            let mut beside = group.iter().flat_map(|&cell| board.size.neighbours(cell));
            let is_whole = beside.all(|it| filled.get(it).is_some());
            for &cell in group.iter().filter(|&&cell| filled.get(cell).is_some()) {
                let Some(wanted) = board.number(Place::Cell(cell)) else { continue };
                if group.len() > wanted as usize || (is_whole && group.len() < wanted as usize) {
                    let (place, cells) = (
                        board.cell_clue_name(cell, language),
                        language.counted(group.len(), "cell"),
                    );
                    let sentence =
                        tr!(language, "{place} lies in a group of {cells}", place, cells);
                    return filled.fails_clue(Place::Cell(cell), sentence, group.iter().copied());
                }
            }
        }
        Ok(())
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let mut met = sizes(filled);
        met.retain(|(place, mark)| filled.board.clues.get(place) == Some(mark));
        met.into_iter().map(|it| it.0).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        sizes(solution)
    }

    fn sketch(&self, draft: &mut Draft, _: &mut Board) -> Option<Solution> {
        Some(sketch::rectangles(draft).unwrap_or_default())
    }
}
