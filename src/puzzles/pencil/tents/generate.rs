//! Random trees with their tents.

use rand::seq::IteratorRandom;

use crate::kit::grid::prelude::*;

/// A new puzzle has a tree for so many cells, if there is room.
const CELLS_PER_TREE: usize = 5;

pub(super) fn sketch(draft: &mut Draft, board: &mut Board) -> Solution {
    let (mut tents, mut wanted) = (vec![0; board.size.area()], board.size.area() / CELLS_PER_TREE);
    for cell in draft.shuffled(board.size.cells()) {
        wanted -= usize::from(wanted > 0 && pitch(draft, board, &mut tents, cell));
    }
    tents
}

/// A tent near the cell goes with one of its trees, and another is pitched.
pub(super) fn move_tent(draft: &mut Draft, (board, tents): &mut Plan, cell: usize) {
    let (size, near) = (board.size, draft.shuffled(board.size.within(cell, 2)));
    let Some(&tent) = near.iter().find(|&&it| tents[it] == 1) else { return };
    let trees = size.neighbours(tent).filter(|&it| board.mark(it).is_some());
    trees.choose(draft.random).map(|tree| board.clues.remove(&Place::Cell(tree)));
    tents[tent] = 0;
    draft.shuffled(size.within(tent, 3)).into_iter().find(|&it| pitch(draft, board, tents, it));
}

/// Puts a tent in a cell and a tree beside it, and says whether there was room.
fn pitch(draft: &mut Draft, board: &mut Board, tents: &mut [u32], cell: usize) -> bool {
    let is_free = |cell: &usize| board.mark(*cell).is_none() && tents[*cell] == 0;
    let has_room =
        is_free(&cell) && board.size.around(cell).iter().flatten().all(|&it| tents[it] == 0);
    let tree =
        board.size.neighbours(cell).filter(|it| has_room && is_free(it)).choose(draft.random);
    let Some(tree) = tree else { return false };
    tents[cell] = 1;
    board.put(Place::Cell(tree), Mark::Unknown);
    true
}
