//! A table and a goal, simplified as far as they can be without a search.

use std::cmp::Reverse;

use super::bounds::SumBounds;
use super::goal::{Goal, Span};
use crate::base::ordering::Order;
use crate::puzzles::change::Pool;

/// Items of one value that a solution might use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lot {
    pub(super) value: i128,
    pub(super) stock: i128,
    /// The index of its count in a solution.
    pub(super) pool: usize,
}

/// The empty selection may be among its solutions, and the engine drops it later. Otherwise "at least
/// one item" would force every method to count items.
#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub(super) lots: Vec<Lot>,
    pub(super) goal: Goal,
    /// False when every selection with the right sum has a right number of items.
    pub(super) counts_items: bool,
    /// The length of a solution.
    pub(super) pools: usize,
}

impl Problem {
    /// The largest amounts come first. `None` when bounds alone rule out any solution.
    pub(super) fn new(pools: &[Pool], Goal { sum, mut items }: Goal) -> Option<Self> {
        if items.least == 1 {
            items.least = 0;
        }
        let lot = |(at, pool): (usize, &Pool)| Lot {
            value: pool.value,
            stock: items.most.min(pool.stock.into()),
            pool: at,
        };
        let mut lots = Vec::from_iter(pools.iter().enumerate().map(lot));
        let reach = SumBounds::full(&lots, false).sums();
        for lot in lots.iter_mut().filter(|lot| lot.value != 0) {
            let room = if lot.value > 0 { sum.most - reach.least } else { reach.most - sum.least };
            lot.stock = lot.stock.min(room / lot.value.abs());
        }
        lots.retain(|lot| lot.stock > 0);
        let unit = lots.iter().fold(0, |unit, lot| num_integer::gcd(lot.value, unit)).max(1);
        lots.iter_mut().for_each(|lot| lot.value /= unit);
        lots.order_by_key(|lot| Reverse(lot.value.abs()));

        let bounds = SumBounds::full(&lots, true);
        let (sum, all) = (sum.divided(unit).intersect(bounds.sums()), bounds.items());
        let allows = |least, most| bounds.may_reach(Goal { sum, items: Span::new(least, most) });
        let possible = Span::new(
            Span::new(0, all).first(|most| allows(0, most)),
            Span::new(0, all).first(|least| !allows(least, all)) - 1,
        );
        let goal = Goal { sum, items: items.intersect(possible) };
        let counts_items = goal.items != possible;
        bounds.may_reach(goal).then_some(Self { lots, goal, counts_items, pools: pools.len() })
    }

    pub(super) fn in_table_order(&self) -> Self {
        let mut problem = self.clone();
        problem.lots.order_by_key(|lot| lot.pool);
        problem
    }

    pub(super) fn bounds(&self) -> SumBounds<'_> {
        SumBounds::full(&self.lots, self.counts_items)
    }

    /// The base 2 logarithm of a bound on the partial selections that a [`SumBounds`] cannot rule out.
    pub(super) fn bits(&self) -> f64 {
        let Goal { sum, items } = self.goal;
        let bounds = self.bounds();
        let slack = (sum.most - bounds.sums().least).min(bounds.sums().most - sum.least);
        let by_sum = self.bits_within(slack, |value| value);
        if !self.counts_items {
            return by_sum;
        }
        let by_items = self.bits_within(items.most.min(bounds.items() - items.least), |_| 1);
        // Near the fewest items, a solution differs little from the highest items of all.
        let highest = |most| bounds.sums_of(Span::new(0, most)).most;
        let pivot = highest(items.most) - highest((items.most - 1).max(0));
        let by_both = self.bits_within(highest(items.most) - sum.least, |value| value - pivot);
        by_sum.min(by_items).min(by_both)
    }

    /// Chernoff's bound on the selections whose absolute weights come to no more than `slack`.
    fn bits_within(&self, slack: i128, weight: impl Fn(i128) -> i128) -> f64 {
        let lots = self.lots.iter();
        let lots =
            Vec::from_iter(lots.map(|lot| (weight(lot.value).abs() as f64, lot.stock as f64)));
        let slack = (slack as f64).max(0.5);
        let bound = |rate: f64| {
            let choices = |&(weight, stock): &(f64, f64)| match rate * weight {
                0.0 => stock + 1.0,
                decay => (-decay * (stock + 1.0)).exp_m1() / (-decay).exp_m1(),
            };
            rate * slack + lots.iter().map(|lot| choices(lot).ln()).sum::<f64>()
        };
        // Every rate gives a valid bound, and the bound has a single minimum.
        let (mut best, mut rate) = (bound(0.0), 1.0 / slack);
        while let Some(better) = Some(bound(rate)).filter(|&next| next < best) {
            (best, rate) = (better, rate * 1.5);
        }
        best / std::f64::consts::LN_2
    }
}

/// One step of binary doubling. It extends a table that covers the counts of a lot below `terms`.
#[derive(Clone, Copy)]
pub(super) struct Doubling {
    /// The step merges in a copy of the table so far, shifted by this many items.
    pub(super) terms: i128,
    /// Whether it copies the table as it was before this lot, instead of the table so far.
    pub(super) copies_original: bool,
}

impl Lot {
    pub(super) fn needs_original(self) -> bool {
        self.doublings().any(|step| step.copies_original)
    }

    /// Makes each count from 0 to the stock exactly once, in logarithmically many steps.
    pub(super) fn doublings(self) -> impl Iterator<Item = Doubling> {
        let all = self.stock + 1;
        (0..all.ilog2()).rev().flat_map(move |bit| {
            let terms = all >> (bit + 1);
            let one_more = Doubling { terms: 2 * terms, copies_original: true };
            let double = Doubling { terms, copies_original: false };
            std::iter::once(double).chain((all >> bit & 1 == 1).then_some(one_more))
        })
    }
}
