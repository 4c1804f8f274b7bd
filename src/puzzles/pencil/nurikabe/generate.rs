//! The islands of a new Nurikabe.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::islands;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Patch;

fn largest_island(draft: &Draft) -> usize {
    let usual =
        draft.size().rows.max(draft.size().columns).min(if draft.is_easy() { 7 } else { 9 });
    draft
        .wanted_clues()
        .filter_map(|it| it.1.number())
        .fold(usual, |most, it| most.max(it as usize))
}

/// Starts from all sea, and makes land in each pool. Then islands grow a little, so that few are single cells.
pub(super) fn random_sea(draft: &mut Draft) -> Option<Solution> {
    let (size, mut sea) = (draft.size(), vec![1; draft.size().area()]);
    let (largest, grid) = (largest_island(draft), Patch::new(size, &size.cells().collect_vec()));
    let drain = |sea: &mut Solution, cell: usize, (least, most): (usize, usize)| {
        let was = std::mem::replace(&mut sea[cell], 0);
        let is_whole = |shore| {
            grid.room(shore, usize::MAX, |it| sea[it] == 1) == sea.iter().sum::<u32>() as usize
        };
        let is_fine = (least..=most).contains(&grid.room(cell, most + 1, |it| sea[it] == 0))
            && sea.iter().position(|&it| it == 1).is_some_and(is_whole);
        sea[cell] = if is_fine { 0 } else { was };
        is_fine
    };
    for mut pool in size.squares() {
        pool.rotate_left(draft.random.random_range(0..4));
        let wanted = (draft.random.random_range(1..=2), draft.random.random_range(2..=largest));
        let mut tries =
            [wanted, (1, largest), (1, 2 * largest)].into_iter().cartesian_product(pool);
        if pool.iter().all(|&cell| sea[cell] == 1)
            && !tries.any(|(sizes, cell)| drain(&mut sea, cell, sizes))
        {
            return None;
        }
    }
    for cell in draft.shuffled(size.cells()) {
        if sea[cell] == 1 {
            drain(&mut sea, cell, (2, draft.random.random_range(largest / 2..=largest)));
        }
    }
    Some(sea)
}

/// Gives each island one clue, which stays where it was if it can.
pub(super) fn place_clues(draft: &mut Draft, board: &mut Board, sea: &[u32]) {
    let old = std::mem::take(&mut board.clues);
    for island in islands(board.size, |cell| sea[cell] == 0) {
        let kept = island
            .iter()
            .copied()
            .filter(|&cell| old.contains_key(&Place::Cell(cell)))
            .collect_vec();
        let root = if kept.is_empty() { &island } else { &kept }.choose(draft.random);
        board.clues.extend(root.map(|&cell| (Place::Cell(cell), Mark::Unknown)));
    }
}

/// A number moves within its island, or a cell or two change between land and sea. Islands must not grow large,
/// nor fall into single cells.
pub(super) fn vary(draft: &mut Draft, (board, sea): &mut Plan, cell: usize) {
    let (size, old) = (board.size, sea.clone());
    if sea[cell] == 0 && draft.random.random() {
        let own = islands(size, |it| sea[it] == 0).into_iter().filter(|it| it.contains(&cell));
        own.flatten().for_each(|it| _ = board.clues.remove(&Place::Cell(it)));
        return board.put(Place::Cell(cell), Mark::Unknown);
    }
    sea[cell] ^= 1;
    let other = size.around(cell).choose(draft.random).copied().flatten();
    other.filter(|_| draft.random.random()).into_iter().for_each(|it| sea[it] ^= 1);
    let (largest, most_singles) =
        (largest_island(draft), size.area() / if draft.is_easy() { 16 } else { 30 });
    let flaws = |sea: &[u32]| {
        let sizes = islands(size, |it| sea[it] == 0).iter().map(Vec::len).collect_vec();
        let singles = sizes.iter().filter(|&&it| it == 1).count();
        singles.saturating_sub(most_singles)
            + sizes.iter().map(|it| it.saturating_sub(largest)).sum::<usize>()
    };
    if flaws(sea) > flaws(&old) {
        *sea = old;
    }
    place_clues(draft, board, sea);
}
