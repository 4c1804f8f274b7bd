//! Matching payments to invoices. docs/matching.md states the rules and the method.
//!
//! `scope` says which invoices a payment may be for, `listing` finds its explanations, `components`
//! splits the payments into independent groups, and `assignment` chooses within each group. `scrutiny`
//! then withholds `sure` where the result itself gives a reason to.

mod assignment;
mod check;
mod components;
mod conclusions;
mod customers;
mod formula;
mod listing;
mod member;
mod names;
mod numbering;
mod outcome;
mod parts;
mod passes;
mod references;
mod remarks;
mod returns;
mod rivals;
mod scope;
mod scrutiny;
mod settled;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use customers::Customers;
pub(crate) use outcome::{Doubt, Evidence, Explanation, MatchStatus, Outcome, Unexplained};
pub(crate) use settled::Settled;

use crate::base::error::{Error, Result};
use crate::solver::search::Run;

/// Amounts are in one unit throughout, and days count from any one date.
#[derive(Clone, Debug, Default)]
pub(crate) struct Invoice<'a> {
    /// Negative for a credit note.
    pub(crate) amount: i128,
    pub(crate) customer: Option<&'a str>,
    pub(crate) day: Option<i32>,
    pub(crate) number: Option<&'a str>,
    /// What it asks its payer to quote.
    pub(crate) payment_reference: Option<&'a str>,
    /// Paid or void. It is only there to be named.
    pub(crate) is_closed: bool,
    pub(crate) has_unclear_status: bool,
}

impl Invoice<'_> {
    fn is_open(&self) -> bool {
        !self.is_closed && self.amount != 0
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Payment<'a> {
    pub(crate) amount: i128,
    pub(crate) payer: Option<&'a str>,
    pub(crate) day: Option<i32>,
    pub(crate) reference: Option<&'a str>,
    /// A status or a type by which it may have brought no money.
    pub(crate) unclear_status: Option<&'a str>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    /// What may have been deducted from a payment. Nothing is always allowed.
    pub(crate) fees: Vec<RangeInclusive<i128>>,
    /// An invoice's greatest age on the day of its payment.
    pub(crate) days: Option<u32>,
    /// How many invoices one payment may be for.
    pub(crate) items: Option<RangeInclusive<usize>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Statement<'a> {
    pub(crate) invoices: Vec<Invoice<'a>>,
    pub(crate) payments: Vec<Payment<'a>>,
    /// The money out, with positive amounts.
    pub(crate) outgoings: Vec<Payment<'a>>,
    pub(crate) rules: Rules,
    /// The payments that [`Self::settle`] has booked. It has taken their part payments off the invoices.
    pub(crate) settled: Vec<(usize, Outcome)>,
    /// Whether each payer is a bank's description, with the name somewhere among other words.
    pub(crate) are_payers_descriptions: bool,
}

/// An outcome for each payment. When `run` is stopped, the outcomes say what is left open.
pub(crate) fn match_payments(statement: &Statement, run: Run) -> Result<Vec<Outcome>> {
    let scopes = scope::Scopes::new(statement, run.budget);
    let (mut outcomes, listings) = passes::solve(&scopes, passes::Effort::FIRST, run)?;
    if !listings.is_empty() {
        scrutiny::scrutinise(&scopes, &listings, &mut outcomes);
    }
    scopes.name_payers(&mut outcomes);
    check::check(statement, &outcomes).map_err(Error::fault)?;
    Ok(outcomes)
}
