//! The formats that a puzzle can be converted to.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Target {
    /// The family's own text format.
    Text,
    Iss,
    Fpuzzles,
    Sudokupad,
    Puzzlink,
}

/// A puzzle in another format. It has every rule of the original.
pub(crate) struct Converted {
    /// One line, without its end.
    pub(crate) line: String,
    /// The same on several lines, with their ends, where the format has such a layout.
    pub(crate) page: Option<String>,
    /// Sentences on what the target has no place for, such as a title.
    pub(crate) omissions: Vec<String>,
}
