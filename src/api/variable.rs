//! Handles to a model's variables.

use std::ops::Not;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Constraint;
use crate::error::{Result, bail};

/// An integer variable, made by [`Model::int`](crate::Model::int).
///
/// Adding, subtracting or scaling it gives a [`Sum`](crate::Sum).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    index: usize,
    /// No two variables of a process share one, so a handle from another model is noticed.
    serial: u64,
    pub(super) offset: i128,
}

/// A condition: a variable made by [`Model::bool`](crate::Model::bool), or [`Int::is`]. `!` negates it.
///
/// In a [`Sum`](crate::Sum) it counts 1 when true and 0 when false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bool {
    pub(super) variable: Int,
    pub(super) value: i64,
    pub(super) is_equal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Declaration {
    serial: u64,
    pub(super) name: String,
    pub(super) least: i64,
    pub(super) greatest: i64,
    pub(super) is_bool: bool,
}

impl Int {
    /// The condition that this variable equals `value`.
    pub fn is(self, value: i64) -> Bool {
        Bool { variable: self, value, is_equal: true }
    }

    /// This variable plus a constant. Unlike `self + constant` it is still an `Int`, so it can
    /// stand in [`Constraint::all_different`].
    pub fn plus(self, constant: i64) -> Self {
        Self { offset: self.offset.saturating_add(constant.into()), ..self }
    }

    pub(super) fn declare(
        declarations: &mut Vec<Declaration>,
        name: String,
        [least, greatest]: [i64; 2],
        is_bool: bool,
    ) -> Self {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        let serial = SERIALS.fetch_add(1, Ordering::Relaxed);
        declarations.push(Declaration { serial, name, least, greatest, is_bool });
        Self { index: declarations.len() - 1, serial, offset: 0 }
    }

    pub(super) fn index_in(self, declarations: &[Declaration]) -> Result<usize> {
        if declarations.get(self.index).is_none_or(|declared| declared.serial != self.serial) {
            bail!("a variable belongs to another model");
        }
        Ok(self.index)
    }
}

impl Bool {
    /// The constraint that `consequence` holds whenever this does.
    pub fn implies(self, consequence: Bool) -> Constraint {
        Constraint::any([!self, consequence])
    }

    pub(super) fn holds(self, value: i128) -> bool {
        (value == self.value.into()) == self.is_equal
    }
}

impl Not for Bool {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_equal: !self.is_equal, ..self }
    }
}
