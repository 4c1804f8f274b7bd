//! Credit notes that have no sign, and that only their types or their numbers give away.

use super::columns::Columns;
use super::layout::{Book, Layout};
use super::words::{is_credit_note, is_invoice};
use super::{Entry, Row};

pub(super) fn credit_kinds(columns: &Columns, layout: &Layout) -> Option<(usize, String)> {
    let column = layout.kind?;
    let is_ledger = match layout.book {
        Book::Invoices => true,
        Book::Statement => false,
        // In any table but one of invoices, `Credit` may be money in.
        Book::Other => layout.sign.is_none() && columns.texts(column).any(is_invoice),
    };
    is_ledger.then(|| (column, columns.describe(column)))
}

pub(super) fn negate_typed_credit_notes(
    rows: &mut [Row],
    layout: &Layout,
    notes: &mut Vec<String>,
) {
    let Some((column, described)) = &layout.credit_kinds else { return };
    let is_credit = |row: &Row| {
        row.value.units > 0 && layout.record_at(row.line).text(*column).is_some_and(is_credit_note)
    };
    if rows.iter().any(is_credit) {
        notes.push(format!("the credit notes in {described} are taken as negative"));
        for row in rows.iter_mut().filter(|row| is_credit(row)) {
            row.value.units *= -1;
        }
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
