//! Finds the closest total and the fewest items, by asking whether narrower goals have a solution.

use super::find::find;
use super::first_solution;
use super::goal::{Goal, Span};
use super::meter::Meter;
use super::problem::Problem;
use crate::base::budget::Halt;
use crate::puzzles::change::{Change, items};

/// The problem whose solutions are the best selections. `None` when there are none.
pub(super) fn problem(change: &Change, meter: &mut Meter) -> Result<Option<Problem>, Halt> {
    let question = &change.question;
    let around = |distance: i128| Span::new(-distance, distance).shifted(change.target);
    let allowed = Span::new((*question.items.start()).into(), (*question.items.end()).into());
    let mut goal = Goal { sum: around(change.tolerance), items: allowed };
    if question.is_closest {
        let narrowed = |distances: Span| Goal { sum: around(distances.most), ..goal };
        let distance = |solution: &[u32]| (change.total(solution) - change.target).abs();
        let distances = Span::new(0, change.tolerance);
        let Some(best) = least(change, distances, narrowed, distance, meter)? else {
            return Ok(None);
        };
        // No selection is nearer, so the sums between the two ends add no solution.
        goal.sum = around(best);
    }
    if question.is_fewest {
        let narrowed = |items| Goal { items, ..goal };
        let items = |solution: &[u32]| items(solution).into();
        let Some(best) = least(change, allowed, narrowed, items, meter)? else { return Ok(None) };
        goal.items = Span::only(best);
    }
    Ok(Problem::new(&change.pools, goal))
}

/// The least `score` of any solution. `narrowed` gives a goal that admits the scores of a span, and
/// perhaps lower ones.
fn least(
    change: &Change,
    mut scores: Span,
    narrowed: impl Fn(Span) -> Goal,
    score: impl Fn(&[u32]) -> i128,
    meter: &mut Meter,
) -> Result<Option<i128>, Halt> {
    let up_to = |least, most| Problem::new(&change.pools, narrowed(Span::new(least, most)));
    // Scores are tried upwards from the lowest that bounds allow, since the best is mostly near it.
    if up_to(scores.least, scores.least).is_none() {
        scores.least =
            scores.first(|most| meter.check().is_err() || up_to(scores.least, most).is_some());
        meter.check()?;
    }
    let (mut best, mut step) = (None, 0);
    while !scores.is_empty() {
        meter.check()?;
        let open = scores.most - scores.least;
        let most = scores.least + step.min(if best.is_some() { open / 2 } else { open });
        let found = up_to(scores.least, most)
            .map(|problem| first_solution(|visit| find(&problem, None, meter, visit)));
        if let Some(solution) = found.transpose()?.flatten() {
            best = Some(score(&solution));
            scores.most = score(&solution) - 1;
        } else {
            scores.least = most + 1;
            step = step.saturating_mul(4).saturating_add(1);
        }
    }
    Ok(best)
}
