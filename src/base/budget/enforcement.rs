//! Holds work to its budget in the phases that do not look at it, such as reading and building a model.
//!
//! Searches call [`Budget::check`], and stop with what they have found. Everything else passes through
//! a few narrow places, which call [`checkpoint`]. Once the budget has been over for a moment, that unwinds
//! the stack to [`Budget::enforce`], without the panic hook. A build that cannot unwind just carries on.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::time::Duration;

use super::{Budget, CancelToken, Halt, Instant, OwnedBudget};
use crate::base::error::Error;

/// What a search is given to stop by itself.
const GRACE: Duration = Duration::from_millis(150);
/// The work between two looks at the clock. A unit is some nanoseconds to a microsecond.
const WORK_BETWEEN_LOOKS: usize = 1 << 13;

thread_local! {
    static IS_ENFORCED: Cell<bool> = const { Cell::new(false) };
    static WORK_LEFT: Cell<usize> = const { Cell::new(0) };
    static OVER_SINCE: Cell<Option<Instant>> = const { Cell::new(None) };
    /// It stays after its work, so that the threads of a batch do not share a count of references for each puzzle.
    static BUDGET: RefCell<OwnedBudget> = const { RefCell::new(OwnedBudget { deadline: None, token: None }) };
}

impl Budget<'_> {
    /// Runs `work`, and ends it if it overruns. Inside other such work, this budget holds meanwhile.
    pub(crate) fn enforce<T>(self, work: impl FnOnce() -> Result<T, Halt>) -> Result<T, Halt> {
        let outer = IS_ENFORCED.replace(true).then(|| BUDGET.with_borrow(Clone::clone));
        BUDGET.with_borrow_mut(|own| {
            let address = |token: &CancelToken| Arc::as_ptr(&token.0);
            if own.token.as_ref().map(address) != self.token.map(address) {
                own.token = self.token.cloned();
            }
            own.deadline = self.deadline;
        });
        OVER_SINCE.take();
        let end = catch_unwind(AssertUnwindSafe(work));
        restore(outer);
        end.unwrap_or_else(|payload| {
            Err(*payload.downcast().unwrap_or_else(|it| resume_unwind(it)))
        })
    }
}

/// Puts the budget of the work around this back in force, if there is such work.
#[inline]
fn restore(outer: Option<OwnedBudget>) {
    IS_ENFORCED.replace(outer.map(|outer| BUDGET.set(outer)).is_some());
}

/// `work` for another thread, under this one's budget. An overrun unwinds that thread as a panic would.
pub(crate) fn inherited<T>(work: impl Fn() -> T) -> impl Fn() -> T {
    let budget = IS_ENFORCED.get().then(|| BUDGET.with_borrow(Clone::clone));
    move || match &budget {
        Some(budget) => {
            budget.get().enforce(|| Ok(work())).unwrap_or_else(|halt| resume_unwind(Box::new(halt)))
        }
        None => work(),
    }
}

/// Runs a search inside a phase that is given no budget, under the one that is enforced around it.
pub(crate) fn within_enforced<T>(
    search: impl FnOnce(Budget) -> Result<T, Halt>,
) -> Result<T, Error> {
    let budget = IS_ENFORCED.get().then(|| BUDGET.with_borrow(Clone::clone));
    search(budget.as_ref().map(OwnedBudget::get).unwrap_or_default()).map_err(|halt| match halt {
        Halt::Failed(error) => *error,
        halt => {
            abandon(halt);
            Error::new("the search was stopped")
        }
    })
}

/// Runs a library user's own code, which must not be unwound or limited.
#[cfg(feature = "puzzles")]
pub(crate) fn unenforced(work: impl FnOnce()) {
    let outer = IS_ENFORCED.replace(false).then(|| BUDGET.with_borrow(Clone::clone));
    work();
    restore(outer);
}

/// Counts some work, and ends it if its budget is long over. No lock may be held.
#[inline]
pub(crate) fn checkpoint(work: usize) {
    match WORK_LEFT.get().checked_sub(work) {
        Some(left) => WORK_LEFT.set(left),
        None => look_at_clock(),
    }
}

#[cold]
fn look_at_clock() {
    WORK_LEFT.set(WORK_BETWEEN_LOOKS);
    if IS_ENFORCED.get()
        && let Err(halt) = BUDGET.with_borrow(|budget| budget.get().check())
    {
        let since = OVER_SINCE.get().unwrap_or_else(Instant::now);
        OVER_SINCE.set(Some(since));
        if since.elapsed() > GRACE {
            abandon(halt);
        }
    }
}

/// Ends the enforced work with `halt`, from code that has no way to return it. Without such work, it does nothing.
#[cold]
pub(crate) fn abandon(halt: Halt) {
    if cfg!(panic = "unwind") && IS_ENFORCED.get() && !std::thread::panicking() {
        resume_unwind(Box::new(halt));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endless() -> Result<(), Halt> {
        loop {
            checkpoint(1);
        }
    }

    #[test]
    fn work_that_never_checks_is_ended() {
        assert_eq!(Budget::new(Some(Duration::ZERO), None).enforce(endless), Err(Halt::OutOfTime));
        abandon(Halt::Enough);
        assert_eq!(Budget::default().enforce(|| Ok(7)), Ok(7));
    }
}
