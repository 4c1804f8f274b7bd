//! The progress bar, which shows on a terminal once work has gone on for a while.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::screen::Screen;
use crate::base::text::counted;
use crate::solver::search::Progress;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct ProgressMeter {
    done: AtomicU64,
    /// 0 while it is not known.
    expected: AtomicU64,
    /// Filled by the search of a lone puzzle.
    gauge: AtomicU64,
    bar: Mutex<Option<ProgressBar>>,
}

impl ProgressMeter {
    pub(super) fn expect(&self, puzzles: u64) {
        self.expected.store(puzzles, Ordering::Relaxed);
    }

    pub(super) fn add_done(&self, puzzles: u64) {
        self.done.fetch_add(puzzles, Ordering::Relaxed);
    }

    /// For a [`Progress`].
    pub(super) fn gauge(&self) -> impl Fn(f64) + Sync {
        |share| _ = Progress::count(&self.gauge, share)
    }

    /// Keeps the bar moving while `work` runs.
    pub(super) fn watch<R>(&self, work: impl FnOnce() -> R) -> R {
        if !std::io::stderr().is_terminal() || console::is_dumb() {
            return work();
        }
        let (is_working, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let mut wait = DELAY;
                while finished.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout) {
                    self.draw(self.lock().get_or_insert_with(new_bar));
                    wait = TICK;
                }
                self.lock().take().inspect(|bar| bar.finish_and_clear());
            });
            let _is_working = is_working;
            work()
        })
    }

    /// Takes the bar off the screen while `print` runs.
    pub(super) fn suspend(&self, print: impl FnOnce()) {
        match &*self.lock() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn lock(&self) -> std::sync::MutexGuard<'_, Option<ProgressBar>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn draw(&self, bar: &ProgressBar) {
        let [done, expected, gauge] =
            [&self.done, &self.expected, &self.gauge].map(|value| value.load(Ordering::Relaxed));
        let (position, length) =
            if expected == 1 { (gauge, Progress::WHOLE) } else { (done, expected) };
        let template = match position.min(length) {
            0 => "{spinner} {elapsed} {msg}",
            _ => "{spinner} {elapsed} [{bar:30}] {percent}% {msg}",
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style.progress_chars("=> "));
        }
        bar.update(|state| {
            state.set_len(length.max(position));
            state.set_pos(position);
        });
        bar.set_message(if done == 0 { "searching".into() } else { counted(done, "puzzle") });
        bar.tick();
    }
}

fn new_bar() -> ProgressBar {
    const DRAWS_A_SECOND: u8 = 20;
    let screen = Box::new(Screen(Term::buffered_stderr()));
    ProgressBar::with_draw_target(
        None,
        ProgressDrawTarget::term_like_with_hz(screen, DRAWS_A_SECOND),
    )
}
