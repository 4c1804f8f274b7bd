//! A changing heap of items, and the least and most that some of them can come to.

use itertools::Itertools;

use super::goal::{Goal, Span};
use super::problem::Lot;

#[derive(Clone, Copy, Default)]
struct Part {
    items: i128,
    sum: i128,
}

impl Part {
    fn add(&mut self, other: Self) {
        self.items += other.items;
        self.sum += other.sum;
    }
}

pub(super) struct Pile<'a> {
    lots: &'a [Lot],
    refunds: Part,
    others: Part,
    /// Kept only where the number of items matters.
    by_value: Option<ByValue>,
}

/// A Fenwick tree over the lots, the lowest value first.
struct ByValue {
    rank_of_lot: Vec<usize>,
    values: Vec<i128>,
    tree: Vec<Part>,
}

impl<'a> Pile<'a> {
    pub(super) fn empty(lots: &'a [Lot], counts_items: bool) -> Self {
        let by_value = counts_items.then(|| {
            let order = (0..lots.len()).sorted_by_key(|&lot| lots[lot].value).collect_vec();
            let mut rank_of_lot = vec![0; lots.len()];
            order.iter().enumerate().for_each(|(rank, &lot)| rank_of_lot[lot] = rank);
            let values = order.iter().map(|&lot| lots[lot].value).collect();
            ByValue { rank_of_lot, values, tree: vec![Part::default(); lots.len()] }
        });
        Self { lots, refunds: Part::default(), others: Part::default(), by_value }
    }

    pub(super) fn full(lots: &'a [Lot], counts_items: bool) -> Self {
        let mut pile = Self::empty(lots, counts_items);
        lots.iter().enumerate().for_each(|(at, lot)| pile.add(at, lot.stock));
        pile
    }

    /// A negative number of `items` takes them away.
    pub(super) fn add(&mut self, lot: usize, items: i128) {
        let value = self.lots[lot].value;
        let part = Part { items, sum: value * items };
        if value < 0 { &mut self.refunds } else { &mut self.others }.add(part);
        if let Some(by_value) = &mut self.by_value {
            let mut node = by_value.rank_of_lot[lot];
            while let Some(covering) = by_value.tree.get_mut(node) {
                covering.add(part);
                node |= node + 1;
            }
        }
    }

    pub(super) fn items(&self) -> i128 {
        self.refunds.items + self.others.items
    }

    pub(super) fn sums(&self) -> Span {
        Span::new(self.refunds.sum, self.others.sum)
    }

    /// Bounds on the sum of so many `items`, or of any number where that does not matter.
    pub(super) fn sums_of(&self, items: Span) -> Span {
        let Some(by_value) = &self.by_value else { return self.sums() };
        let items = items.meet(Span::new(0, self.items()));
        if items.is_empty() {
            return Span::EMPTY;
        }
        let nearest = |best: i128| best.clamp(items.least, items.most);
        let left_behind = by_value.lowest(self.items() - nearest(self.others.items));
        Span::new(
            by_value.lowest(nearest(self.refunds.items)),
            self.refunds.sum + self.others.sum - left_behind,
        )
    }

    pub(super) fn may_reach(&self, goal: Goal) -> bool {
        !self.sums_of(goal.items).meet(goal.sum).is_empty()
    }
}

impl ByValue {
    /// The sum of the lowest so many `items`.
    fn lowest(&self, items: i128) -> i128 {
        let (mut rank, mut taken) = (0, Part::default());
        let mut step = self.tree.len().next_power_of_two();
        while step > 0 && taken.items < items {
            let node = self.tree.get(rank + step - 1);
            if let Some(&part) = node.filter(|part| taken.items + part.items <= items) {
                taken.add(part);
                rank += step;
            }
            step /= 2;
        }
        taken.sum + self.values.get(rank).map_or(0, |value| value * (items - taken.items))
    }
}
