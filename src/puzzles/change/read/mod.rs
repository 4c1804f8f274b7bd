//! Tables of values, as people save them.
//!
//! Text (`delimiter`, `delimited`) or a workbook (`sheet`) becomes a `grid` of cells. `layout` finds
//! its header and columns, `column` reads their numbers, and `rows` puts them together.

mod amount;
mod column;
mod contain;
mod delimited;
mod delimiter;
mod grid;
mod hidden;
mod layout;
mod options;
mod rows;
mod sheet;
#[cfg(test)]
mod tests;
mod totals;
mod words;

use encoding_rs::Encoding;

use super::{Decimal, Row};
use crate::error::{Result, bail};
use crate::{input, limits};
use amount::Amount;
use options::Mark;
pub(super) use options::TableOptions;

#[derive(Debug)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// Warnings for standard error: what was left out, and what was assumed.
    pub(super) notes: Vec<String>,
    /// The decimal mark that the values prove, if they do.
    mark: Option<Mark>,
}

impl Table {
    /// Reads an amount that goes with this table. Its decimal mark settles what `1.250` or `1,000` is.
    pub(super) fn read_amount(&self, text: &str, options: &TableOptions) -> Result<Decimal> {
        let amount = Amount::read(text)?;
        match self.mark.filter(|_| options.decimal.is_none() && amount.is_ambiguous()) {
            Some(mark) => amount.value(mark),
            None => read_amount(text, options),
        }
    }
}

/// Reads delimited text or an .xlsx workbook.
pub(super) fn read_table(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    options: &TableOptions,
) -> Result<Table> {
    if bytes.len() > limits::FILE_BYTES {
        bail!("a table may have at most {} MiB", limits::FILE_BYTES >> 20);
    }
    let mut notes = Vec::new();
    let grid = if bytes.starts_with(b"PK\x03\x04") {
        sheet::read(bytes, options, &mut notes)?
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        bail!("this is an .xls or password-protected workbook; save it as plain .xlsx or CSV");
    } else {
        delimited::read(&input::decode(bytes, encoding)?, options, &mut notes)?
    };
    let layout = layout::find(&grid, options, &mut notes)?;
    let rows = rows::read(&grid, &layout, options, &mut notes)?;
    Ok(Table { rows, notes, mark: column::proven_mark(layout.body, layout.value) })
}

/// Reads an amount from the command line, where a lone point is a decimal point.
pub(super) fn read_amount(text: &str, options: &TableOptions) -> Result<Decimal> {
    let amount = Amount::read(text)?;
    let mark = match options.decimal.or_else(|| amount.proven_mark()) {
        Some(mark) => mark,
        None if amount.is_ambiguous() && amount.has(Mark::Comma) => return Err(amount.ambiguity()),
        None => Mark::Point,
    };
    amount.value(mark)
}
