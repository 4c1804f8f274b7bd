//! A match with few items, within a fixed amount of work.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::goal::{Goal, Span};
use super::meter::Meter;
use super::problem::Problem;
use super::{sample, walk, without_empty};
use crate::budget::{Budget, Halt};
use crate::puzzles::change::Change;
use crate::search::Solution;

/// How many items each try allows beyond the fewest that bounds do. The last allows any number.
const EXTRA_ITEMS: [i128; 9] = [0, 1, 2, 3, 4, 6, 10, 20, u64::MAX as i128];
/// The work of one method in one try grows with the table, up to a limit.
const WORK_A_LOT: f64 = 5e4;
const MOST_WORK: f64 = 4e7;

/// A selection of at most `most_items` whose total is within `distance` of `target`, if one comes quickly.
pub(in crate::puzzles::change) fn short_match(
    change: &Change,
    target: i128,
    distance: i128,
    most_items: u64,
    budget: Budget,
) -> Option<Solution> {
    let allowed = &change.question.items;
    let items = Span::new((*allowed.start()).into(), most_items.min(*allowed.end()).into());
    if items.is_empty() {
        return None;
    }
    let sum = Span::new(-distance, distance).shifted(target);
    let fewest = Problem::new(&change.pools, Goal { sum, items })?.goal.items.least.max(1);
    let meter = Meter::new(budget);
    for extra in EXTRA_ITEMS {
        meter.check().ok()?;
        let most = items.most.min(fewest + extra);
        let problem = Problem::new(&change.pools, Goal { sum, items: Span { most, ..items } });
        let found = problem.and_then(|problem| try_briefly(&problem, &meter));
        if found.is_some() || most == items.most {
            return found;
        }
    }
    None
}

fn try_briefly(problem: &Problem, meter: &Meter) -> Option<Solution> {
    let work = MOST_WORK.min(WORK_A_LOT * (problem.lots.len() + 1) as f64);
    let mut found = None;
    let mut keep = |solution: &[u32]| {
        found = Some(solution.to_vec());
        Err(Halt::Enough)
    };
    let walked =
        meter.within(work, |meter| walk::visit(problem, meter, &mut without_empty(&mut keep)));
    if walked == Ok(None) {
        let (entries, mut rng) = (work / sample::ENTRY_COST / 4.0, ChaCha8Rng::seed_from_u64(0));
        // However the sample ends, `found` says all that matters.
        let _ = meter.within(work, |meter| {
            sample::visit(problem, entries, &mut rng, meter, &mut without_empty(&mut keep))
        });
    }
    found
}
