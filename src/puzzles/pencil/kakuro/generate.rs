//! The walls and the digits of a new Kakuro.

use std::sync::LazyLock;

use itertools::Itertools;
use rand::RngExt;

use crate::kit::deduction::Grade;
use crate::kit::grid::{Board, Direction, Draft};

/// For each length and sum, the digits that can be part of it.
static POSSIBLE: LazyLock<[[u32; 64]; 10]> = LazyLock::new(|| {
    let mut possible = [[0; 64]; 10];
    for set in 0..512u32 {
        let sum: usize = (0..9).filter(|bit| set >> bit & 1 == 1).map(|bit| bit + 1).sum();
        possible[set.count_ones() as usize][sum] |= set;
    }
    possible
});

/// Chooses the digit of one cell after another anew, leaning towards sums that leave few digits open. The last
/// cell's must change.
pub(super) fn choose_digits(draft: &mut Draft, board: &Board, digits: &mut [u32], cells: &[usize]) {
    let (size, possible) = (board.size, &*POSSIBLE);
    let runs = board.runs().into_iter().map(|run| run.1).collect_vec();
    let mut crossing = vec![Vec::new(); size.area()];
    runs.iter().for_each(|run| run.iter().for_each(|&cell| crossing[cell].push(&run[..])));
    let openness = |digits: &[u32], cell: usize| {
        let set = |run: &&[usize]| {
            possible[run.len()][run.iter().map(|&it| digits[it] as usize).sum::<usize>()]
        };
        let open = |other: usize| {
            [0, 0, 6, 10, 12, 14, 15, 16, 17, 18]
                [crossing[other].iter().map(set).fold(511, |a, b| a & b).count_ones() as usize]
        };
        crossing[cell].iter().flat_map(|run| run.iter()).map(|&other| open(other)).sum::<u32>()
    };
    let noise = if draft.grade > Some(Grade::Medium) { 14 } else { 8 };
    for (index, &cell) in cells.iter().enumerate() {
        let old = std::mem::take(&mut digits[cell]);
        let is_free =
            |digit: &u32| crossing[cell].iter().copied().flatten().all(|&it| digits[it] != *digit);
        let free = (1..=9).filter(is_free).filter(|&digit| index + 1 < cells.len() || digit != old);
        let best = free.collect_vec().into_iter().min_by_key(|&digit| {
            digits[cell] = digit;
            openness(digits, cell) + draft.random.random_range(0..noise)
        });
        digits[cell] = best.unwrap_or(old);
    }
}

/// Adds walls until no run is long. A cell that is left alone between walls becomes one too, but only if
/// nothing else helps, since that makes clumps.
pub(super) fn random_walls(draft: &mut Draft) -> Option<Board> {
    let (size, mut board) = (draft.size(), draft.blank.clone());
    let (longest, least_share) = match draft.grade {
        Some(Grade::Easy) => (5, 28),
        Some(Grade::Medium) => (6, 25),
        _ => (7, 22),
    };
    let share =
        |board: &Board| 100 * board.walls.iter().filter(|&&is_wall| is_wall).count() / size.area();
    for (may_spread, orbit) in
        [false, true].into_iter().cartesian_product(draft.shuffled(draft.orbits))
    {
        let is_long =
            |(_, run): &(Direction, Vec<usize>)| run.len() > longest && run.contains(&orbit[0]);
        if share(&board) < least_share || board.runs().iter().any(is_long) {
            let (mut walled, mut new) = (board.clone(), orbit.clone());
            while !new.is_empty() {
                new.into_iter().for_each(|cell| walled.walls[cell] = true);
                new = walled
                    .runs()
                    .into_iter()
                    .filter(|run| run.1.len() == 1)
                    .map(|run| run.1[0])
                    .collect();
            }
            let has_white = |(.., line): (Direction, usize, Vec<usize>)| {
                line.iter().any(|&cell| !walled.walls[cell])
            };
            let added =
                walled.walls.iter().zip(&board.walls).filter(|(new, old)| new != old).count();
            if (may_spread || added <= orbit.len())
                && share(&walled) <= least_share + 12
                && size.lines().all(has_white)
                && size.is_connected(|cell| !walled.walls[cell])
            {
                board = walled;
            }
        }
    }
    // A narrow grid has no room for a wall that would cut a run.
    let longest = if size.rows.min(size.columns) < 5 { 9 } else { longest };
    board.runs().iter().all(|run| run.1.len() <= longest).then_some(board)
}
