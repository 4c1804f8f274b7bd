//! Has a worker carry out one request of the page, within limits on its time and on how many run at once.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, timeout_at};

use super::worker::{Process, Worker, cause_line, is_last};
use crate::Request;

const MOST_TIME: Duration = Duration::from_secs(120);
const FAILED: &str = "the solver failed, perhaps for lack of memory";
static SLOTS: Semaphore = Semaphore::const_new(8);
/// Workers are kept, since a move in a game must not wait for a process to start.
static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());

/// The process of a request that is not yet answered. Whoever takes it decides whether it lives.
#[derive(Clone)]
struct Claim(Arc<Mutex<Option<Process>>>);

impl Claim {
    fn take(&self) -> Option<Process> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// A response that is dropped, as when the page cancels it or is closed, ends its work.
struct EndOnDrop(Claim);

impl Drop for EndOnDrop {
    fn drop(&mut self) {
        self.0.take().inspect(Process::end);
    }
}

pub(super) async fn run(body: Bytes) -> Result<Response, (StatusCode, String)> {
    serde_json::from_slice::<Request>(&body)
        .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    let slot = SLOTS.try_acquire().map_err(|_| {
        (StatusCode::TOO_MANY_REQUESTS, "the solver is busy; try again in a moment".to_owned())
    })?;
    let idle = || IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    let waiting = idle().pop().filter(Worker::is_alive);
    let mut worker = waiting.map_or_else(Worker::start, Ok).map_err(|error| {
        (StatusCode::INTERNAL_SERVER_ERROR, format!("the solver cannot be started: {error}"))
    })?;
    let claim = Claim(Arc::new(Some(worker.process()).into()));
    let (guard, (sender, receiver)) = (EndOnDrop(claim.clone()), mpsc::unbounded_channel());
    let deadline = Instant::now() + MOST_TIME;
    tokio::task::spawn_blocking(move || {
        let end = worker.ask(&body, |line| _ = sender.send(line));
        if claim.take().is_some() && end.is_ok() {
            idle().push(worker);
        }
        drop(slot);
        _ = sender.send(end.unwrap_or_else(|_| cause_line(FAILED)));
    });
    let lines = stream::unfold(Some((receiver, guard)), move |state| async move {
        let (mut receiver, guard) = state?;
        let line = match timeout_at(deadline, receiver.recv()).await {
            Ok(line) => line.unwrap_or_else(|| cause_line(FAILED)),
            Err(_) => cause_line(&format!(
                "this takes over {} seconds; the command line has no such limit",
                MOST_TIME.as_secs()
            )),
        };
        let rest = (!is_last(&line)).then_some((receiver, guard));
        Some((Ok::<_, Infallible>(line), rest))
    });
    Ok(([(header::CONTENT_TYPE, "application/jsonl")], Body::from_stream(lines)).into_response())
}
