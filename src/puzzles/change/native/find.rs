//! The first few solutions, soonest: quick tries of growing effort, then a method that sees all.

use std::cell::LazyCell;
use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::meter::Meter;
use super::method::Plan;
use super::problem::Problem;
use super::{sample, walk};
use crate::budget::Halt;
use crate::search::{Solution, Visit};

/// The tries remember what they have visited, so they stop at this many.
const MOST_REMEMBERED: usize = 64;
/// The entries in a half of each try, as powers of 2.
const EFFORTS: [i32; 8] = [8, 10, 12, 14, 16, 18, 20, 22];
/// With no more lots than this, a plan is too cheap to be worth putting off.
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
    let mut tries = || {
        for entries in EFFORTS.map(|bits| 2f64.powi(bits)) {
            let work = entries * sample::ENTRY_COST;
            let is_slight = entries <= 1024.0 && problem.lots.len() > FEW_LOTS;
            if !is_slight && work * 4.0 > plan.cost {
                break;
            }
            meter.within(2.0 * work + 1e3 * problem.lots.len() as f64, |meter| {
                sample::visit(problem, entries, &mut rng, meter, &mut visit_new)
            })?;
            // Bounds often leave far less to search than the estimate allows for.
            if meter.within(work, |meter| walk::visit(problem, meter, &mut visit_new))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    };
    match tries() {
        Ok(true) => return Ok(()),
        Err(halt) if !is_full => return Err(halt),
        _ => {}
    }
    plan.method.find(problem, meter, &mut |solution| {
        if seen.contains(solution) { Ok(()) } else { visit(solution) }
    })
}
