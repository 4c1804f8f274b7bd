//! A way to find solutions where there are many: draw most of a selection at random, and let meet
//! in the middle on a few lots make up the difference. Finding none proves nothing.

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::halves::Halves;
use super::meter::Meter;
use super::pile::Pile;
use super::problem::{Lot, Problem};
use crate::budget::Halt;
use crate::search::Visit;

const DRAWS: usize = 8;
/// More of one lot would add few new sums.
const MOST_OF_A_LOT: i128 = 3;
/// Roughly what [`visit`] costs for each of its `entries`.
pub(super) const ENTRY_COST: f64 = 200.0;

/// Visits some solutions, perhaps more than once, using halves of up to so many `entries`.
pub(super) fn visit(
    problem: &Problem,
    entries: f64,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Halt> {
    let mut candidates = (problem.lots.iter().filter(|lot| lot.value != 0))
        .dedup_by(|a, b| a.value == b.value)
        .map(|&lot| Lot { stock: lot.stock.min(MOST_OF_A_LOT), ..lot })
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
    let core = &candidates[halves.walked.len()..];
    let mut reserved = vec![0; problem.pools];
    core.iter().for_each(|lot| reserved[lot.pool] = lot.stock);
    let others =
        problem.lots.iter().map(|&lot| Lot { stock: lot.stock - reserved[lot.pool], ..lot });
    let mut others = others.filter(|lot| lot.stock > 0 && lot.value != 0).collect_vec();

    // Most selections of the core are near the middle of its sums, so that is what to leave it.
    let [core_sums, other_sums] = [core, &others].map(|lots| Pile::full(lots, false).sums());
    let aim = problem.goal.sum.less(core_sums);
    let smallest = others.last().map_or(0, |lot| lot.value.abs());
    let rise = (aim.least.midpoint(aim.most) - other_sums.least + smallest / 2).max(0);
    let (mut generated, mut taken) = (vec![0; problem.pools], vec![0; problem.pools]);
    for _ in 0..if rise < smallest || others.is_empty() { 1 } else { DRAWS } {
        meter.spend(30 * others.len())?;
        others.shuffle(rng);
        let (mut goal, mut rise) = (problem.goal, rise);
        for lot in &others {
            // From the lowest sum, taking an item and leaving a refund both go up.
            let steps = lot.stock.min(rise / lot.value.abs());
            rise -= steps * lot.value.abs();
            let count = if lot.value < 0 { lot.stock - steps } else { steps };
            generated[lot.pool] = count as u32;
            goal = goal.after(lot.value, count);
        }
        halves.complete(&mut taken, goal, meter, &mut |taken| {
            visit(
                &taken
                    .iter()
                    .zip(&generated)
                    .map(|(taken, generated)| taken + generated)
                    .collect_vec(),
            )
        })?;
    }
    Ok(())
}
