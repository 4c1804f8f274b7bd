//! The pruned search: depth first, the most of each lot first. Other methods guide it or end it.

use std::cell::LazyCell;

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};

use num_integer::gcd;

use super::goal::{Goal, Span};
use super::meter::Meter;
use super::pile::Pile;
use super::problem::{Lot, Problem};
use crate::budget::Halt;
use crate::search::Visit;

/// Up to this many counts are tried one by one, which is cheaper than dividing.
const FEW: i128 = 4;

pub(super) fn cost(problem: &Problem, bits: f64) -> f64 {
    bits.exp2() * step_cost(problem) as f64 * (problem.lots.len() as f64).sqrt()
}

fn step_cost(problem: &Problem) -> usize {
    if problem.counts_items { 80 } else { 20 }
}

pub(super) fn visit(problem: &Problem, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
    walk(problem, problem.lots.len(), meter, |_, _| true, |taken, _, _| visit(taken))
}

/// Gives `add` the solutions in batches: all counts of the last lot at once.
pub(super) fn count(
    problem: &Problem,
    meter: &mut Meter,
    add: &mut dyn FnMut(BigUint) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let Some((&last, others)) = problem.lots.split_last() else { return add(1u8.into()) };
    let nothing = Pile::empty(&[], false);
    let finish = |_: &mut [u32], goal, _: &mut Meter| {
        add((possible_counts(last, goal, &nothing).len() as u64).into())
    };
    walk(problem, others.len(), meter, |_, _| true, finish)
}

/// Calls `finish` with each selection from the first `depth` lots that may lead to a solution, in
/// descending order, and with what is left to do. `may_reach` judges the lots from a given one on.
pub(super) fn walk(
    problem: &Problem,
    depth: usize,
    meter: &mut Meter,
    may_reach: impl Fn(usize, Goal) -> bool,
    mut finish: impl FnMut(&mut [u32], Goal, &mut Meter) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let (lots, step_cost) = (&problem.lots, step_cost(problem));
    let mut units = vec![0; lots.len() + 1];
    (0..lots.len()).rev().for_each(|at| units[at] = gcd(lots[at].value, units[at + 1]));
    let (mut rest, mut taken) = (problem.pile(), vec![0; problem.pools]);
    // The last item is looked up, which saves walking past every lot in search of it.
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
            choice.skip_hopeless(at, lot, &mut rest);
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
    fn new(lot: Lot, goal: Goal, rest: &Pile, unit: i128) -> Self {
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

    /// Passes over, by bisection, the highest and lowest counts that the limits on items rule out.
    fn skip_hopeless(&mut self, at: usize, lot: Lot, rest: &mut Pile) {
        if self.counts.len() <= FEW * self.stride {
            return;
        }
        let most = self.counts.most;
        let first_hopeless = self.counts.first(|least| {
            rest.add(at, most - least);
            let is_hopeless = !rest.may_reach(self.goal.after(lot.value, least));
            rest.add(at, least - most);
            is_hopeless
        });
        self.counts.most -= (most - first_hopeless + self.stride) / self.stride * self.stride;
        let least = self.counts.least;
        self.counts.least = self.counts.first(|most| {
            rest.add(at, most - least);
            let has_hope = rest.may_reach(self.goal.after(lot.value, least));
            rest.add(at, least - most);
            has_hope
        });
    }
}

/// Exact when `rest` is empty.
fn possible_counts(lot: Lot, goal: Goal, rest: &Pile) -> Span {
    let counts = Span::new(0, lot.stock).meet(goal.items.less(Span::new(0, rest.items())));
    let sums = goal.sum.less(rest.sums());
    match lot.value {
        0 if sums.contains(0) => counts,
        0 => Span::EMPTY,
        value => counts.meet(sums.divided(value)),
    }
}
