//! The library's requests for the static page, which calls them in a worker.

use puzzlesat::{CancelToken, Request};
use wasm_bindgen::prelude::*;

/// Takes a request as JSON, and gives its reports as a JSON array. The page cancels it by ending the worker.
#[wasm_bindgen]
pub fn run(request: &str) -> Result<String, JsError> {
    let (request, mut reports) = (serde_json::from_str::<Request>(request)?, Vec::new());
    request.run(&CancelToken::new(), |report| reports.push(report.to_json()))?;
    Ok(format!("[{}]", reports.join(",")))
}
