//! Tables of values, as people save them.
//!
//! Text (`delimiter`, `delimited`) or a workbook (`workbook`) becomes a `grid` of cells. `layout` finds
//! its header and columns by the table in `roles`, `values` reads their numbers, and `rows` puts
//! them together. `ledger` adds customers, dates and references, and `export` writes tables.

mod affixes;
mod amount;
mod amount_columns;
mod columns;
mod context;
mod currency;
mod dates;
mod delimited;
mod delimiter;
mod export;
#[cfg(test)]
mod export_tests;
mod grid;
mod groups;
mod header;
mod invoices;
mod layout;
mod ledger;
mod ledger_columns;
mod ledger_kinds;
mod ledger_status;
#[cfg(test)]
mod ledger_tests;
mod line_notes;
mod name_column;
mod numbers;
mod options;
mod owed;
mod preview;
mod roles;
mod rows;
mod signs;
#[cfg(test)]
mod tests;
mod totals;
mod values;
mod widths;
mod words;
#[cfg(feature = "spreadsheets")]
mod workbook;

use crate::base::decimal::Decimal;
use crate::base::error::{Error, Result, bail};
use crate::base::input::Decoding;
use crate::base::limits;
use amount::Amount;
pub(crate) use context::Context;
pub(crate) use dates::{DateOrder, Dates, SPREADSHEET_EPOCH};
pub(crate) use export::to_csv;
use grid::Grid;
pub(crate) use layout::Book;
pub(crate) use ledger::{ColumnNumbers, ColumnsUsed, Entry, Ledger, LedgerOptions, read_ledger};
pub(crate) use line_notes::lines_are;
pub(crate) use options::{Delimiter, HiddenRows, InvoiceLines, Mark, TableOptions, TotalRow};
pub(crate) use preview::{Preview, preview};
#[cfg(feature = "spreadsheets")]
pub(crate) use workbook::{is_catching_panics, to_xlsx};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// One row of the user's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// Exactly as written.
    pub(crate) name: Option<String>,
    pub(crate) value: Decimal,
    pub(crate) stock: u32,
    /// The line of the file, or the row of the sheet, from 1.
    pub(crate) line: usize,
}

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) rows: Vec<Row>,
    pub(crate) context: Context,
    /// Warnings for standard error: what was left out, and what was assumed.
    pub(crate) notes: Vec<String>,
    /// What to ask if a point that separates thousands would change the answer.
    pub(crate) ambiguity: Option<Error>,
    /// The decimal mark that the values prove, if they do.
    mark: Option<Mark>,
}

impl Table {
    /// Reads an amount that goes with this table. Its decimal mark settles what `1.250` or `1,000` is.
    pub(crate) fn read_amount(&self, text: &str, options: &TableOptions) -> Result<Decimal> {
        let amount = Amount::read(text)?;
        match self.mark.filter(|_| options.decimal.is_none() && amount.is_ambiguous()) {
            Some(mark) => amount.value(mark),
            None => read_amount(text, options),
        }
    }
}

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(XLS_SIGNATURE)
}

/// Reads delimited text or a workbook.
pub(crate) fn read_table(
    bytes: &[u8],
    decoding: &Decoding,
    options: &TableOptions,
) -> Result<Table> {
    let mut notes = Vec::new();
    let grid = read_grid(bytes, decoding, options, &mut notes)?;
    let layout = layout::find(&grid, options, Book::Other, &mut notes)?;
    let (mut rows, context) = rows::read(&grid, &layout, options, &mut notes)?;
    ledger_kinds::negate_typed_credit_notes(&mut rows, &layout, &mut notes);
    let mark = layout.amount_columns().find_map(|column| numbers::proven_mark(layout.body, column));
    let ambiguity = numbers::ambiguity(&layout, options);
    Ok(Table {
        rows,
        context: Context { columns: layout.summary, ..context },
        notes,
        ambiguity,
        mark,
    })
}

fn read_grid(
    bytes: &[u8],
    decoding: &Decoding,
    options: &TableOptions,
    notes: &mut Vec<String>,
) -> Result<Grid> {
    if bytes.len() > limits::FILE_BYTES {
        bail!("a table may have at most {} MiB", limits::FILE_BYTES >> 20);
    }
    if is_workbook(bytes) {
        #[cfg(not(feature = "spreadsheets"))]
        bail!("this build reads no workbooks; save the table as CSV");
        #[cfg(feature = "spreadsheets")]
        workbook::read(bytes, options, notes)
    } else {
        delimited::read(&decoding.decode(bytes)?, options, notes)
    }
}

/// Reads an amount that is given as a setting, where a lone point is a decimal point.
pub(crate) fn read_amount(text: &str, options: &TableOptions) -> Result<Decimal> {
    let amount = Amount::read(text)?;
    let mark = match options.decimal.or_else(|| amount.proven_mark()) {
        Some(mark) => mark,
        None if amount.is_ambiguous() && amount.has(Mark::Comma) => return Err(amount.ambiguity()),
        None => Mark::Point,
    };
    amount.value(mark)
}
