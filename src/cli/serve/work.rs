//! Carries out one request of the page, within limits on its time, its reports and how many run at once.

use std::time::Duration;

use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

use crate::{CancelToken, Request};

const MOST_TIME: Duration = Duration::from_secs(120);
const MOST_REPORTS: usize = 1000;
static SLOTS: Semaphore = Semaphore::const_new(8);

/// Why there are no reports.
type Refusal = (StatusCode, String);

/// A request that is dropped, as when the page cancels it or is closed, stops its work.
struct CancelOnDrop(CancelToken);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub(super) async fn run(body: Bytes) -> Result<Response, Refusal> {
    let request: Request = serde_json::from_slice(&body).map_err(bad_request)?;
    let slot = SLOTS.try_acquire().map_err(|_| {
        (StatusCode::TOO_MANY_REQUESTS, "the solver is busy; try again in a moment".to_owned())
    })?;
    let guard = CancelOnDrop(CancelToken::new());
    let token = guard.0.clone();
    let work = tokio::task::spawn_blocking(move || {
        let _held = slot;
        reports(&request, &token)
    });
    match tokio::time::timeout(MOST_TIME, work).await {
        Ok(Ok(json)) => Ok(([(header::CONTENT_TYPE, "application/json")], json?).into_response()),
        Ok(Err(_)) => Err((StatusCode::INTERNAL_SERVER_ERROR, "the solver failed".into())),
        Err(_) => Err(bad_request(format!(
            "this takes over {} seconds; the command line has no such limit",
            MOST_TIME.as_secs()
        ))),
    }
}

/// As a JSON array.
fn reports(request: &Request, token: &CancelToken) -> Result<String, Refusal> {
    let mut reports = Vec::new();
    let end = request.run(token, |report| match reports.len() {
        ..=MOST_REPORTS => reports.push(report.to_json()),
        _ => token.cancel(),
    });
    if reports.len() > MOST_REPORTS {
        return Err(bad_request(format!("one request gives up to {MOST_REPORTS} reports")));
    }
    end.map(|()| format!("[{}]", reports.join(","))).map_err(bad_request)
}

fn bad_request(cause: impl ToString) -> Refusal {
    (StatusCode::BAD_REQUEST, cause.to_string())
}
