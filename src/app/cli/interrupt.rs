//! Ctrl-C. The first asks the work to stop, and a second ends the process.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::status::Exit;
use crate::base::budget::{Budget, CancelToken};

static STOP: LazyLock<CancelToken> = LazyLock::new(CancelToken::new);

static IS_PRESSED: AtomicBool = AtomicBool::new(false);

pub(super) fn listen() {
    // Without a handler Ctrl-C ends the process at once, which damages nothing either.
    let _ = ctrlc::set_handler(|| {
        stop();
        if IS_PRESSED.swap(true, Ordering::Relaxed) {
            std::process::exit(Exit::Unknown as i32);
        }
    });
}

/// Stops all work, as Ctrl-C does.
pub(super) fn stop() {
    STOP.cancel();
}

pub(super) fn is_pressed() -> bool {
    IS_PRESSED.load(Ordering::Relaxed)
}

pub(super) fn is_stopping() -> bool {
    STOP.is_cancelled()
}

pub(super) fn token() -> &'static CancelToken {
    &STOP
}

/// A budget that starts now, and that Ctrl-C also ends.
pub(super) fn budget(timeout: Option<Duration>) -> Budget<'static> {
    Budget::new(timeout, Some(&STOP))
}
