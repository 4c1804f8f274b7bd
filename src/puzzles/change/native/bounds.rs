//! Lower and upper bounds on the sums that a changing set of items can make.

use crate::base::ordering::Ordered;
use itertools::Itertools;

use super::goal::{Goal, Span};
use super::problem::Lot;

#[derive(Clone, Copy, Default)]
struct Totals {
    items: i128,
    sum: i128,
}

impl Totals {
    fn add(&mut self, other: Self) {
        self.items += other.items;
        self.sum += other.sum;
    }
}

pub(super) struct SumBounds<'a> {
    lots: &'a [Lot],
    negative: Totals,
    non_negative: Totals,
    /// Kept only where the number of items matters.
    by_value: Option<ByValue>,
}

/// A Fenwick tree over the lots, the lowest value first.
struct ByValue {
    rank_of_lot: Vec<usize>,
    values: Vec<i128>,
    tree: Vec<Totals>,
}

impl<'a> SumBounds<'a> {
    pub(super) fn empty(lots: &'a [Lot], counts_items: bool) -> Self {
        let by_value = counts_items.then(|| {
            let order = (0..lots.len()).ordered_by_key(|&lot| lots[lot].value).collect_vec();
            let mut rank_of_lot = vec![0; lots.len()];
            order.iter().enumerate().for_each(|(rank, &lot)| rank_of_lot[lot] = rank);
            let values = order.iter().map(|&lot| lots[lot].value).collect();
            ByValue { rank_of_lot, values, tree: vec![Totals::default(); lots.len()] }
        });
        Self { lots, negative: Totals::default(), non_negative: Totals::default(), by_value }
    }

    pub(super) fn full(lots: &'a [Lot], counts_items: bool) -> Self {
        let mut bounds = Self::empty(lots, counts_items);
        lots.iter().enumerate().for_each(|(at, lot)| bounds.add(at, lot.stock));
        bounds
    }

    /// Adds `items` of a lot to the set. A negative number removes them.
    pub(super) fn add(&mut self, lot: usize, items: i128) {
        let value = self.lots[lot].value;
        let totals = Totals { items, sum: value * items };
        if value < 0 { &mut self.negative } else { &mut self.non_negative }.add(totals);
        if let Some(by_value) = &mut self.by_value {
            let mut node = by_value.rank_of_lot[lot];
            while let Some(covering) = by_value.tree.get_mut(node) {
                covering.add(totals);
                node |= node + 1;
            }
        }
    }

    pub(super) fn items(&self) -> i128 {
        self.negative.items + self.non_negative.items
    }

    pub(super) fn sums(&self) -> Span {
        Span::new(self.negative.sum, self.non_negative.sum)
    }

    /// Bounds on the sum of a selection whose size is in `items`. The size is ignored if items are not counted.
    pub(super) fn sums_of(&self, items: Span) -> Span {
        let Some(by_value) = &self.by_value else { return self.sums() };
        let items = items.intersect(Span::new(0, self.items()));
        if items.is_empty() {
            return Span::EMPTY;
        }
        let nearest = |best: i128| best.clamp(items.least, items.most);
        let left_behind = by_value.lowest(self.items() - nearest(self.non_negative.items));
        Span::new(
            by_value.lowest(nearest(self.negative.items)),
            self.negative.sum + self.non_negative.sum - left_behind,
        )
    }

    pub(super) fn may_reach(&self, goal: Goal) -> bool {
        !self.sums_of(goal.items).intersect(goal.sum).is_empty()
    }
}

impl ByValue {
    /// The sum of this many `items`, taking the lowest values first.
    fn lowest(&self, items: i128) -> i128 {
        let (mut rank, mut taken) = (0, Totals::default());
        let mut step = self.tree.len().next_power_of_two();
        while step > 0 && taken.items < items {
            let node = self.tree.get(rank + step - 1);
            if let Some(&totals) = node.filter(|totals| taken.items + totals.items <= items) {
                taken.add(totals);
                rank += step;
            }
            step /= 2;
        }
        taken.sum + self.values.get(rank).map_or(0, |value| value * (items - taken.items))
    }
}
