//! A table of open invoices, or a bank statement.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::columns::Columns;
use super::dates::{DateOrder, Dates, MAC_EPOCH, SPREADSHEET_EPOCH, read_dates};
use super::grid::Record;
use super::layout::{self, Book};
use super::ledger_columns::LedgerColumns;
use super::ledger_kinds::{negate_numbered_credit_notes, negate_typed_credit_notes};
use super::ledger_status::{Standing, Statuses};
use super::words::UNCALCULATED;
use super::{Decimal, InvoiceLines, TableOptions, numbers, read_grid, rows};
use crate::base::error::{Error, Result};
use crate::base::input::Decoding;

/// A column is given by its header or its number from 1, or is `none`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LedgerOptions {
    /// On a statement, the payer.
    pub(crate) customer_column: Option<String>,
    pub(crate) date_column: Option<String>,
    /// Only invoices have one.
    pub(crate) number_column: Option<String>,
    /// Only a statement has one.
    pub(crate) reference_column: Option<String>,
    /// For dates that do not show it themselves.
    pub(crate) date_order: Option<DateOrder>,
    #[serde(flatten)]
    pub(crate) table: TableOptions,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) line: usize,
    /// Positive for an invoice, and for money in.
    pub(crate) amount: Decimal,
    pub(crate) customer: Option<String>,
    /// An invoice's number, or a payment's reference.
    pub(crate) reference: Option<String>,
    /// What an invoice asks its payer to quote.
    pub(crate) payment_reference: Option<String>,
    standing: Option<Standing>,
    pub(crate) written_date: Option<String>,
}

impl Entry {
    /// The status by which an invoice is not open, or a payment brought no money.
    pub(crate) fn lapsed(&self) -> Option<&str> {
        if let Some(Standing::Lapsed(status)) = &self.standing { Some(status) } else { None }
    }

    /// A status or a type that may mean the same.
    pub(crate) fn unclear_status(&self) -> Option<&str> {
        if let Some(Standing::Unclear(status)) = &self.standing { Some(status) } else { None }
    }
}

/// The columns in use, each as a message would name it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ColumnsUsed {
    pub(crate) amount: String,
    pub(crate) customer: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) references: Vec<String>,
}

/// The same columns by their numbers from 1, each under the name of the option that chooses it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ColumnNumbers {
    value_column: Vec<usize>,
    tax_column: Vec<usize>,
    debit_column: Vec<usize>,
    customer_column: Vec<usize>,
    date_column: Vec<usize>,
    number_column: Vec<usize>,
    reference_column: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct Ledger {
    pub(crate) entries: Vec<Entry>,
    /// The entries' dates. Where day and month cannot be told apart, both readings, day first.
    pub(crate) readings: Vec<Dates>,
    pub(crate) columns: ColumnsUsed,
    pub(crate) column_numbers: ColumnNumbers,
    /// The codes that its currency may have, with spaces between.
    pub(crate) currency: Option<String>,
    pub(crate) notes: Vec<String>,
    /// What to ask if a point that separates thousands would change the matches.
    pub(crate) ambiguity: Option<Error>,
}

pub(crate) fn read_ledger(
    bytes: &[u8],
    decoding: &Decoding,
    book: Book,
    options: &LedgerOptions,
) -> Result<Ledger> {
    let (mut table, mut notes) = (options.table.clone(), Vec::new());
    table.stock_column = Some("none".into());
    if book == Book::Statement {
        table.invoice_lines = Some(InvoiceLines::Keep);
    }
    let grid = read_grid(bytes, decoding, &table, &mut notes)?;
    let layout = layout::find(&grid, &table, book, &mut notes)?;
    let (mut rows, context) = rows::read(&grid, &layout, &table, &mut notes)?;
    let columns = Columns::new(layout.header, layout.body);
    let has_headings = context.headings.iter().any(Option::is_some);
    let found = LedgerColumns::find(&columns, &layout, options, has_headings)?;
    let statuses = Statuses::find(&columns, &layout);
    negate_typed_credit_notes(&mut rows, &layout, &mut notes);

    let records = rows.iter().map(|row| layout.record_at(row.line)).collect_vec();
    let [customers, payees, dates, kinds, payment_references] =
        [found.customer, found.payee, found.date, layout.kind, found.payment_reference]
            .map(|column| texts(&records, column));
    let references = found.references.iter().map(|&c| texts(&records, Some(c))).collect_vec();
    let uses_headings = found.customer.is_none() && options.customer_column.is_none();
    let heading = |index: usize| context.headings[index].as_deref().filter(|_| uses_headings);
    let entries = rows.iter().enumerate().map(|(index, row)| {
        // Where money goes out, its payee and its type tell whether it goes back.
        let is_out = book == Book::Statement && row.value.units < 0;
        let [payee, kind] = [payees[index], kinds[index]].map(|text| text.filter(|_| is_out));
        let reference = references.iter().filter_map(|texts| texts[index]).chain(kind);
        let reference = reference.unique().join("; ");
        let customer = payee.or(customers[index]).or(heading(index));
        Entry {
            line: row.line,
            amount: row.value,
            customer: customer.map(|name| name.trim().to_owned()),
            reference: Some(reference).filter(|text| !text.is_empty()),
            payment_reference: payment_references[index].map(str::to_owned),
            standing: statuses.of(records[index], row.value.units > 0),
            written_date: dates[index].map(str::to_owned),
        }
    });
    let mut entries = entries.collect_vec();
    if book == Book::Invoices && negate_numbered_credit_notes(&mut entries) {
        notes.push("the rows whose number starts with CN are taken as credit notes".into());
    }
    if book == Book::Invoices
        && entries.iter().any(|entry| entry.customer.is_some())
        && let Some(entry) = entries.iter().find(|entry| entry.customer.is_none())
    {
        notes.push(format!(
            "line {} has no customer; such an invoice is matched only where a reference names it or a payment has no payer",
            entry.line
        ));
    }
    let dated = rows.iter().map(|row| row.line).zip(dates).collect_vec();
    let used = ColumnsUsed {
        amount: layout
            .amount_columns()
            .chain(layout.taxes.iter().copied())
            .map(|column| columns.describe(column))
            .join(" and "),
        customer: (found.customer.map(|column| columns.describe(column)))
            .or((has_headings && uses_headings).then(|| "the headings of its groups".into())),
        date: found.date.map(|column| columns.describe(column)),
        references: found.references.iter().map(|&column| columns.describe(column)).collect(),
    };
    let numbered = |columns: &[usize]| columns.iter().map(|column| column + 1).collect();
    let column_numbers = ColumnNumbers {
        value_column: numbered(&[layout.value]),
        tax_column: numbered(&layout.taxes),
        debit_column: numbered(layout.debit.as_slice()),
        customer_column: numbered(found.customer.as_slice()),
        date_column: numbered(found.date.as_slice()),
        number_column: numbered(if book == Book::Invoices { &found.references } else { &[] }),
        reference_column: numbered(if book == Book::Invoices { &[] } else { &found.references }),
    };
    let currency = numbers::currency_of(&layout).ok().flatten().filter(|_| !table.ignore_currency);
    Ok(Ledger {
        entries,
        readings: read_dates(
            &dated,
            options.date_order,
            if grid.has_mac_epoch { MAC_EPOCH } else { SPREADSHEET_EPOCH },
        )?,
        columns: used,
        column_numbers,
        currency: currency.map(str::to_owned),
        notes,
        ambiguity: numbers::ambiguity(&layout, &table),
    })
}

/// A column's text in each record. A merged cell holds for every row that it covers.
fn texts<'a>(records: &[&'a Record], column: Option<usize>) -> Vec<Option<&'a str>> {
    let Some(column) = column else { return vec![None; records.len()] };
    let mut above = None;
    let text = |record: &&'a Record| {
        if !record.covered.contains(&column) {
            above = record
                .text(column)
                .filter(|&text| !record.is_blank(column) && text != UNCALCULATED);
        }
        above.map(str::trim)
    };
    records.iter().map(text).collect()
}
