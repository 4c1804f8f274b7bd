//! Finds solutions where there are many: it draws most of a selection at random, and makes up the
//! difference by meeting in the middle on a few lots. Finding none proves nothing.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::bounds::SumBounds;
use super::meet_in_middle::Halves;
use super::meter::Meter;
use super::problem::{Lot, Problem};
use crate::base::budget::Halt;
use crate::solver::search::Visit;

const DRAWS: usize = 8;
/// More of one lot would add few new sums.
const MOST_ITEMS_PER_LOT: i128 = 3;
/// Roughly what [`visit`] costs for each of its `entries`.
pub(super) const ENTRY_COST: f64 = 200.0;

/// Visits some solutions, perhaps more than once. Each half has at most `entries` entries.
pub(super) fn visit(
    problem: &Problem,
    entries: f64,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Halt> {
    let mut candidates = (problem.lots.iter().filter(|lot| lot.value != 0))
        .dedup_by(|a, b| a.value == b.value)
        .map(|&lot| Lot { stock: lot.stock.min(MOST_ITEMS_PER_LOT), ..lot })
        .collect_vec();
    // The smallest amounts have the densest sums, unless they are all round; then others do better.
    draw(problem, &candidates, entries, rng, meter, visit)?;
    candidates.shuffle(rng);
    draw(problem, &candidates, entries, rng, meter, visit)
}

/// The last of `candidates` go into the halves.
fn draw(
    problem: &Problem,
    candidates: &[Lot],
    entries: f64,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Halt> {
    let halves = Halves::new(candidates, problem.counts_items, entries, meter)?;
    let core = &candidates[halves.outer_lots.len()..];
    let mut reserved = vec![0; problem.pools];
    core.iter().for_each(|lot| reserved[lot.pool] = lot.stock);
    let others =
        problem.lots.iter().map(|&lot| Lot { stock: lot.stock - reserved[lot.pool], ..lot });
    let mut others = others.filter(|lot| lot.stock > 0 && lot.value != 0).collect_vec();

    // Most selections of the core lie near the middle of its sums, so the draw aims to leave it that much.
    let [core_sums, other_sums] = [core, &others].map(|lots| SumBounds::full(lots, false).sums());
    let aim = problem.goal.sum.minus(core_sums);
    let smallest = others.last().map_or(0, |lot| lot.value.abs());
    let rise = (aim.least.midpoint(aim.most) - other_sums.least + smallest / 2).max(0);
    let (mut drawn, mut taken) = (vec![0; problem.pools], vec![0; problem.pools]);
    for _ in 0..if rise < smallest || others.is_empty() { 1 } else { DRAWS } {
        meter.spend(30 * others.len())?;
        others.shuffle(rng);
        let (mut goal, mut rise) = (problem.goal, rise);
        for lot in &others {
            // Starting from the lowest sum, both taking a positive item and leaving a negative one raise it.
            let steps = lot.stock.min(rise / lot.value.abs());
            rise -= steps * lot.value.abs();
            let count = if lot.value < 0 { lot.stock - steps } else { steps };
            drawn[lot.pool] = count as u32;
            goal = goal.after(lot.value, count);
        }
        halves.complete(&mut taken, goal, meter, &mut |taken| {
            visit(&taken.iter().zip(&drawn).map(|(taken, drawn)| taken + drawn).collect_vec())
        })?;
    }
    Ok(())
}
