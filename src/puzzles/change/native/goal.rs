//! Integer intervals, and the goal that a selection must meet: a range of sums and of items.

/// The whole numbers from `least` to `most`, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) least: i128,
    pub(super) most: i128,
}

impl Span {
    pub(super) const EMPTY: Self = Self::new(0, -1);

    pub(super) const fn new(least: i128, most: i128) -> Self {
        Self { least, most }
    }

    pub(super) fn only(number: i128) -> Self {
        Self::new(number, number)
    }

    pub(super) fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub(super) fn len(self) -> i128 {
        (self.most - self.least + 1).max(0)
    }

    pub(super) fn contains(self, number: i128) -> bool {
        self.least <= number && number <= self.most
    }

    pub(super) fn intersect(self, other: Self) -> Self {
        Self::new(self.least.max(other.least), self.most.min(other.most))
    }

    pub(super) fn shifted(self, by: i128) -> Self {
        Self::new(self.least + by, self.most + by)
    }

    /// Interval subtraction: every difference between a number of this span and one of `other`.
    pub(super) fn minus(self, other: Self) -> Self {
        if other.is_empty() {
            return other;
        }
        Self::new(self.least - other.most, self.most - other.least)
    }

    /// The numbers whose product with `factor`, which is not 0, is in this span.
    pub(super) fn divided(self, factor: i128) -> Self {
        let Self { least, most } = if factor < 0 { Self::only(0).minus(self) } else { self };
        if self.is_empty() {
            return self;
        }
        Self::new(-(-least).div_euclid(factor.abs()), most.div_euclid(factor.abs()))
    }

    /// Binary search for the first number at which the monotone test `holds`, or else `most + 1`.
    pub(super) fn first(mut self, mut holds: impl FnMut(i128) -> bool) -> i128 {
        while !self.is_empty() {
            let middle = self.least.midpoint(self.most);
            if holds(middle) { self.most = middle - 1 } else { self.least = middle + 1 }
        }
        self.least
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub(super) sum: Span,
    pub(super) items: Span,
}

impl Goal {
    /// What is left once `count` items of `value` are taken.
    pub(super) fn after(self, value: i128, count: i128) -> Self {
        Self { sum: self.sum.shifted(-value * count), items: self.items.shifted(-count) }
    }

    pub(super) fn is_met(self) -> bool {
        self.sum.contains(0) && self.items.contains(0)
    }

    /// The same goal, stated for the items that are not taken. All `items` together add up to `sum`.
    pub(super) fn complement(self, sum: i128, items: i128) -> Self {
        Self { sum: Span::only(sum).minus(self.sum), items: Span::only(items).minus(self.items) }
    }
}
