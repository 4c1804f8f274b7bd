//! What terminals and spreadsheets leave in a text.

use crate::base::error::{Error, Result};

pub(super) const ESCAPE: u8 = 0x1b;

/// The digits of a colour code would pass for part of a puzzle. The error counts lines within `text`.
pub(crate) fn refuse_colour(text: &str) -> Result<()> {
    let Some(at) = text.find("\x1b[") else { return Ok(()) };
    let cause = "this line holds a terminal's colour codes; save it without colour (NO_COLOR=1 often does that)";
    Err(Error::new(cause).at_line(text[..at].matches('\n').count() + 1))
}

/// A line without the quotes and the empty fields that a spreadsheet puts around it.
pub(crate) fn without_cell_marks(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
    // Excel's `sep=;` has lost its sign by now, and an apostrophe marks a cell as text.
    if line == "sep=" { "" } else { line.strip_prefix('\'').unwrap_or(line) }
}
