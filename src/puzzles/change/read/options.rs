//! The options that settle what a table leaves open.

#[derive(Clone, Debug, Default, clap::Args)]
pub(in crate::puzzles::change) struct TableOptions {
    /// The column of values: its header, or its number from 1
    #[arg(long, value_name = "COLUMN")]
    pub(super) value_column: Option<String>,
    /// The column that says how many there are of each row: its header, its number, or `none`
    #[arg(long, value_name = "COLUMN")]
    pub(super) stock_column: Option<String>,
    /// The column of names: its header, its number, or `none`
    #[arg(long, value_name = "COLUMN")]
    pub(super) name_column: Option<String>,
    /// The column that says whether a row is a debit or a credit: its header, its number, or `none`
    #[arg(long, value_name = "COLUMN")]
    pub(super) sign_column: Option<String>,
    /// A column of money out, where --value-column is the money in: its header, or its number
    #[arg(long, value_name = "COLUMN", requires = "value_column", conflicts_with = "sign_column")]
    pub(super) debit_column: Option<String>,
    /// What to do with lines that repeat an invoice's number and amount [default: detected]
    #[arg(long, value_name = "WHAT")]
    pub(super) invoice_lines: Option<InvoiceLines>,
    /// The decimal mark of amounts [default: what the column shows]
    #[arg(long, value_name = "MARK")]
    pub(super) decimal: Option<Mark>,
    /// What separates the columns; `none` for a single column [default: detected]
    #[arg(long)]
    pub(super) delimiter: Option<Delimiter>,
    /// The sheet of a workbook: its name, or its number from 1
    #[arg(long)]
    pub(super) sheet: Option<String>,
    /// What to do with the rows that a workbook hides or filters out
    #[arg(long, value_name = "WHAT")]
    pub(super) hidden_rows: Option<HiddenRows>,
    /// Which rows are totals, to be left out [default: detected]
    #[arg(long, value_name = "WHICH")]
    pub(super) total_row: Option<TotalRow>,
    /// Add up amounts even if their currencies differ
    #[arg(long)]
    pub(super) ignore_currency: bool,
    /// Take an amount such as 1.23E+11 as exact, though a spreadsheet may have rounded it
    #[arg(long)]
    pub(super) exact_exponents: bool,
    /// Take an amount such as 50.0999999999999 as exact, rather than as 50.1
    #[arg(long)]
    pub(super) exact_digits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Mark {
    #[value(alias = ".")]
    Point,
    #[value(alias = ",")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Delimiter {
    #[value(alias = "\t", alias = "\\t")]
    Tab,
    #[value(alias = ";")]
    Semicolon,
    #[value(alias = "|")]
    Pipe,
    #[value(alias = ",")]
    Comma,
    #[value(alias = " ", alias = "spaces")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum TotalRow {
    /// The last row, and no other
    Last,
    /// Every row labelled Total, Subtotal or the like, whatever its amount
    Labelled,
    /// No row
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum HiddenRows {
    Read,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum InvoiceLines {
    /// They are one row
    Merge,
    /// Each is a row
    Keep,
}
