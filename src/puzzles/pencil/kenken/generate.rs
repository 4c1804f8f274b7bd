//! The cages of a new KenKen.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::base::ordering::Order;
use crate::kit::grid::prelude::*;

const LARGEST_CAGE: usize = 4;

/// Cages have two to four cells, but for a few single ones.
pub(super) fn lay_out_cages(draft: &mut Draft, board: &mut Board) {
    let (size, mut labels) = (board.size, vec![None; board.size.area()]);
    let mut cells = draft.shuffled(size.cells());
    // Starting from the rim leaves fewer cells cut off.
    cells.order_by_key(|&cell| size.neighbours(cell).count());
    for first in cells {
        if labels[first].is_some() {
            continue;
        }
        let (mut cage, wanted) =
            (vec![first], *[2, 2, 2, 2, 3, 3, 3, 4].choose(draft.random).unwrap_or(&2));
        labels[first] = Some(first);
        while cage.len() < wanted {
            let free = cage
                .iter()
                .flat_map(|&cell| size.neighbours(cell))
                .filter(|&next| labels[next].is_none());
            let Some(&next) = free.collect_vec().choose(draft.random) else { break };
            labels[next] = Some(first);
            cage.push(next);
        }
    }
    board.set_regions(labels);
    let most = most_singles(draft);
    for single in singles(board).into_iter().skip(most) {
        let next = size.neighbours(single).min_by_key(|&next| cage_of(board, next).len());
        _ = next.map(|next| board.draw_region(&[cage_of(board, next), vec![single]].concat()));
    }
}

/// The cage of a cell gets another operation, or the cell joins a neighbour or its cage.
pub(super) fn vary_cage(draft: &mut Draft, board: &mut Board, cell: usize) {
    let others = board.size.neighbours(cell).filter(|&it| board.regions[it] != board.regions[cell]);
    let Some(next) = others.choose(draft.random).filter(|_| draft.random.random()) else {
        return board.remove(Place::Region(board.regions[cell]));
    };
    let mut cage = if draft.random.random() { vec![next] } else { cage_of(board, next) };
    cage.push(cell);
    let mut changed = board.clone();
    if cage.len() <= LARGEST_CAGE
        && changed.draw_region(&cage).is_ok()
        && singles(&changed).len() <= most_singles(draft)
    {
        *board = changed;
    }
}

fn cage_of(board: &Board, cell: usize) -> Vec<usize> {
    board.cells_of(Place::Region(board.regions[cell]))
}

fn singles(board: &Board) -> Vec<usize> {
    board.region_cells().into_iter().filter(|cage| cage.len() == 1).concat()
}

fn most_singles(draft: &Draft) -> usize {
    1 + draft.size().area() / if draft.is_easy() { 12 } else { 30 }
}
