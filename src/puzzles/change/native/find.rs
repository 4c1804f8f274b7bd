//! Finds the first few solutions quickly: cheap attempts of growing effort, then a complete method.

use std::cell::LazyCell;
use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::meter::Meter;
use super::method::Plan;
use super::problem::Problem;
use super::{depth_first, sampling};
use crate::base::budget::Halt;
use crate::solver::search::{Solution, Visit};

/// The quick attempts store their solutions to avoid repeats, so they stop at this many.
const MOST_REMEMBERED: usize = 64;
/// The entries in one meet-in-the-middle half of each attempt, as powers of 2.
const EFFORTS: [i32; 8] = [8, 10, 12, 14, 16, 18, 20, 22];
/// With no more lots than this, the complete method is so cheap that it may as well run first.
const FEW_LOTS: usize = 24;

pub(super) fn find(
    problem: &Problem,
    seed: Option<u64>,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Halt> {
    let plan = LazyCell::new(|| Plan::to_visit(problem));
    let (mut seen, mut is_full) = (HashSet::<Solution>::new(), false);
    let mut visit_new = |solution: &[u32]| {
        if seen.insert(solution.to_vec()) {
            visit(solution)?;
        }
        is_full = seen.len() == MOST_REMEMBERED;
        if is_full { Err(Halt::Enough) } else { Ok(()) }
    };
    let mut rng = ChaCha8Rng::seed_from_u64(seed.unwrap_or(0));
    let mut quick_attempts = || {
        for entries in EFFORTS.map(|bits| 2f64.powi(bits)) {
            let work = entries * sampling::ENTRY_COST;
            let is_small = entries <= 1024.0 && problem.lots.len() > FEW_LOTS;
            if !is_small && work * 4.0 > plan.cost {
                break;
            }
            meter.within(2.0 * work + 1e3 * problem.lots.len() as f64, |meter| {
                sampling::visit(problem, entries, &mut rng, meter, &mut visit_new)
            })?;
            // Bounds often leave far less to search than the estimate allows for.
            if meter
                .within(work, |meter| depth_first::visit(problem, meter, &mut visit_new))?
                .is_some()
            {
                return Ok(true);
            }
        }
        Ok(false)
    };
    match quick_attempts() {
        Ok(true) => return Ok(()),
        Err(halt) if !is_full => return Err(halt),
        _ => {}
    }
    plan.method.find(problem, meter, &mut |solution| {
        if seen.contains(solution) { Ok(()) } else { visit(solution) }
    })
}
