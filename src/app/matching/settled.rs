//! Matches that the user has settled by hand. The search leaves those payments out, and has only what they left open.

use std::collections::HashSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Explanation, MatchStatus, Outcome, Statement, Unexplained};
use crate::base::decimal::Decimal;
use crate::base::error::{Result, bail};
use crate::base::ordering::Ordered;

/// Both are numbered from 1, as in a report. Without invoices, the payment is for none of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settled {
    pub(crate) payment: usize,
    /// In the order in which they are paid.
    pub(crate) invoices: Vec<usize>,
    /// The most of a shortfall that is a fee. Without it, a shortfall is one only if the rules allow it.
    pub(crate) fee: Option<Decimal>,
}

impl Statement<'_> {
    /// Books the choices in turn. Amounts have `scale` decimals.
    pub(crate) fn settle(mut self, choices: &[Settled], scale: u32) -> Result<Self> {
        let (mut seen, mut closed) = (HashSet::new(), HashSet::new());
        for Settled { payment: number, invoices, fee } in choices {
            let index = |number: &usize, count| number.checked_sub(1).filter(|&it| it < count);
            let Some(payment) = index(number, self.payments.len()).filter(|&it| seen.insert(it))
            else {
                bail!("⟨settled⟩ has payment {number} twice, or the statement lacks it");
            };
            let invoices = invoices.iter().map(|row| index(row, self.invoices.len()));
            let Some(invoices) = invoices.collect::<Option<Vec<_>>>() else {
                bail!("⟨settled⟩ gives payment {number} a row that the invoices lack");
            };
            let fee = fee.map(|fee| fee.units_at(scale)).transpose()?;
            if !invoices.iter().all_unique() || invoices.iter().any(|it| closed.contains(it)) {
                bail!("⟨settled⟩: the match of payment {number} uses an invoice twice");
            } else if invoices.iter().any(|&it| self.invoices[it].is_closed) {
                bail!("⟨settled⟩: the match of payment {number} has an invoice that is not open");
            } else if fee.is_some_and(|fee| fee < 0) {
                bail!("⟨settled⟩: the fee of payment {number} is negative");
            }
            let outcome = match invoices.is_empty() {
                true => Outcome {
                    status: MatchStatus::None,
                    unexplained: Some(Unexplained::Settled),
                    ..Outcome::default()
                },
                false => self.book(payment, invoices, fee),
            };
            closed.extend(outcome.chosen.iter().flat_map(|chosen| &chosen.invoices).copied());
            self.settled.push((payment, Outcome { is_settled: true, ..outcome }));
        }
        Ok(self)
    }

    /// Credit notes count in full, and the invoices are paid in turn. So at most one is paid in part.
    fn book(&mut self, payment: usize, invoices: Vec<usize>, fee: Option<i128>) -> Outcome {
        let paid = self.payments[payment].amount;
        let owed: i128 = invoices.iter().map(|&it| self.invoices[it].amount).sum();
        let short = (owed - paid).max(0);
        let is_listed = self.rules.fees.iter().any(|fee| fee.contains(&short));
        let fee = fee.unwrap_or(if is_listed { short } else { 0 }).min(short);
        let age = |&invoice: &usize| (self.invoices[invoice].day, invoice);
        let (mut left, mut closed, mut part) = (paid + fee, Vec::new(), None);
        let (credits, debts): (Vec<_>, Vec<_>) =
            invoices.into_iter().partition(|&it| self.invoices[it].amount <= 0);
        for invoice in credits.into_iter().chain(debts) {
            let amount = self.invoices[invoice].amount;
            if amount > left {
                part = (left > 0).then_some((invoice, std::mem::take(&mut left)));
                break;
            }
            left -= amount;
            closed.push(invoice);
        }
        let invoices = closed.into_iter().ordered_by_key(age).collect();
        if let Some((invoice, amount)) = part {
            self.invoices[invoice].amount -= amount;
        }
        let chosen = Some(Explanation { invoices, fee });
        Outcome { status: MatchStatus::Sure, chosen, part, excess: left, ..Outcome::default() }
    }
}
