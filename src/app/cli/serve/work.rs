//! Has a worker carry out one request of the page, within limits on its time and on how many run at once.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::http::{Connection, Refusal};
use super::worker::{Worker, cause_line};
use crate::app::commands::Request;

const MOST_TIME: Duration = Duration::from_secs(120);
const MOST_AT_ONCE: usize = 8;
const FAILED: &str = "the solver failed, perhaps for lack of memory";
static RUNNING: AtomicUsize = AtomicUsize::new(0);
/// Workers are kept, since a move in a game must not wait for a process to start.
static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());

/// The right to run a request.
struct Slot;

impl Slot {
    fn take() -> Option<Self> {
        let one_more = |running| (running < MOST_AT_ONCE).then_some(running + 1);
        RUNNING.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).ok().map(|_| Self)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        RUNNING.fetch_sub(1, Ordering::Relaxed);
    }
}

enum Event {
    Progress(String),
    /// The last line, with the worker that is free again.
    Answered(String, Worker),
    Failed,
    /// The page has cancelled the request, or was closed.
    Closed,
}

pub(super) fn run(request: String, connection: &Connection) -> Result<(), Refusal> {
    serde_json::from_str::<Request>(&request).map_err(Refusal::bad_request)?;
    let slot = Slot::take().ok_or_else(|| {
        Refusal("429 Too Many Requests", "the solver is busy; try again in a moment".into())
    })?;
    let unstarted = |error| {
        Refusal("500 Internal Server Error", format!("the solver cannot be started: {error}"))
    };
    let idle = || IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    let waiting = idle().pop().filter(Worker::is_alive);
    let worker = waiting.map_or_else(Worker::start, Ok).map_err(unstarted)?;
    let (process, deadline) = (worker.process(), Instant::now() + MOST_TIME);
    let events = start(worker, request, connection).map_err(unstarted)?;
    _ = connection.start_response("200 OK", "application/jsonl");
    let answer = loop {
        match events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(Event::Progress(line)) => _ = connection.write(&line),
            Ok(Event::Answered(line, worker)) => {
                idle().push(worker);
                break Ok(line);
            }
            Ok(Event::Failed | Event::Closed) => break Err(FAILED.to_owned()),
            Err(_) => {
                let most = MOST_TIME.as_secs();
                break Err(format!(
                    "this takes over {most} seconds; the command line has no such limit"
                ));
            }
        }
    };
    let last_line = answer.unwrap_or_else(|cause| {
        process.end();
        cause_line(&cause)
    });
    drop(slot);
    _ = connection.write(&last_line);
    Ok(())
}

fn start(
    mut worker: Worker,
    request: String,
    connection: &Connection,
) -> io::Result<Receiver<Event>> {
    let (sender, events) = channel();
    let on_close = sender.clone();
    connection.on_close(move || _ = on_close.send(Event::Closed))?;
    thread::Builder::new().spawn(move || {
        let end = worker.ask(request.as_bytes(), |line| _ = sender.send(Event::Progress(line)));
        _ = sender.send(end.map_or(Event::Failed, |line| Event::Answered(line, worker)));
    })?;
    Ok(events)
}
