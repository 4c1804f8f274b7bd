//! When work must stop, and why it did.

mod enforcement;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

// The standard clock panics in a browser. Elsewhere this is the standard one.
pub(crate) use web_time::Instant;

use crate::base::error::Error;
#[cfg(feature = "puzzles")]
pub(crate) use enforcement::unenforced;
#[cfg(feature = "puzzles")]
pub(crate) use enforcement::within_enforced;
pub(crate) use enforcement::{abandon, checkpoint, inherited};

/// Stops work from another thread. Clones share one state, and a cancelled token stays cancelled.
///
/// ```
/// # use puzzlesat::{CancelToken, ErrorKind, Model};
/// let (mut model, token) = (Model::new(), CancelToken::new());
/// model.int("x", 1..=9);
/// model.set_cancel_token(token.clone());
/// token.cancel();
/// assert_eq!(model.solve().unwrap_err().kind(), ErrorKind::Cancelled);
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that was given this token to stop. It does not wait for that.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Why a search ended before it had seen everything. `?` carries it out of any depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The caller has all the solutions that it wants.
    Enough,
    OutOfTime,
    Interrupted,
    /// What was searched does not settle the question. The text says why, to end a sentence with.
    #[expect(clippy::box_collection, reason = "a thin pointer keeps every result small")]
    Undecided(Box<String>),
    Failed(Box<Error>),
}

impl Halt {
    /// Whether the input was more than the work could take.
    pub(crate) fn is_refusal(&self) -> bool {
        matches!(self, Self::Failed(error) if !error.is_fault())
    }

    /// For work that has no report in which to say that it was stopped.
    pub(crate) fn into_error(self) -> Error {
        match self {
            Self::Failed(error) => *error,
            Self::Interrupted => {
                Error::out_of_time().reworded(|_| "the work was interrupted".into())
            }
            _ => Error::out_of_time(),
        }
    }
}

/// To end a sentence with.
impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enough => f.write_str("the limit was reached"),
            Self::OutOfTime => f.write_str("the time ran out"),
            Self::Interrupted => f.write_str("the search was interrupted"),
            Self::Undecided(why) => f.write_str(why),
            Self::Failed(error) => error.fmt(f),
        }
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        if error.is_out_of_time() { Self::OutOfTime } else { Self::Failed(Box::new(error)) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget<'a> {
    deadline: Option<Instant>,
    token: Option<&'a CancelToken>,
}

/// A [`Budget`] for a solver, which may outlive the call that made it.
#[derive(Clone, Debug)]
pub(crate) struct OwnedBudget {
    deadline: Option<Instant>,
    token: Option<CancelToken>,
}

impl<'a> Budget<'a> {
    /// A budget that starts now, and ends after `timeout` or once `token` is cancelled.
    pub(crate) fn new(timeout: Option<Duration>, token: Option<&'a CancelToken>) -> Self {
        Self { deadline: timeout.and_then(|timeout| Instant::now().checked_add(timeout)), token }
    }

    /// This budget, or one that ends after `timeout` if it has no end.
    pub(crate) fn or_within(self, timeout: Duration) -> Self {
        if self.deadline.is_some() { self } else { Self::new(Some(timeout), self.token) }
    }

    /// One of `parts` equal shares of the time that is left.
    pub(crate) fn share(self, parts: usize) -> Self {
        let now = Instant::now();
        let share =
            |deadline: Instant| now + deadline.saturating_duration_since(now) / parts as u32;
        Self { deadline: self.deadline.map(share), ..self }
    }

    /// This much, out of 1, of the time that is left.
    pub(crate) fn fraction(self, fraction: f64) -> Self {
        let now = Instant::now();
        let part = |end: Instant| now + end.saturating_duration_since(now).mul_f64(fraction);
        Self { deadline: self.deadline.map(part), ..self }
    }

    pub(crate) fn owned(self) -> OwnedBudget {
        OwnedBudget { deadline: self.deadline, token: self.token.cloned() }
    }

    pub(crate) fn check(&self) -> Result<(), Halt> {
        if self.token.is_some_and(CancelToken::is_cancelled) {
            Err(Halt::Interrupted)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Halt::OutOfTime)
        } else {
            Ok(())
        }
    }
}

impl OwnedBudget {
    pub(crate) fn get(&self) -> Budget<'_> {
        Budget { deadline: self.deadline, token: self.token.as_ref() }
    }
}
