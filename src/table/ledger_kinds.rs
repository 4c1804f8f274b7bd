//! Credit notes that only their numbers give away.

use super::Entry;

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
