//! Counts work in units of about a nanosecond, so that no choice of method depends on a clock.

use crate::base::budget::{Budget, Halt};

/// How many iterations of a long loop run between two calls of [`Meter::spend`].
pub(super) const CHUNK: usize = 1 << 13;
/// The most memory that the tables of one method may use.
pub(super) const MEMORY_BYTES: f64 = 700e6;

const BETWEEN_CHECKS: u64 = 1 << 17;

pub(super) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
    next_check: u64,
    allowance: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: Budget<'a>) -> Self {
        Self { budget, spent: 0, next_check: 0, allowance: u64::MAX }
    }

    pub(super) fn with_allowance(budget: Budget<'a>, allowance: u64) -> Self {
        Self { allowance, ..Self::new(budget) }
    }

    pub(super) fn left(&self) -> u64 {
        self.allowance.saturating_sub(self.spent)
    }

    pub(super) fn check(&self) -> Result<(), Halt> {
        self.budget.check()
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.spent += work as u64;
        if self.spent < self.next_check {
            return Ok(());
        }
        self.next_check = self.allowance.min(self.spent + BETWEEN_CHECKS);
        if self.spent >= self.allowance { Err(Halt::Enough) } else { self.budget.check() }
    }

    /// What `work` returns, or `None` if it needs more than `allowance`.
    pub(super) fn within<T>(
        &self,
        allowance: f64,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let mut meter = Self::with_allowance(self.budget, allowance as u64);
        match work(&mut meter) {
            Err(Halt::Enough) if meter.spent >= meter.allowance => Ok(None),
            end => end.map(Some),
        }
    }
}
