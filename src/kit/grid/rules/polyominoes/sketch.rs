//! A random packing of pieces, with a region round each.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Polyominoes;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::frozen::pieces::{oriented, placements};

/// For each cell, the first cell of the piece whose region it is in.
type Owners = Vec<Option<usize>>;

pub(super) fn pieces_and_regions(
    rule: &Polyominoes,
    draft: &mut Draft,
    board: &mut Board,
) -> Solution {
    let (size, (mut owners, solution)) = (board.size, packed(rule, draft, board));
    grow_safely(rule, draft, board, &mut owners, &solution);
    while owners.contains(&None) && owners.iter().any(Option::is_some) {
        let before = owners.clone();
        for cell in size.cells().filter(|&cell| before[cell].is_none()) {
            owners[cell] =
                size.neighbours(cell).filter_map(|next| before[next]).choose(draft.random);
        }
    }
    board.set_regions(owners);
    solution
}

/// A cell changes its region, or the piece of its region moves.
pub(super) fn vary(
    rule: &Polyominoes,
    draft: &mut Draft,
    (board, solution): &mut Plan,
    cell: usize,
) {
    let (own, value) = (board.regions[cell], rule.thing.value);
    let region = board.cells_of(Place::Region(own));
    if solution[cell] != value && draft.random.random_ratio(2, 3) {
        return clues::hand_over(draft, board, cell);
    }
    let all = placements(board.size, &oriented(rule.shapes), &region);
    if let Some((_, piece)) = all.into_iter().choose(draft.random) {
        region
            .iter()
            .for_each(|&it| solution[it] = if piece.contains(&it) { value } else { 1 - value });
    }
}

/// Whether the genre's rules hold, if the cells without an owner need no piece.
fn holds(board: &mut Board, owners: &Owners, solution: &[u32]) -> bool {
    board.set_regions(owners);
    if let Some(cell) = owners.iter().position(Option::is_none) {
        board.clues.remove(&Place::Region(board.regions[cell]));
    }
    board.check_so_far(solution, Language::English).is_ok()
}

/// Adds pieces for as long as the rules hold.
fn packed(rule: &Polyominoes, draft: &mut Draft, board: &mut Board) -> (Owners, Solution) {
    let (size, value) = (board.size, rule.thing.value);
    let (mut owners, mut solution) = (vec![None; size.area()], vec![1 - value; size.area()]);
    let all = draft.shuffled(placements(size, &oriented(rule.shapes), &size.cells().collect_vec()));
    let mut waiting = all.into_iter().map(|it| it.1).collect_vec();
    let mut next = Some(0).filter(|_| !waiting.is_empty());
    while let Some(at) = next {
        let piece = waiting.remove(at);
        piece.iter().for_each(|&cell| (owners[cell], solution[cell]) = (Some(piece[0]), value));
        if !holds(board, &owners, &solution) {
            piece.iter().for_each(|&cell| (owners[cell], solution[cell]) = (None, 1 - value));
        }
        waiting.retain(|other| other.iter().all(|&cell| owners[cell].is_none()));
        next = waiting.iter().position(|other| {
            other.iter().flat_map(|&cell| size.neighbours(cell)).any(|it| owners[it].is_some())
        });
    }
    (owners, solution)
}

/// Gives cells to regions whose pieces cannot move onto them alone. That spares most rivals.
fn grow_safely(
    rule: &Polyominoes,
    draft: &mut Draft,
    board: &mut Board,
    owners: &mut Owners,
    solution: &[u32],
) {
    let (size, value, oriented) = (board.size, rule.thing.value, oriented(rule.shapes));
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for cell in draft.shuffled(size.cells().filter(|&cell| owners[cell].is_none())) {
            let takers =
                draft.shuffled(size.neighbours(cell).filter_map(|next| owners[next]).unique());
            owners[cell] = takers.into_iter().find(|&taker| {
                owners[cell] = Some(taker);
                let region = size.cells().filter(|&it| owners[it] == Some(taker)).collect_vec();
                let others = placements(size, &oriented, &region).into_iter().map(|it| it.1);
                !others.filter(|piece| piece.contains(&cell)).any(|piece| {
                    let mut moved = solution.to_vec();
                    region.iter().for_each(|&it| moved[it] = 1 - value);
                    piece.iter().for_each(|&it| moved[it] = value);
                    holds(board, owners, &moved)
                })
            });
            is_growing |= owners[cell].is_some();
        }
    }
}
