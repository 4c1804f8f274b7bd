//! A random maze, with its start, its goal and its regions.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::base::ordering::Order;
use crate::kit::grid::clues::{GOAL, START};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Patch;

pub(super) fn maze_and_regions(draft: &mut Draft, board: &mut Board) -> Solution {
    let (size, mut shading) = (board.size, vec![1; board.size.area()]);
    let grid = Patch::new(size, &size.cells().collect_vec());
    shading[draft.random.random_range(size.cells())] = 0;
    grow(draft, &mut shading);
    let flaws = |shading: &[u32]| {
        let first = shading.iter().position(|&it| it == 0)?;
        let cells = shading.iter().filter(|&&it| it == 0).count();
        let edges = size.edges().filter(|&(a, b)| shading[a] + shading[b] == 0).count();
        let is_tree = cells == edges + 1 && grid.room(first, cells, |it| shading[it] == 0) == cells;
        let blocks = size.squares().filter(|block| block.iter().all(|&it| shading[it] == 1));
        is_tree.then(|| blocks.flatten().collect())
    };
    let exchange = |draft: &mut Draft, shading: &mut [u32], cell: usize| {
        for _ in 0..draft.random.random_range(1..=3) {
            let near = size.within(cell, 2);
            shading[near.choose(draft.random).copied().unwrap_or(cell)] ^= 1;
        }
        shading[cell] = 0;
    };
    let Some(mut shading) = draft.mended(shading, &flaws, &exchange) else { return Vec::new() };
    grow(draft, &mut shading);

    // The farthest cell from the farthest cell makes the longest way.
    let mut end = shading.iter().position(|&it| it == 0).unwrap_or(0);
    for mark in [START, GOAL] {
        end = grid.reached(end, usize::MAX, |it| shading[it] == 0).pop().unwrap_or(end);
        board.put(Place::Cell(end), mark);
    }
    // A dead end that is a region of its own would need a triangle to keep it white.
    let is_dead_end = |cell| size.neighbours(cell).filter(|&it| shading[it] == 0).count() == 1;
    let mut edges = draft.shuffled(size.edges().filter(|&(a, b)| shading[a] == shading[b]));
    edges.order_by_key(|&(a, b)| !is_dead_end(a) && !is_dead_end(b));
    let largest = if draft.is_easy() { 5 } else { 4 };
    let mut most = |a, b| match is_dead_end(a) || is_dead_end(b) {
        true => largest - 1,
        false => draft.random.random_range(1..=largest),
    };
    board.set_regions(clues::merged(vec![1; size.area()], &edges, &mut most));
    shading
}

/// Adds dead ends until there is no room for one. A maze that could have another would have a rival.
fn grow(draft: &mut Draft, shading: &mut [u32]) {
    let (size, mut is_growing) = (draft.size(), true);
    while std::mem::take(&mut is_growing) {
        for cell in draft.shuffled(size.cells()) {
            let ways = size.neighbours(cell).filter(|&next| shading[next] == 0).count();
            if shading[cell] == 1 && ways == 1 {
                (shading[cell], is_growing) = (0, true);
            }
        }
    }
}
