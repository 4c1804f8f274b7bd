//! Ranges of integers that may lack an end, and arithmetic on them.

use std::ops::{Mul, Neg, RangeInclusive};

use crate::base::limits;

/// An end beyond [`limits::FLATZINC_VALUE`] counts as missing, and is then ±[`Self::INFINITE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    pub(crate) least: i64,
    pub(crate) most: i64,
}

impl Interval {
    const INFINITE: i64 = i64::MAX;
    pub(super) const ALL: Self = Self { least: -Self::INFINITE, most: Self::INFINITE };

    /// It holds every number from `least` to `most`, and may hold more where those are huge.
    pub(super) fn new(least: i128, most: i128) -> Self {
        let greatest = i128::from(limits::FLATZINC_VALUE);
        Self {
            least: if least < -greatest { -Self::INFINITE } else { least.min(greatest) as i64 },
            most: if most > greatest { Self::INFINITE } else { most.max(-greatest) as i64 },
        }
    }

    pub(crate) fn only(value: i64) -> Self {
        Self { least: value, most: value }
    }

    pub(super) fn from(least: i128) -> Self {
        Self::new(least, i128::MAX)
    }

    pub(super) fn up_to(most: i128) -> Self {
        Self::new(i128::MIN, most)
    }

    /// The least interval that holds all of `parts`. It is empty if they are.
    pub(super) fn hull(parts: impl IntoIterator<Item = Self>) -> Self {
        let join =
            |a: Self, b: Self| Self { least: a.least.min(b.least), most: a.most.max(b.most) };
        parts
            .into_iter()
            .filter(|it| !it.is_empty())
            .reduce(join)
            .unwrap_or(Self { least: 1, most: 0 })
    }

    pub(crate) fn intersect(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub(super) fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub(crate) fn is_finite(self) -> bool {
        self.lower_end().and(self.upper_end()).is_some()
    }

    /// Whether it has ends that this type can have, and is not empty.
    pub(crate) fn is_representable(self) -> bool {
        let greatest = limits::FLATZINC_VALUE + i64::from(i32::MAX);
        -greatest <= self.least && self.least <= self.most && self.most <= greatest
    }

    pub(super) fn lower_end(self) -> Option<i64> {
        (self.least != -Self::INFINITE).then_some(self.least)
    }

    pub(super) fn upper_end(self) -> Option<i64> {
        (self.most != Self::INFINITE).then_some(self.most)
    }

    pub(super) fn fixed(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    pub(crate) fn range(self) -> RangeInclusive<i64> {
        self.least..=self.most
    }

    /// How many numbers it holds.
    pub(crate) fn size(self) -> u64 {
        if self.is_empty() { 0 } else { self.most.abs_diff(self.least).saturating_add(1) }
    }

    /// The greatest absolute value in it.
    pub(super) fn magnitude(self) -> i128 {
        self.least.abs().max(self.most.abs()).into()
    }

    pub(super) fn around_zero(magnitude: i128) -> Self {
        Self::new(-magnitude, magnitude)
    }

    /// With an end that is at least as far out as 32 bits reach, wherever it has none.
    pub(super) fn closed(self) -> Self {
        self.closed_at(i32::MAX.into())
    }

    pub(super) fn closed_at(self, reach: i64) -> Self {
        Self {
            least: self.lower_end().unwrap_or(self.upper_end().unwrap_or(0).min(0) - reach),
            most: self.upper_end().unwrap_or(self.lower_end().unwrap_or(0).max(0) + reach),
        }
    }
}

impl Neg for Interval {
    type Output = Self;

    fn neg(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }
}

impl Mul for Interval {
    type Output = Self;

    /// A missing end times anything but 0 is beyond the limit, and so is missing too.
    fn mul(self, other: Self) -> Self {
        let corners = itertools::iproduct!([self.least, self.most], [other.least, other.most]);
        let product = |(a, b): (i64, i64)| i128::from(a) * i128::from(b);
        Self::hull(corners.map(product).map(|value| Self::new(value, value)))
    }
}
