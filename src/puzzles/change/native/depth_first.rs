//! Depth-first search with bounds, which tries the largest count of each lot first. Other methods use
//! it too, with extra pruning or to a limited depth.

use std::cell::LazyCell;

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_integer::gcd;

use super::bounds::SumBounds;
use super::goal::{Goal, Span};
use super::meter::Meter;
use super::problem::{Lot, Problem};
use crate::base::budget::Halt;
use crate::solver::search::Visit;

/// Up to this many counts are tried one by one, which is cheaper than dividing.
const FEW: i128 = 4;

pub(super) fn cost(problem: &Problem, bits: f64) -> f64 {
    bits.exp2() * step_cost(problem) as f64 * (problem.lots.len() as f64).sqrt()
}

fn step_cost(problem: &Problem) -> usize {
    if problem.counts_items { 80 } else { 20 }
}

pub(super) fn visit(problem: &Problem, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
    search(problem, problem.lots.len(), meter, |_, _| true, |taken, _, _| visit(taken))
}

/// Gives `add` the solutions in batches: all counts of the last lot at once.
pub(super) fn count(
    problem: &Problem,
    meter: &mut Meter,
    add: &mut dyn FnMut(BigUint) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let Some((&last, others)) = problem.lots.split_last() else { return add(1u8.into()) };
    let nothing = SumBounds::empty(&[], false);
    let finish = |_: &mut [u32], goal, _: &mut Meter| {
        add((possible_counts(last, goal, &nothing).len() as u64).into())
    };
    search(problem, others.len(), meter, |_, _| true, finish)
}

/// Calls `finish` with each selection from the first `depth` lots that may lead to a solution, in
/// descending order, and with the remaining goal. `may_reach` prunes: it says whether the lots from a
/// given index on might meet a goal.
pub(super) fn search(
    problem: &Problem,
    depth: usize,
    meter: &mut Meter,
    may_reach: impl Fn(usize, Goal) -> bool,
    mut finish: impl FnMut(&mut [u32], Goal, &mut Meter) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let (lots, step_cost) = (&problem.lots, step_cost(problem));
    let mut units = vec![0; lots.len() + 1];
    (0..lots.len()).rev().for_each(|at| units[at] = gcd(lots[at].value, units[at + 1]));
    let (mut rest, mut taken) = (problem.bounds(), vec![0; problem.pools]);
    // The last item is found by binary search, which saves stepping through every remaining lot.
    let by_value =
        LazyCell::new(|| lots.iter().map(|lot| lot.value).zip(0..).sorted().collect_vec());
    let lacks_last_item = |first_lot: usize, goal: Goal| {
        goal.items.most == 1 && !goal.is_met() && {
            let fits = &by_value[by_value.partition_point(|lot| lot.0 < goal.sum.least)..];
            fits.iter().take_while(|lot| lot.0 <= goal.sum.most).all(|lot| lot.1 < first_lot)
        }
    };
    let mut path: Vec<Choice> = Vec::with_capacity(depth);
    let mut arrived = Some(problem.goal);
    loop {
        meter.spend(step_cost)?;
        match arrived.take() {
            Some(goal) if path.len() == depth => finish(&mut taken, goal, meter)?,
            Some(goal) => {
                let at = path.len();
                rest.add(at, -lots[at].stock);
                path.push(Choice::new(lots[at], goal, &rest, units[at + 1]));
            }
            None => {}
        }
        let next = path.len();
        let Some(choice) = path.last_mut() else { return Ok(()) };
        let (at, lot) = (next - 1, lots[next - 1]);
        if choice.counts.is_empty() {
            rest.add(at, lot.stock);
            path.pop();
            continue;
        }
        let count = choice.counts.most;
        choice.counts.most -= choice.stride;
        let goal = choice.goal.after(lot.value, count);
        if !rest.may_reach(goal) {
            choice.skip_infeasible(at, lot, &mut rest);
        } else if (units[next] < 2 || !goal.sum.divided(units[next]).is_empty())
            && !lacks_last_item(next, goal)
            && may_reach(next, goal)
        {
            taken[lot.pool] = count as u32;
            arrived = Some(goal);
        }
    }
}

/// The counts of one lot that are still to try, from `counts.most` down by `stride`.
struct Choice {
    goal: Goal,
    counts: Span,
    stride: i128,
}

impl Choice {
    /// Every sum of `rest` is a multiple of `unit`.
    fn new(lot: Lot, goal: Goal, rest: &SumBounds, unit: i128) -> Self {
        let mut choice = Self { goal, counts: Span::new(0, lot.stock), stride: 1 };
        if lot.stock > FEW {
            choice.counts = possible_counts(lot, goal, rest);
        }
        if choice.counts.len() > FEW && goal.sum.len() == 1 && unit > 1 {
            // Only one count in every `stride` leaves a multiple of the unit.
            let common = gcd(lot.value, unit);
            let stride = unit / common;
            let reduced = |amount: i128| BigInt::from((amount / common).rem_euclid(stride));
            let first = (reduced(lot.value).modinv(&stride.into()))
                .and_then(|inverse| i128::try_from(inverse * reduced(goal.sum.most) % stride).ok());
            if let Some(first) = first {
                choice.counts.most -= (choice.counts.most - first).rem_euclid(stride);
                choice.stride = stride;
            }
        }
        choice
    }

    /// Skips, by bisection, the highest and lowest counts that the limits on items rule out.
    fn skip_infeasible(&mut self, at: usize, lot: Lot, rest: &mut SumBounds) {
        if self.counts.len() <= FEW * self.stride {
            return;
        }
        let most = self.counts.most;
        let first_infeasible = self.counts.first(|least| {
            rest.add(at, most - least);
            let is_infeasible = !rest.may_reach(self.goal.after(lot.value, least));
            rest.add(at, least - most);
            is_infeasible
        });
        self.counts.most -= (most - first_infeasible + self.stride) / self.stride * self.stride;
        let least = self.counts.least;
        self.counts.least = self.counts.first(|most| {
            rest.add(at, most - least);
            let is_feasible = rest.may_reach(self.goal.after(lot.value, least));
            rest.add(at, least - most);
            is_feasible
        });
    }
}

/// The counts of `lot` that bounds allow. They are exact when `rest` is empty.
fn possible_counts(lot: Lot, goal: Goal, rest: &SumBounds) -> Span {
    let counts = Span::new(0, lot.stock).intersect(goal.items.minus(Span::new(0, rest.items())));
    let sums = goal.sum.minus(rest.sums());
    match lot.value {
        0 if sums.contains(0) => counts,
        0 => Span::EMPTY,
        value => counts.intersect(sums.divided(value)),
    }
}
