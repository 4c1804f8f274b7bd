//! Handles to a model's variables, and their domains.

use std::ops::{Not, RangeInclusive};

use itertools::Either;

/// An integer variable, perhaps with a constant added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Int {
    pub(super) index: usize,
    pub(super) offset: i64,
}

impl Int {
    /// The condition that this variable equals `value`.
    pub(crate) fn is(self, value: i64) -> Bool {
        Bool { index: self.index, value: value - self.offset, is_equal: true }
    }

    /// This variable plus a constant, at no cost in clauses.
    pub(crate) fn plus(self, constant: i64) -> Self {
        Self { offset: self.offset + constant, ..self }
    }
}

/// A condition: that a variable has, or lacks, a value. A Boolean variable is an integer that is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bool {
    pub(super) index: usize,
    pub(super) value: i64,
    pub(super) is_equal: bool,
}

impl Not for Bool {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_equal: !self.is_equal, ..self }
    }
}

/// Never empty.
#[derive(Clone, Debug)]
pub(super) enum Domain {
    Range(RangeInclusive<i64>),
    /// Ascending.
    Set(Vec<i64>),
}

impl Domain {
    pub(super) fn values(&self) -> impl Iterator<Item = i64> + Clone {
        match self {
            Self::Range(range) => Either::Left(range.clone()),
            Self::Set(values) => Either::Right(values.iter().copied()),
        }
    }

    pub(super) fn size(&self) -> u64 {
        match self {
            Self::Range(range) => range.end().abs_diff(*range.start()).saturating_add(1),
            Self::Set(values) => values.len() as u64,
        }
    }

    /// The least and the greatest value.
    pub(super) fn ends(&self) -> [i64; 2] {
        match self {
            Self::Range(range) => [*range.start(), *range.end()],
            Self::Set(values) => [values[0], values[values.len() - 1]],
        }
    }

    pub(super) fn contains(&self, value: i64) -> bool {
        match self {
            Self::Range(range) => range.contains(&value),
            Self::Set(values) => values.binary_search(&value).is_ok(),
        }
    }
}
