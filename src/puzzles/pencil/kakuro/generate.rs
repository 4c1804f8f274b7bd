//! Makes a new Kakuro.

use itertools::Itertools;
use rand::RngExt;

use crate::kit::grid::{Board, Direction, Draft, Drafted};

/// Digits are changed one at a time, towards sums that leave few digits open, and then wherever a rival differs.
pub(super) fn generate(draft: &mut Draft) -> Drafted {
    let Some(walled) = random_walls(draft) else { return Ok(None) };
    let (size, runs) = (draft.size(), walled.runs().into_iter().map(|run| run.1).collect_vec());
    let mut crossing = vec![Vec::new(); size.area()];
    runs.iter().for_each(|run| run.iter().for_each(|&cell| crossing[cell].push(&run[..])));
    // For each length and sum, the digits that can be part of it.
    let mut possible = [[0u32; 64]; 10];
    for set in 0..512u32 {
        possible[set.count_ones() as usize]
            [(0..9).filter(|bit| set >> bit & 1 == 1).map(|bit| bit + 1).sum::<usize>()] |= set;
    }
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
    let (mut solution, white) =
        (vec![0; size.area()], size.cells().filter(|&cell| !walled.walls[cell]).collect_vec());
    let (mut unsettled, mut must_change) = (draft.shuffled(white.repeat(6)), false);
    for _ in 0..4 * white.len() {
        for cell in unsettled {
            let old = std::mem::take(&mut solution[cell]);
            let is_free = |digit: &u32| {
                crossing[cell].iter().all(|run| run.iter().all(|&it| solution[it] != *digit))
            };
            let digits =
                (1..=9).filter(is_free).filter(|&digit| !must_change || digit != old).collect_vec();
            let best = digits.into_iter().min_by_key(|&digit| {
                solution[cell] = digit;
                openness(&solution, cell) + draft.random.random_range(0..6)
            });
            solution[cell] = best.unwrap_or(old);
            must_change = false;
        }
        if white.iter().any(|&cell| solution[cell] == 0) {
            break;
        }
        let board = draft.with_true_clues(&walled, &solution);
        let Some((differences, _)) = draft.rival(&board, &solution)? else {
            return Ok(Some((board, solution)));
        };
        (unsettled, must_change) = (differences.into_iter().take(4).collect(), true);
    }
    Ok(None)
}

/// Adds walls until no run is long. A cell that is left alone between walls becomes one too.
fn random_walls(draft: &mut Draft) -> Option<Board> {
    let (size, mut board) = (draft.size(), draft.blank.clone());
    let share =
        |board: &Board| 100 * board.walls.iter().filter(|&&is_wall| is_wall).count() / size.area();
    for orbit in draft.shuffled(draft.orbits) {
        let is_long = |(_, run): &(Direction, Vec<usize>)| run.len() > 6 && run.contains(&orbit[0]);
        if share(&board) < 24 || board.runs().iter().any(is_long) {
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
            if share(&walled) <= 36
                && size.lines().all(has_white)
                && size.is_connected(|cell| !walled.walls[cell])
            {
                board = walled;
            }
        }
    }
    board.runs().iter().all(|run| run.1.len() <= 9).then_some(board)
}
