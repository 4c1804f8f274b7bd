//! Bounded change: which rows of a table add up to a target.

mod decimal;
mod read;

use decimal::Decimal;

/// One row of the user's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// Exactly as written.
    name: Option<String>,
    value: Decimal,
    stock: u32,
    /// The line of the file, or the row of the sheet, from 1.
    line: usize,
}
