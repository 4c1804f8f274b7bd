//! What is said on standard error.

use std::io::Write;

use crate::base::text::{printable, rename_settings};

/// A line for standard error.
pub(super) fn message(label: &str, text: impl std::fmt::Display) -> String {
    format!("{label}: {}\n", printable(&with_flag_names(&text.to_string())))
}

/// The library's messages name a setting as `⟨value_column⟩`, which is `--value-column` here.
pub(super) fn with_flag_names(message: &str) -> String {
    rename_settings(message, |name| format!("--{}", name.replace('_', "-")))
}

/// Writes to standard error. `eprint!` would panic when that is closed.
pub(super) fn say(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}
