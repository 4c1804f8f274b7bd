//! The shape, the dominoes and the regions of a new Pips board.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::kit::deduction::Grade;
use crate::kit::grid::prelude::*;

const LARGEST_REGION: usize = 4;
/// The place of a domino, and its pips, are each the best of so many draws.
const DRAWS: usize = 3;

/// A set from 0|0 to 6|6.
fn whole_set() -> impl Iterator<Item = [u32; 2]> {
    (0..=6).flat_map(|a| (a..=6).map(move |b| [a, b]))
}

/// Lays dominoes side by side, with gaps, and cuts the grid to their shape. `None` if they did not fit.
pub(super) fn lay_out(draft: &mut Draft, board: &mut Board) -> Option<Solution> {
    let (size, is_given) = (board.size, !board.dominoes().is_empty());
    let (percent, most) = match draft.grade {
        Some(Grade::Easy) => (14, 7),
        Some(Grade::Medium) | None => (20, 14),
        _ => (31, 16),
    };
    let count = if is_given {
        board.dominoes().len()
    } else {
        (size.area() * percent / 100).clamp(3, most)
    };
    let mut left = draft.shuffled(if is_given {
        board.dominoes().into()
    } else {
        Vec::from_iter(whole_set())
    });
    let (mut values, mut laid) = (vec![0; size.area()], Vec::new());
    while laid.len() < count {
        let beside = |cell| size.neighbours(cell).map(|next| values[next]).filter(|&it| it > 0);
        let contacts = |&(a, b): &(usize, usize)| beside(a).count() + beside(b).count();
        let free = size.edges().filter(|&(a, b)| values[a] + values[b] == 0);
        let free = Vec::from_iter(free.filter(|it| laid.is_empty() || contacts(it) > 0));
        let (a, b) = *(0..DRAWS)
            .filter_map(|_| free.choose(draft.random))
            .min_by_key(|it| contacts(it).abs_diff(2))?;
        // Halves that are alike make the regions that ask for that.
        let alike = |cell, pips: u32| beside(cell).filter(|&it| it == pips + 1).count();
        let ways = (0..DRAWS.min(left.len())).cartesian_product([(a, b), (b, a)]);
        let (index, (a, b)) =
            ways.max_by_key(|&(at, (a, b))| alike(a, left[at][0]) + alike(b, left[at][1]))?;
        [values[a], values[b]] = left.swap_remove(index).map(|pips| pips + 1);
        left = draft.shuffled(left);
        laid.push([a.min(b), a.max(b)]);
    }
    let cells = || laid.as_flattened().iter().map(|&cell| size.locate(cell));
    let (top, bottom) = cells().map(|it| it.0).minmax().into_option()?;
    let (first, last) = cells().map(|it| it.1).minmax().into_option()?;
    let cut = Size { rows: bottom + 1 - top, columns: last + 1 - first };
    *board = Board { parameter: board.parameter.clone(), ..Board::new(board.genre, cut).ok()? };
    let mut answer = vec![0; board.variables()];
    for pair in laid {
        let [a, b] = pair.map(|cell| size.locate(cell)).map(|(y, x)| cut.at(y - top, x - first));
        [answer[a], answer[b]] = pair.map(|cell| values[cell]);
        answer[cut.area() + cut.edge(a, cut.direction(a, b)?)?] = 1;
    }
    board.walls = cut.cells().map(|cell| answer[cell] == 0).collect();
    board.set_regions(cut.cells());
    for (edge, (a, b)) in draft.shuffled(cut.edges().enumerate()) {
        let is_wanted = answer[a] == answer[b] || draft.random.random_ratio(1, 2);
        let joined = [region_of(board, a), region_of(board, b)].concat();
        let most =
            if answer[a] == answer[b] { LARGEST_REGION } else { draft.random.random_range(2..=3) };
        let is_spoilt = |&cell: &usize| {
            let own = region_of(board, cell);
            own.len() > 1
                && own.iter().all(|&it| answer[it] == answer[cell])
                && answer[a] != answer[b]
        };
        if is_wanted
            && answer[cut.area() + edge] == 0
            && joined.len() <= most
            && !joined.iter().any(|it| board.walls[*it] || is_spoilt(it))
        {
            _ = board.draw_region(&joined);
        }
    }
    list_dominoes(draft, board, &answer);
    Some(answer)
}

fn region_of(board: &Board, cell: usize) -> Vec<usize> {
    board.cells_of(Place::Region(board.regions[cell]))
}

/// The cells of each domino of an answer.
fn laid(size: Size, answer: &[u32]) -> Vec<[usize; 2]> {
    answer[size.area()..].iter().positions(|&it| it == 1).map(|edge| size.edge_ends(edge)).collect()
}

/// In the order of the set, which gives nothing away.
fn list_dominoes(draft: &Draft, board: &mut Board, answer: &[u32]) {
    if draft.blank.dominoes().is_empty() {
        let used = laid(board.size, answer).into_iter().map(|it| it.map(|cell| answer[cell] - 1));
        let used = Vec::from_iter(used);
        let is_used = |&[a, b]: &[u32; 2]| used.contains(&[a, b]) || used.contains(&[b, a]);
        board.parameter = whole_set().filter(is_used).flatten().collect();
    }
}

/// The domino on a cell is turned round or exchanged, or the cell's region or its condition changes.
pub(super) fn vary(draft: &mut Draft, (board, answer): &mut Plan, cell: usize) {
    let all = laid(board.size, answer);
    let Some(&[a, b]) = all.iter().find(|pair| pair.contains(&cell)) else { return };
    match draft.random.random_range(0..6) {
        0 => answer.swap(a, b),
        1 => all.choose(draft.random).into_iter().for_each(|&[c, d]| {
            answer.swap(a, c);
            answer.swap(b, d);
        }),
        2 if draft.blank.dominoes().is_empty() => answer[cell] = draft.random.random_range(1..=7),
        3 => board.remove(Place::Region(board.regions[cell])),
        _ => {
            let others = board.size.neighbours(cell).filter(|&it| !board.walls[it]);
            let Some(next) = others.choose(draft.random) else { return };
            let mut changed = board.clone();
            let mut region = region_of(board, next);
            region.retain(|_| board.regions[next] != board.regions[cell]);
            region.push(cell);
            // A region of one cell gives its pips away.
            let singles = |it: &Board| {
                it.white_cells()
                    .into_iter()
                    .filter(|&cell| it.region_sizes[it.regions[cell]] == 1)
                    .count()
            };
            if region.len() <= LARGEST_REGION
                && changed.draw_region(&region).is_ok()
                && singles(&changed) <= singles(board).max(all.len() * 2 / 3)
            {
                *board = changed;
            }
        }
    }
    list_dominoes(draft, board, answer);
}
