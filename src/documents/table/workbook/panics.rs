//! Turns a library's panic into an error. calamine trusts the indexes and sizes that a workbook states.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use crate::base::budget::Halt;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Lets a front end keep quiet about a panic on this thread that is going to become an error.
pub(crate) fn is_catching_panics() -> bool {
    IS_CATCHING.get()
}

/// `None` if `work` panics.
pub(super) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Option<T> {
    IS_CATCHING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(false);
    match outcome {
        // The end of a budget unwinds the stack too.
        Err(payload) if payload.is::<Halt>() => panic::resume_unwind(payload),
        outcome => outcome.ok(),
    }
}
