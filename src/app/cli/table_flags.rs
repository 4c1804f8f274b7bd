//! The flags that settle what a table leaves open.

use super::flags::flags;
use super::values::value_enum;
use crate::documents::table::{Delimiter, HiddenRows, InvoiceLines, Mark, TableOptions, TotalRow};

flags! {
    #[derive(Clone, Debug, Default)]
    pub(crate) TableFlags => TableOptions {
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
        /// A column of tax to add to --value-column, or several with commas between
        #[arg(long, value_name = "COLUMN")]
        tax_column: Option<String>,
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
}

value_enum!(Mark {
    Point "point" ["."],
    Comma "comma" [","],
});

value_enum!(Delimiter {
    Tab "tab" ["\t", "\\t"],
    Semicolon "semicolon" [";"],
    Pipe "pipe" ["|"],
    Comma "comma" [","],
    Space "space" [" ", "spaces"],
    None "none",
});

value_enum!(TotalRow {
    Last "last" "The last row, and no other",
    Labelled "labelled" "Every row labelled Total, Subtotal or the like, whatever its amount",
    None "none" "No row",
});

value_enum!(HiddenRows {
    Read "read",
    Skip "skip",
});

value_enum!(InvoiceLines {
    Merge "merge" "They are one row",
    Keep "keep" "Each is a row",
});
