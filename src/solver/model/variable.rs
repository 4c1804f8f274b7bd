//! A model's variables, their domains, and the handles that name them.

use std::ops::{Not, RangeInclusive};

use itertools::Either;

use super::Constraint;

/// An integer variable, made by [`Model::int`](crate::Model::int).
///
/// Adding, subtracting or scaling it gives a [`Sum`](crate::Sum).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    index: u32,
    /// The same as its variable's, so that a handle from another model is noticed.
    serial: u32,
    pub(crate) offset: i64,
}

impl Int {
    /// An offset that has overflowed stays at this value, which validation refuses.
    pub(super) const OVERFLOWED: i64 = i64::MIN;

    pub(super) fn new(index: usize, serial: u32) -> Self {
        Self { index: index as u32, serial, offset: 0 }
    }

    /// The condition that this variable equals `value`.
    pub fn is(self, value: i64) -> Bool {
        Bool { variable: self, value, is_equal: true }
    }

    /// This variable plus a constant. Unlike `self + constant` it is still an `Int`, so it can
    /// stand in [`Constraint::all_different`].
    pub fn plus(self, constant: i64) -> Self {
        let offset = self.offset.checked_add(constant).filter(|_| self.offset != Self::OVERFLOWED);
        Self { offset: offset.unwrap_or(Self::OVERFLOWED), ..self }
    }

    pub(crate) fn index(self) -> usize {
        self.index as usize
    }

    /// Its declaration, unless it belongs to another model.
    pub(super) fn find(self, variables: &[Variable]) -> Option<&Variable> {
        variables.get(self.index()).filter(|variable| variable.serial == self.serial)
    }
}

/// A condition: a variable made by [`Model::bool`](crate::Model::bool), or [`Int::is`]. `!` negates it.
///
/// In a [`Sum`](crate::Sum) it counts 1 when true and 0 when false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bool {
    pub(crate) variable: Int,
    pub(crate) value: i64,
    pub(crate) is_equal: bool,
}

impl Bool {
    /// The constraint that `consequence` holds whenever this does.
    pub fn implies(self, consequence: impl Into<Constraint>) -> Constraint {
        !self | consequence
    }

    /// The value that it tests for, without the variable's offset. One that saturates is in no domain.
    pub(crate) fn declared_value(self) -> i64 {
        self.value.saturating_sub(self.variable.offset)
    }
}

impl Not for Bool {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_equal: !self.is_equal, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Variable {
    pub(super) domain: Domain,
    pub(super) serial: u32,
    /// A library user's name for it. Helpers and the variables of built-in puzzles have none.
    pub(super) name: Option<String>,
    pub(super) is_bool: bool,
}

/// Never empty in a model that has passed validation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Domain {
    Range(RangeInclusive<i64>),
    /// Ascending.
    Set(Vec<i64>),
}

impl Domain {
    pub(super) fn among(values: impl IntoIterator<Item = i64>) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        values.dedup();
        Self::Set(values)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }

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
            Self::Set(values) => [values.first(), values.last()].map(|end| *end.unwrap_or(&0)),
        }
    }

    pub(super) fn contains(&self, value: i64) -> bool {
        match self {
            Self::Range(range) => range.contains(&value),
            Self::Set(values) => values.binary_search(&value).is_ok(),
        }
    }
}
