//! The regions and the numbers of a new puzzle. Regions that are drawn first can seldom be numbered, so both
//! grow together, and what leaves a cell no way is rubbed out.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::EqualApart;
use crate::kit::grid::prelude::*;

const ROUNDS_PER_CELL: usize = 20;
/// So many regions of one size are tried, before a smaller one is.
const TRIES: usize = 20;
/// For each so many cells a side, a region may be one cell larger. That leaves the slack that a large grid needs.
const SIDE_PER_CELL: usize = 11;

/// The numbers, or none if this try failed.
pub(super) fn numbered_regions(rule: EqualApart, draft: &mut Draft, board: &mut Board) -> Solution {
    let size = board.size;
    let (mut regions, mut numbers) = (vec![0; size.area()], vec![0; size.area()]);
    // With the odds against filling a gap by a region of one or two cells.
    let (sizes, odds): (&[u32], _) =
        if rule == EqualApart::NoTouch { (&[5], 4) } else { (&[3, 4, 4, 5, 5, 6], 1) };
    let spare = (size.area().isqrt() / SIDE_PER_CELL) as u32;
    for round in 0..ROUNDS_PER_CELL * size.area() {
        let Some(first) = numbers.iter().position(|&it| it == 0) else {
            board.set_regions(regions);
            return numbers;
        };
        let most = sizes.choose(draft.random).unwrap_or(&1) + draft.random.random_range(0..=spare);
        let least = if draft.random.random_ratio(1, odds) { 1 } else { 3 };
        let mut counts = (least..=most).rev().flat_map(|count| [count; TRIES]);
        if let Some(cells) = counts.find_map(|it| grow(rule, draft, &mut numbers, first, it)) {
            cells.into_iter().for_each(|cell| regions[cell] = round);
            continue;
        }
        let mut near = size.within(first, 2);
        near.retain(|&cell| numbers[cell] > 0);
        for _ in 0..2 {
            let lost = near.choose(draft.random).map(|&cell| regions[cell]);
            size.cells().filter(|&it| Some(regions[it]) == lost).for_each(|it| numbers[it] = 0);
        }
    }
    Vec::new()
}

/// Writes the numbers up to `count` into a random region of empty cells, if they fit, and gives its cells.
fn grow(
    rule: EqualApart,
    draft: &mut Draft,
    numbers: &mut [u32],
    first: usize,
    count: u32,
) -> Option<Vec<usize>> {
    let (size, mut cells, mut frontier) = (draft.size(), Vec::new(), vec![first]);
    let mut left = Vec::from_iter(1..=count);
    while !left.is_empty() && !frontier.is_empty() {
        let cell = frontier.swap_remove(draft.random.random_range(0..frontier.len()));
        let turn = draft.random.random_range(0..left.len());
        left.rotate_left(turn);
        let fits = |&it: &u32| rule.twin(size, cell, it, &mut |near| numbers[near] == it).is_none();
        if numbers[cell] == 0
            && let Some(at) = left.iter().position(fits)
        {
            numbers[cell] = left.remove(at);
            cells.push(cell);
            frontier.extend(size.neighbours(cell));
        }
    }
    cells.iter().filter(|_| !left.is_empty()).for_each(|&cell| numbers[cell] = 0);
    left.is_empty().then_some(cells)
}
