//! A random division into symmetric regions.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::super::tiling::{Tiling, extend};
use super::dot::turned;
use crate::kit::grid::prelude::*;

/// A random region round a random free cell.
fn random_region(draft: &mut Draft, is_free: &[bool]) -> Option<Vec<usize>> {
    let size = draft.size();
    let (row, column) = size.locate(is_free.iter().positions(|&it| it).choose(draft.random)?);
    let [down, right] =
        [row, column].map(|it| (2 * it + draft.random.random_range(0..3)).checked_sub(1));
    let core = draft.blank.cells_of(size.dot_place(down?, right?)?);
    core.iter().all(|&cell| is_free[cell]).then_some(())?;
    let (mut cells, opposite) = (core.clone(), |cell| turned(size, &core, cell));
    let most = if draft.is_easy() { 3 } else { (size.area().isqrt() / 2 + 1).min(6) };
    for _ in 0..draft.random.random_range(1..=most) {
        let may_add = |it: usize| is_free[it] && opposite(it).is_some_and(|it| is_free[it]);
        let Some(added) = extend(draft, &mut cells, &may_add) else { break };
        cells.extend(opposite(added));
    }
    Some(cells)
}

const TILING: Tiling = Tiling {
    grow: |draft, is_free, _| {
        (0..3).filter_map(|_| random_region(draft, is_free)).max_by_key(Vec::len)
    },
    mark: |_, board, cells| {
        let ends =
            cells.iter().fold([usize::MAX, 0], |[least, most], &it| [least.min(it), most.max(it)]);
        let [first, last] = ends.map(|cell| board.size.locate(cell));
        board.clues.extend(
            board.size.dot_place(first.0 + last.0, first.1 + last.1).map(|it| (it, Mark::Unknown)),
        );
    },
};

pub(super) fn sketch(draft: &mut Draft, board: &mut Board) -> Solution {
    let solution = TILING.sketch(draft, board, 1);
    let mut plan = (board.clone(), solution);
    for cell in draft.shuffled(board.size.cells()) {
        if has_crumbs(draft, &plan.0) {
            vary(draft, &mut plan, cell);
        }
    }
    *board = plan.0;
    plan.1
}

/// Many small regions give too much away.
fn has_crumbs(draft: &Draft, board: &Board) -> bool {
    board.clues.len() > board.size.area() / if draft.is_easy() { 3 } else { 4 } + 1
}

/// A new division of some cells mostly has more regions than the old, and is then dropped.
pub(super) fn vary(draft: &mut Draft, plan: &mut Plan, cell: usize) {
    let mut other = plan.clone();
    TILING.vary(draft, &mut other, cell);
    if other.0.clues.len() <= plan.0.clues.len() || !has_crumbs(draft, &other.0) {
        *plan = other;
    }
}
