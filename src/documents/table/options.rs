//! The options that settle what a table leaves open. What is not given is detected.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TableOptions {
    /// The column of values: its header, or its number from 1.
    pub(crate) value_column: Option<String>,
    /// The column that says how many there are of each row: its header, its number, or `none`.
    pub(crate) stock_column: Option<String>,
    /// The column of names: its header, its number, or `none`.
    pub(crate) name_column: Option<String>,
    /// The column that says whether a row is a debit or a credit: its header, its number, or `none`.
    pub(crate) sign_column: Option<String>,
    /// A column of money out, where `value_column` is the money in: its header, or its number.
    pub(crate) debit_column: Option<String>,
    /// The columns of tax that `value_column` lacks, with commas between.
    pub(crate) tax_column: Option<String>,
    /// What to do with lines that repeat an invoice's number and amount.
    pub(crate) invoice_lines: Option<InvoiceLines>,
    /// The decimal mark of amounts.
    pub(crate) decimal: Option<Mark>,
    /// What separates the columns; `none` for a single column.
    pub(crate) delimiter: Option<Delimiter>,
    /// The sheet of a workbook: its name, or its number from 1.
    pub(crate) sheet: Option<String>,
    /// What to do with the rows that a workbook hides or filters out.
    pub(crate) hidden_rows: Option<HiddenRows>,
    /// Which rows are totals, to be left out.
    pub(crate) total_row: Option<TotalRow>,
    /// Add up amounts even if their currencies differ.
    pub(crate) ignore_currency: bool,
    /// Take an amount such as 1.23E+11 as exact, though a spreadsheet may have rounded it.
    pub(crate) exact_exponents: bool,
    /// Take an amount such as 50.0999999999999 as exact, rather than as 50.1.
    pub(crate) exact_digits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    Point,
    Comma,
}

impl Mark {
    pub(super) fn symbol(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Comma => "comma",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Delimiter {
    Tab,
    Semicolon,
    Pipe,
    Comma,
    Space,
    None,
}

impl Delimiter {
    /// Those that CSV's quoting applies to, the least likely to occur inside a cell first.
    pub(super) const SYMBOLS: [(Self, char); 4] =
        [(Self::Tab, '\t'), (Self::Semicolon, ';'), (Self::Pipe, '|'), (Self::Comma, ',')];

    pub(super) fn symbol(self) -> Option<char> {
        Self::SYMBOLS.iter().find(|entry| entry.0 == self).map(|entry| entry.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TotalRow {
    /// The last row, and no other.
    Last,
    /// Every row labelled Total, Subtotal or the like, whatever its amount.
    Labelled,
    /// No row.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HiddenRows {
    Read,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum InvoiceLines {
    /// They are one row.
    Merge,
    /// Each is a row.
    Keep,
}
