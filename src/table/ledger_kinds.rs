//! Credit notes that have no sign, and that only their types or their numbers give away.

use super::columns::Columns;
use super::layout::{Book, Layout};
use super::roles::Role;
use super::words::{is_credit_note, is_invoice};
use super::{Entry, Row};

pub(super) fn kind_column(columns: &Columns) -> Option<usize> {
    columns.headed(Role::Kind).into_iter().find(|&column| columns.texts(column).next().is_some())
}

pub(super) fn negate_typed_credit_notes(
    rows: &mut [Row],
    layout: &Layout,
    notes: &mut Vec<String>,
) {
    let header = Columns::new(layout.header, &[]);
    if layout.book == Book::Statement || header.headed(Role::Kind).is_empty() {
        return;
    }
    let columns = Columns::new(layout.header, layout.body);
    let Some(column) = kind_column(&columns) else { return };
    // In any other table, `Credit` may be money in.
    let has_invoices = || columns.texts(column).any(is_invoice);
    let is_ledger = layout.book == Book::Invoices || (layout.sign.is_none() && has_invoices());
    let is_credit = |row: &&mut Row| {
        row.value.units > 0 && layout.record_at(row.line).text(column).is_some_and(is_credit_note)
    };
    let credits = rows.iter_mut().filter(|row| is_ledger && is_credit(row));
    if credits.map(|row| row.value.units *= -1).count() > 0 {
        notes.push(format!(
            "the credit notes in {} are taken as negative",
            columns.describe(column)
        ));
    }
}

/// In a table without signs, only its number tells `CN-12` from `INV-12`. Returns whether there were any.
pub(super) fn negate_numbered_credit_notes(entries: &mut [Entry]) -> bool {
    let is_credit = |entry: &Entry| {
        let number = entry.reference.as_deref().unwrap_or_default();
        number
            .split(|c: char| !c.is_alphabetic())
            .next()
            .is_some_and(|p| p.eq_ignore_ascii_case("cn"))
    };
    if entries.iter().all(is_credit) || entries.iter().any(|entry| entry.amount.units < 0) {
        return false;
    }
    for entry in entries.iter_mut().filter(|entry| is_credit(entry)) {
        entry.amount.units *= -1;
    }
    entries.iter().any(is_credit)
}
