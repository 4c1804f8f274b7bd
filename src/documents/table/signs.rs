//! A column that says which way each amount goes.

use itertools::Itertools;

use super::amount::Amount;
use super::columns::Columns;
use super::grid::Record;
use super::layout::Book;
use super::roles::Role;
use super::words::{Direction, direction, is_credit_note, is_invoice};
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;

#[derive(Clone, Copy)]
pub(super) struct SignColumn {
    pub(super) column: usize,
    negative: Direction,
    /// The sign of an unmarked row, where only one direction is marked.
    blank: Option<i128>,
}

impl SignColumn {
    /// 1 or -1, or `None` for a row that goes neither way.
    pub(super) fn sign(self, record: &Record) -> Result<Option<i128>> {
        let Some(text) = record.text(self.column) else {
            return Ok(self.blank);
        };
        match direction(text) {
            Some(Direction::Neither) => Ok(None),
            Some(direction) => Ok(Some(if direction == self.negative { -1 } else { 1 })),
            None => bail!(
                "{} in column {} is neither a debit nor a credit; write one of those, or use ⟨sign_column⟩ none",
                quoted(text),
                self.column + 1
            ),
        }
    }
}

/// The column that gives `value` its signs, unless the amounts have their own.
pub(super) fn find(
    columns: &Columns,
    value: usize,
    chosen: Option<usize>,
    book: Book,
    notes: &mut Vec<String>,
) -> Result<Option<SignColumn>> {
    let rows = columns.rows.iter().copied().filter(|row| row.has_amount_in(value)).collect_vec();
    let is_signed = |row: &&Record| {
        row.text(value)
            .and_then(|text| Amount::read(text).ok())
            .is_some_and(|a| a.is_negative || a.has_side)
    };
    let signed_row = rows.iter().copied().find(is_signed);
    let is_one_side =
        [Role::MoneyIn, Role::MoneyOut].iter().any(|&role| columns.has_role(value, role));
    let column = match chosen {
        Some(column) => column,
        None if is_one_side => return Ok(None),
        None => match detect(columns, &rows, value, signed_row.is_some(), book, notes)? {
            Some(column) => column,
            None => return Ok(None),
        },
    };
    let described = columns.describe(column);
    if let Some(row) = signed_row {
        if signs_agree(&rows, value, column) {
            return Ok(None);
        } else if chosen.is_none() {
            let cause = format!(
                "this amount has a sign, and the signs do not follow {described}; give ⟨sign_column⟩ {} to apply both, or ⟨sign_column⟩ none",
                column + 1
            );
            return Err(Error::new(cause).at_line(row.line));
        }
    }
    let is_only = |marks: &[&str]| marks_only(&rows, column, marks);
    let is_unheaded = columns.header.is_none_or(|header| header.cell(column).is_none());
    let is_suffix = is_unheaded && column == value + 1 && has_only(&rows, column, &["dr", "cr"]);
    let negative = match book {
        Book::Invoices if !has_only(&rows, column, &["+", "-"]) => Direction::In,
        Book::Other if is_suffix || is_only(&["cr"]) => Direction::In,
        _ => Direction::Out,
    };
    let marked = [(is_only(&["cr"]), Direction::In), (is_only(&["dr", "-"]), Direction::Out)];
    let marked = marked.into_iter().find(|(is_only_mark, _)| *is_only_mark);
    let blank = marked.map(|(_, direction)| if direction == negative { 1 } else { -1 });
    let which = if negative == Direction::In { "credits are" } else { "money out is" };
    notes.push(format!(
        "the signs are from {described}: {which} negative; ⟨sign_column⟩ none ignores it"
    ));
    Ok(Some(SignColumn { column, negative, blank }))
}

fn detect(
    columns: &Columns,
    rows: &[&Record],
    value: usize,
    is_signed: bool,
    book: Book,
    notes: &mut Vec<String>,
) -> Result<Option<usize>> {
    // Statements mark their running balance as a debit or a credit too.
    let follows_balance =
        |c: usize| c > 0 && c - 1 != value && columns.has_role(c - 1, Role::Balance);
    let is_free =
        |&c: &usize| c != value && !follows_balance(c) && columns.texts(c).next().is_some();
    let headed = columns.headed(Role::Direction).into_iter().filter(is_free).collect_vec();
    if !headed.is_empty() || is_signed {
        return columns.only(&headed, "signs", "⟨sign_column⟩");
    }
    for column in columns.textual.iter().copied().filter(is_free) {
        let texts = || rows.iter().filter_map(|row| row.text(column));
        let is_kind = columns.has_role(column, Role::Kind);
        let is_unheaded = columns.header.is_none_or(|header| header.cell(column).is_none());
        let is_word =
            |text: &str| direction(text).is_some() && (text.len() > 1 || !text.is_ascii());
        let may_be_signs = if texts().all(|text| direction(text).is_some()) {
            let has_both = [Direction::In, Direction::Out]
                .iter()
                .all(|&way| texts().any(|text| direction(text) == Some(way)));
            let is_full = texts().count() == rows.len();
            let header = columns.header.map(|header| header.text(column));
            let is_marker = header == Some(Some("+/-"))
                || (header == Some(None)
                    && column == value + 1
                    && has_only(rows, column, &["s", "h"]));
            // Single letters may as well be names or grades.
            let is_plain = is_marker
                || (is_kind && has_both)
                || ((is_kind || is_unheaded) && texts().all(is_word));
            if (is_plain && is_full) || marks_only(rows, column, &["cr"]) {
                return Ok(Some(column));
            }
            has_both && !columns.has_role(column, Role::Name)
        } else {
            // Credit notes among invoices get their signs later.
            is_kind
                && book != Book::Invoices
                && !texts().any(is_invoice)
                && texts().any(|text| is_word(text) || is_credit_note(text))
        };
        if may_be_signs {
            notes.push(format!(
                "every amount is taken as positive, though {} may tell debits from credits; if it does, use ⟨sign_column⟩",
                columns.describe(column)
            ));
        }
    }
    Ok(None)
}

fn has_only(rows: &[&Record], column: usize, marks: &[&str]) -> bool {
    let mut texts = rows.iter().filter_map(|row| row.text(column));
    texts.all(|text| {
        marks.iter().any(|mark| text.trim().trim_end_matches('.').eq_ignore_ascii_case(mark))
    })
}

/// Whether some rows have one of `marks`, and the others nothing.
fn marks_only(rows: &[&Record], column: usize, marks: &[&str]) -> bool {
    has_only(rows, column, marks) && !rows.iter().map(|row| row.cell(column).is_some()).all_equal()
}

/// Whether the amounts of one direction are all negative, and those of the other all positive.
fn signs_agree(rows: &[&Record], value: usize, column: usize) -> bool {
    let is_in_positive = |row: &&Record| {
        let amount = row.estimate(value).filter(|&amount| amount != 0.0)?;
        let direction = direction(row.text(column)?).filter(|&way| way != Direction::Neither)?;
        Some((direction == Direction::In) == (amount > 0.0))
    };
    rows.iter().filter_map(is_in_positive).all_equal()
}
