//! Counts on all threads. On an empty board it searches only for canonical solutions, and weights each by
//! the size of its symmetry class.

use std::sync::atomic::{AtomicU64, Ordering};

use super::masks::{Masks, Position};
use super::symmetry::class_size;
use crate::base::budget::{Budget, Halt};
use crate::puzzles::queens::Queens;
use crate::solver::search::{Count, Run, Shard, parallel};

/// A task fixes this many rows, which makes about a thousand tasks of a 16 by 16 board.
const TASK_ROWS: usize = 3;

pub(super) fn count(queens: &Queens, run: Run, limit: Option<u64>, shard: Shard) -> Count {
    let uses_symmetry = queens.is_empty() && queens.size >= 4;
    let whole = Masks::of(queens);
    let boards = if uses_symmetry { canonical_boards(&whole) } else { vec![whole] };
    let (mut tasks, rows) = (Vec::new(), TASK_ROWS.min(queens.size));
    for masks in &boards {
        let _ = masks.search(&mut Position::default(), rows, Budget::default(), &mut |position| {
            tasks.push((masks, position.clone()));
            Ok(())
        });
    }
    let tasks = shard.select(tasks);
    let (share, shared_total) = (1.0 / tasks.len() as f64, AtomicU64::new(0));
    let results = parallel::map(tasks, run.threads, |(masks, mut position)| {
        let (mut found, mut solution) = (0u128, Vec::new());
        let check_limit = |more| match limit {
            Some(limit) if shared_total.fetch_add(more, Ordering::Relaxed) + more >= limit => {
                Err(Halt::Enough)
            }
            _ => Ok(()),
        };
        let end = check_limit(0).and_then(|()| run.budget.check()).and_then(|()| {
            masks.search(&mut position, queens.size, run.budget, &mut |position| {
                position.write_solution(&mut solution);
                let class = if uses_symmetry { class_size(&solution).unwrap_or(0) } else { 1 };
                let weight = if queens.is_up_to_symmetry { class.min(1) } else { class };
                found += u128::from(weight);
                check_limit(weight)
            })
        });
        run.progress.advance(share);
        (found, end.err())
    });
    let found: u128 = results.iter().map(|result| result.0).sum();
    match limit {
        Some(limit) if found >= limit.into() => {
            Count { found: limit.into(), halt: Some(Halt::Enough) }
        }
        _ => Count { found: found.into(), halt: results.into_iter().find_map(|result| result.1) },
    }
}

/// Disjoint restrictions of an empty board that together hold every canonical solution.
///
/// Symmetry can bring any edge to the top, in either direction. So in a canonical solution, no queen on
/// an edge is nearer to a corner than the queen in the top row is.
fn canonical_boards(empty: &Masks) -> Vec<Masks> {
    let last = empty.size - 1;
    let sides = 1 | 1 << last;
    let mut boards = Vec::new();
    for top in 1..=last / 2 {
        let mut masks = empty.clone();
        (0..top).chain(last + 1 - top..=last).for_each(|row| masks.open[row] &= !sides);
        masks.open[0] = 1 << top;
        masks.open[last] &= empty.open[0] >> (2 * top) << top;
        masks.required[last + 1 - top] = sides;
        boards.push(masks);
    }
    // A queen in the corner stays there when the board is transposed, so the second row decides.
    for second in 2..=last {
        let mut masks = empty.clone();
        (2..=second).for_each(|row| masks.open[row] &= !0b10);
        (masks.open[0], masks.open[1]) = (1, 1 << second);
        boards.push(masks);
    }
    boards
}
