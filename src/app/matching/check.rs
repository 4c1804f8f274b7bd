//! The arithmetic and the dates of a finished assignment, checked apart from the search.

use super::{Outcome, Statement};

pub(super) fn check(statement: &Statement, outcomes: &[Outcome]) -> Result<(), String> {
    let (rules, mut is_used) = (&statement.rules, vec![false; statement.invoices.len()]);
    for (number, (payment, outcome)) in (1..).zip(statement.payments.iter().zip(outcomes)) {
        let Some(chosen) = &outcome.chosen else { continue };
        let broken = |rule| Err(format!("the match of payment {number} {rule}"));
        let mut total = outcome.part.map_or(0, |part| part.1) + outcome.excess;
        for &index in &chosen.invoices {
            let invoice = &statement.invoices[index];
            total += invoice.amount;
            let age = payment.day.zip(invoice.day).map_or(0, |(paid, issued)| paid - issued);
            if std::mem::replace(&mut is_used[index], true) {
                return broken("uses an invoice twice");
            } else if invoice.is_closed {
                return broken("has an invoice that is not open");
            } else if !outcome.is_settled
                && (age < 0 || rules.days.is_some_and(|days| age.unsigned_abs() > days))
            {
                return broken("has an invoice that is too new or too old");
            }
        }
        let is_allowed = chosen.fee == 0 || rules.fees.iter().any(|fee| fee.contains(&chosen.fee));
        // The rules do not bind a choice by hand.
        if total != payment.amount + chosen.fee || !(is_allowed || outcome.is_settled) {
            return broken("does not add up");
        } else if !outcome.is_settled
            && !outcome.named.iter().all(|named| chosen.invoices.contains(named))
        {
            return broken("lacks an invoice that its reference names");
        }
    }
    Ok(())
}
