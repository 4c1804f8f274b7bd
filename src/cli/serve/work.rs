//! Carries out one request of the page, within limits on its time, its reports and how many run at once.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde_json::json;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, timeout_at};

use crate::cli::fonts::find_font;
use crate::{CancelToken, Request};

const MOST_TIME: Duration = Duration::from_secs(120);
const MOST_REPORTS: usize = 1000;
static SLOTS: Semaphore = Semaphore::const_new(8);

/// One line of the response. Any number of `Progress` come before one of the others.
enum Message {
    Progress(f64),
    /// Each as JSON.
    Reports(Vec<String>),
    Cause(String),
}

/// A response that is dropped, as when the page cancels it or is closed, stops its work.
struct CancelOnDrop(CancelToken);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub(super) async fn run(body: Bytes) -> Result<Response, (StatusCode, String)> {
    let request: Request = serde_json::from_slice(&body)
        .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    let slot = SLOTS.try_acquire().map_err(|_| {
        (StatusCode::TOO_MANY_REQUESTS, "the solver is busy; try again in a moment".to_owned())
    })?;
    let (guard, (sender, receiver)) = (CancelOnDrop(CancelToken::new()), mpsc::unbounded_channel());
    let (token, deadline) = (guard.0.clone(), Instant::now() + MOST_TIME);
    tokio::task::spawn_blocking(move || {
        let end = work(&request, &token, &|share| _ = sender.send(Message::Progress(share)));
        drop(slot);
        _ = sender.send(end);
    });
    let lines = stream::unfold(Some((receiver, guard)), move |state| async move {
        let (mut receiver, guard) = state?;
        let message = match timeout_at(deadline, receiver.recv()).await {
            Ok(message) => message.unwrap_or(Message::Cause("the solver failed".into())),
            Err(_) => Message::Cause(format!(
                "this takes over {} seconds; the command line has no such limit",
                MOST_TIME.as_secs()
            )),
        };
        let rest = matches!(message, Message::Progress(_)).then_some((receiver, guard));
        Some((Ok::<_, Infallible>(message.into_line()), rest))
    });
    Ok(([(header::CONTENT_TYPE, "application/jsonl")], Body::from_stream(lines)).into_response())
}

fn work(request: &Request, token: &CancelToken, progress: &(dyn Fn(f64) + Sync)) -> Message {
    let mut reports = Vec::new();
    let mut keep = |report: crate::Report| match reports.len() {
        ..=MOST_REPORTS => reports.push(report.to_json()),
        _ => token.cancel(),
    };
    match request.run_with_fonts(token, &mut keep, progress, find_font) {
        _ if reports.len() > MOST_REPORTS => {
            Message::Cause(format!("one request gives up to {MOST_REPORTS} reports"))
        }
        Ok(()) => Message::Reports(reports),
        Err(error) => Message::Cause(error.to_string()),
    }
}

impl Message {
    fn into_line(self) -> String {
        match self {
            Self::Progress(share) => format!("{}\n", json!({"progress": share})),
            Self::Reports(reports) => format!("{{\"reports\":[{}]}}\n", reports.join(",")),
            Self::Cause(cause) => format!("{}\n", json!({"cause": cause})),
        }
    }
}
