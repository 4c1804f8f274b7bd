//! Looks for a match with few items, within a fixed amount of work.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::goal::{Goal, Span};
use super::meter::Meter;
use super::problem::Problem;
use super::{depth_first, first_solution, sampling};
use crate::base::budget::Budget;
use crate::puzzles::change::Change;
use crate::solver::search::Solution;

/// How many items each attempt allows beyond the lower bound. The last allows any number.
const EXTRA_ITEMS: [i128; 9] = [0, 1, 2, 3, 4, 6, 10, 20, u64::MAX as i128];
/// The work of one method in one attempt grows with the table, up to `MOST_WORK`.
const WORK_PER_LOT: f64 = 5e4;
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
    let work = MOST_WORK.min(WORK_PER_LOT * (problem.lots.len() + 1) as f64);
    let searched = meter
        .within(work, |meter| first_solution(|visit| depth_first::visit(problem, meter, visit)));
    // A search that finished settles the question. Sampling is for one that ran out of work.
    if let Some(found) = searched.ok()? {
        return found;
    }
    let (entries, mut rng) = (work / sampling::ENTRY_COST / 4.0, ChaCha8Rng::seed_from_u64(0));
    let sample = |meter: &mut Meter| {
        first_solution(|visit| sampling::visit(problem, entries, &mut rng, meter, visit))
    };
    meter.within(work, sample).ok()??
}
