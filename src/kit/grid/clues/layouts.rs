//! Random regions, for new puzzles.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{ClueKind, ROOMS, hand_over};
use crate::base::union_find::UnionFind;
use crate::kit::grid::{Board, Draft, Place};

const LARGEST_BLOB: u32 = 9;

/// Regions that may have a number each. New ones have any shape, which changes along with the answer.
pub(crate) const FREE_ROOMS: ClueKind = ClueKind {
    lay_out: |draft, board| blobs(draft, board, &|_, _| true),
    vary: |draft, plan, cell| {
        let choice = draft.random.random_range(0..4);
        if choice < 2 {
            hand_over(draft, &mut plan.0, cell);
        }
        if choice > 0 {
            draft.nudge(plan, cell);
        }
        true
    },
    ..ROOMS
};

/// For each cell, the one that stands for its set. Each of `edges` in turn joins two sets, unless the `weights` of
/// their cells add up to more than `most` gives for it.
pub(crate) fn merged(
    mut weights: Vec<u32>,
    edges: &[(usize, usize)],
    most: &mut dyn FnMut(usize, usize) -> u32,
) -> Vec<usize> {
    let mut sets = UnionFind::new(weights.len());
    for &(a, b) in edges {
        let (first, second) = (sets.root(a), sets.root(b));
        let total = weights[first] + weights[second];
        if first != second && total <= most(a, b) {
            sets.join(first, second);
            weights[sets.root(a)] = total;
        }
    }
    (0..weights.len()).map(|cell| sets.root(cell)).collect()
}

/// Random regions, which seldom join two cells that are not `alike`.
pub(crate) fn blobs(draft: &mut Draft, board: &mut Board, alike: &dyn Fn(usize, usize) -> bool) {
    let (edges, area) = (draft.shuffled(board.size.edges()), board.size.area());
    let largest = LARGEST_BLOB.min(area as u32 / 3);
    let mut most = |a, b| match alike(a, b) || draft.random.random_ratio(1, 5) {
        true => draft.random.random_range(largest / 3..=largest),
        false => 0,
    };
    board.set_regions(merged(vec![1; area], &edges, &mut most));
}

/// For rules that few layouts allow: cuts one rectangle after another in two, unless that leaves no solution. Now
/// and then it first joins two, which breaks up the long cuts.
pub(crate) fn solvable_rectangles(draft: &mut Draft, board: &mut Board) {
    let (size, blank) = (board.size, vec![0; board.variables()]);
    board.set_regions(size.cells().map(|_| 0));
    for cell in draft.shuffled(size.cells()) {
        let (mut labels, mut cut) = (board.regions.clone(), board.clone());
        let mut room = board.cells_of(Place::Region(labels[cell]));
        if let Some(next) = size.neighbours(cell).choose(draft.random) {
            let is_in_either = |&it: &usize| [labels[cell], labels[next]].contains(&labels[it]);
            let both = Vec::from_iter(size.cells().filter(is_in_either));
            room = if size.is_rectangle(&both) { both } else { room };
        }
        let is_across = draft.random.random();
        let line = |cell| if is_across { size.locate(cell).0 } else { size.locate(cell).1 };
        // A strip that is one cell wide forces too much.
        let least = if room.len() <= 12 && draft.random.random_ratio(1, 4) { 1 } else { 2 };
        let lines = line(room[0]) + least..(line(room[room.len() - 1]) + 2).saturating_sub(least);
        let Some(first) = lines.choose(draft.random) else { continue };
        room.iter().for_each(|&it| labels[it] = size.area() + usize::from(line(it) < first));
        cut.set_regions(labels);
        if draft.rivals(&cut, &blank, 1).is_ok_and(|found| !found.is_empty()) {
            *board = cut;
        }
    }
}
