//! When work must stop, and why it did.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::error::Error;

/// Why a search ended before it had seen everything. `?` carries it out of any depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The caller has all the solutions that it wants.
    Enough,
    OutOfTime,
    Interrupted,
    Failed(Box<Error>),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(Box::new(error))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    deadline: Option<Instant>,
    interrupt: Option<&'static AtomicBool>,
}

impl Budget {
    /// A budget that starts now, and ends after `timeout` or once `interrupt` is set.
    pub(crate) fn new(timeout: Option<Duration>, interrupt: Option<&'static AtomicBool>) -> Self {
        Self {
            deadline: timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            interrupt,
        }
    }

    /// This budget, or one that ends after `timeout` if it has no end.
    pub(crate) fn or_within(self, timeout: Duration) -> Self {
        if self.deadline.is_some() { self } else { Self::new(Some(timeout), self.interrupt) }
    }

    /// One of `parts` equal shares of the time that is left.
    pub(crate) fn share(self, parts: usize) -> Self {
        let now = Instant::now();
        Self {
            deadline: self
                .deadline
                .map(|deadline| now + deadline.saturating_duration_since(now) / parts as u32),
            ..self
        }
    }

    pub(crate) fn check(&self) -> Result<(), Halt> {
        if self.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(Halt::Interrupted)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Halt::OutOfTime)
        } else {
            Ok(())
        }
    }
}
