//! Output in input order, from workers that finish in any order, in bounded memory.

use super::messages::say;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::interrupt;
use super::output::Output;
use super::progress_bar::ProgressMeter;

/// Finished pages may wait for a slow one until they hold this much.
const PARKED_BYTES: usize = 4 << 20;
/// An unfinished page that holds this much waits for its turn.
const PAGE_BYTES: usize = 1 << 20;
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct OrderedOutput<'a> {
    state: Mutex<State<'a>>,
    moved: Condvar,
    meter: &'a ProgressMeter,
}

struct State<'a> {
    output: &'a mut Output,
    turn: u64,
    /// The text and the messages of finished pages, by ticket.
    parked: BTreeMap<u64, [String; 2]>,
    parked_bytes: usize,
}

/// The output of some consecutive puzzles. Dropping it hands it in.
pub(super) struct Chunk<'a, 'b> {
    /// For standard output.
    pub(super) text: String,
    /// For standard error.
    pub(super) messages: String,
    ticket: u64,
    ordered_output: &'a OrderedOutput<'b>,
    flushed: Instant,
}

impl<'a> OrderedOutput<'a> {
    pub(super) fn new(output: &'a mut Output, meter: &'a ProgressMeter) -> Self {
        let state = State { output, turn: 0, parked: BTreeMap::new(), parked_bytes: 0 };
        Self { state: Mutex::new(state), moved: Condvar::new(), meter }
    }

    /// Tickets count up from 0, and each must be given a page.
    pub(super) fn page(&self, ticket: u64) -> Chunk<'_, 'a> {
        Chunk {
            text: String::new(),
            messages: String::new(),
            ticket,
            ordered_output: self,
            flushed: Instant::now(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn print(&self, output: &mut Output, text: &str, messages: &str) {
        self.meter.suspend(|| {
            output.write(text.as_bytes());
            if !output.has_failed() {
                say(messages);
            }
        });
    }
}

impl Chunk<'_, '_> {
    /// Lets out what is written so far, if it is this page's turn, or once it is when the page is large.
    pub(super) fn flush(&mut self) {
        let must_wait =
            |state: &mut State| state.turn != self.ticket && self.text.len() >= PAGE_BYTES;
        let mut state = self
            .ordered_output
            .moved
            .wait_while(self.ordered_output.lock(), must_wait)
            .unwrap_or_else(PoisonError::into_inner);
        if state.turn == self.ticket {
            self.ordered_output.print(state.output, &self.text, &self.messages);
            self.text.clear();
            self.messages.clear();
        }
        self.flushed = Instant::now();
    }

    /// Waits until every earlier chunk is finished. Only one chunk at a time gets past this.
    pub(super) fn wait_for_turn(&self) {
        let output = self.ordered_output;
        drop(output.moved.wait_while(output.lock(), |state| state.turn != self.ticket));
    }

    pub(super) fn flush_if_large(&mut self) {
        if self.text.len() >= PAGE_BYTES {
            self.flush();
        }
    }

    /// Flushes now and then. For calling often.
    pub(super) fn keep_flowing(&mut self) {
        if self.text.len() >= PAGE_BYTES || self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.flush();
        }
    }
}

impl Drop for Chunk<'_, '_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            interrupt::stop();
        }
        let mut guard = self.ordered_output.lock();
        let state = &mut *guard;
        state.parked_bytes += self.text.len() + self.messages.len();
        state.parked.insert(self.ticket, [&mut self.text, &mut self.messages].map(std::mem::take));
        while let Some([text, messages]) = state.parked.remove(&state.turn) {
            self.ordered_output.print(state.output, &text, &messages);
            state.parked_bytes -= text.len() + messages.len();
            state.turn += 1;
        }
        self.ordered_output.moved.notify_all();
        drop(self.ordered_output.moved.wait_while(guard, |state| {
            state.parked_bytes > PARKED_BYTES && state.turn < self.ticket
        }));
    }
}
