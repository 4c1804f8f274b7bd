//! Tables of values, as people save them.
//!
//! Text (`delimiter`, `delimited`) or a workbook (`sheet`) becomes a `grid` of cells. `layout` finds
//! its header and columns by the table in `roles`, `values` reads their numbers, and `rows` puts
//! them together.

mod affixes;
mod amount;
mod amount_columns;
mod archive;
mod biff;
mod column;
mod contain;
mod context;
mod currency;
mod delimited;
mod delimiter;
#[cfg(test)]
mod export_tests;
mod grid;
mod groups;
mod header;
mod hidden;
mod invoices;
mod layout;
mod line_notes;
mod ods;
mod ods_content;
mod options;
mod roles;
mod rows;
mod shape;
mod sheet;
mod signs;
mod survey;
#[cfg(test)]
mod tests;
mod totals;
mod values;
mod words;
mod xls;
mod xlsx;

use encoding_rs::Encoding;

use super::{Decimal, Row};
use crate::error::{Result, bail};
use crate::{input, limits};
use amount::Amount;
pub(super) use context::Context;
use options::Mark;
pub(super) use options::TableOptions;
pub(super) use sheet::is_workbook;

#[derive(Debug)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    pub(super) context: Context,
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

/// Reads delimited text or a workbook.
pub(super) fn read_table(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    options: &TableOptions,
) -> Result<Table> {
    if bytes.len() > limits::FILE_BYTES {
        bail!("a table may have at most {} MiB", limits::FILE_BYTES >> 20);
    }
    let mut notes = Vec::new();
    let grid = if is_workbook(bytes) {
        sheet::read(bytes, options, &mut notes)?
    } else {
        delimited::read(&input::decode(bytes, encoding)?, options, &mut notes)?
    };
    let layout = layout::find(&grid, options, &mut notes)?;
    let (rows, context) = rows::read(&grid, &layout, options, &mut notes)?;
    let mark = layout.amount_columns().find_map(|column| column::proven_mark(layout.body, column));
    Ok(Table { rows, context: Context { columns: layout.summary, ..context }, notes, mark })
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
