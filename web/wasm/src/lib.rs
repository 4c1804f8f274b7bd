//! The library's requests for the static page, which calls them in a worker.

use puzzlesat::{CancelToken, Report, Request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

/// Takes a request as JSON, and gives its reports as a JSON array. The page cancels it by ending the worker.
#[wasm_bindgen]
pub fn run(request: &str) -> Result<String, JsError> {
    let (request, mut reports) = (serde_json::from_str::<Request>(request)?, Vec::new());
    let keep = |report: Report| reports.push(report.to_json());
    request.run_with_progress(&CancelToken::new(), keep, report_progress)?;
    Ok(format!("[{}]", reports.join(",")))
}
