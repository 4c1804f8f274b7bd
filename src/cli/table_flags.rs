//! The flags that settle what a table leaves open.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::table::{Delimiter, HiddenRows, InvoiceLines, Mark, TableOptions, TotalRow};

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct TableFlags {
    /// The column of values: its header, or its number from 1
    #[arg(long, value_name = "COLUMN")]
    value_column: Option<String>,
    /// The column that says how many there are of each row: its header, its number, or `none`
    #[arg(long, value_name = "COLUMN")]
    stock_column: Option<String>,
    /// The column of names: its header, its number, or `none`
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    /// The column that says whether a row is a debit or a credit: its header, its number, or `none`
    #[arg(long, value_name = "COLUMN")]
    sign_column: Option<String>,
    /// A column of money out, where --value-column is the money in: its header, or its number
    #[arg(long, value_name = "COLUMN", requires = "value_column", conflicts_with = "sign_column")]
    debit_column: Option<String>,
    /// What to do with lines that repeat an invoice's number and amount [default: detected]
    #[arg(long, value_name = "WHAT")]
    invoice_lines: Option<InvoiceLines>,
    /// The decimal mark of amounts [default: what the column shows]
    #[arg(long, value_name = "MARK")]
    decimal: Option<Mark>,
    /// What separates the columns; `none` for a single column [default: detected]
    #[arg(long)]
    delimiter: Option<Delimiter>,
    /// The sheet of a workbook: its name, or its number from 1
    #[arg(long)]
    sheet: Option<String>,
    /// What to do with the rows that a workbook hides or filters out
    #[arg(long, value_name = "WHAT")]
    hidden_rows: Option<HiddenRows>,
    /// Which rows are totals, to be left out [default: detected]
    #[arg(long, value_name = "WHICH")]
    total_row: Option<TotalRow>,
    /// Add up amounts even if their currencies differ
    #[arg(long)]
    ignore_currency: bool,
    /// Take an amount such as 1.23E+11 as exact, though a spreadsheet may have rounded it
    #[arg(long)]
    exact_exponents: bool,
    /// Take an amount such as 50.0999999999999 as exact, rather than as 50.1
    #[arg(long)]
    exact_digits: bool,
}

impl From<TableFlags> for TableOptions {
    fn from(flags: TableFlags) -> Self {
        Self {
            value_column: flags.value_column,
            stock_column: flags.stock_column,
            name_column: flags.name_column,
            sign_column: flags.sign_column,
            debit_column: flags.debit_column,
            invoice_lines: flags.invoice_lines,
            decimal: flags.decimal,
            delimiter: flags.delimiter,
            sheet: flags.sheet,
            hidden_rows: flags.hidden_rows,
            total_row: flags.total_row,
            ignore_currency: flags.ignore_currency,
            exact_exponents: flags.exact_exponents,
            exact_digits: flags.exact_digits,
        }
    }
}

/// Makes an enum a flag's value. Each variant has a name, and calls that add aliases or help.
macro_rules! flag_values {
    ($enum:ty { $($variant:ident => $name:literal $(.$method:ident($argument:expr))*,)+ }) => {
        impl ValueEnum for $enum {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name)$(.$method($argument))*,)+
                })
            }
        }
    };
}

flag_values!(Mark {
    Point => "point".alias("."),
    Comma => "comma".alias(","),
});

flag_values!(Delimiter {
    Tab => "tab".aliases(["\t", "\\t"]),
    Semicolon => "semicolon".alias(";"),
    Pipe => "pipe".alias("|"),
    Comma => "comma".alias(","),
    Space => "space".aliases([" ", "spaces"]),
    None => "none",
});

flag_values!(TotalRow {
    Last => "last".help("The last row, and no other"),
    Labelled => "labelled".help("Every row labelled Total, Subtotal or the like, whatever its amount"),
    None => "none".help("No row"),
});

flag_values!(HiddenRows {
    Read => "read",
    Skip => "skip",
});

flag_values!(InvoiceLines {
    Merge => "merge".help("They are one row"),
    Keep => "keep".help("Each is a row"),
});
