//! Money that goes back to a payer.

use std::collections::{HashMap, HashSet};

use super::Payment;
use super::names::Name;
use super::remarks::Remarks;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Party {
    Customer(usize),
    /// As the bank spells it, for a payer who is no customer.
    Named(String),
    Anyone,
}

/// A row of the statement, with the customers that its name or its reference leads to.
pub(super) struct Row<'a> {
    pub(super) row: &'a Payment<'a>,
    pub(super) customers: &'a [usize],
    pub(super) names_invoices: bool,
}

impl Row<'_> {
    fn parties(&self) -> impl Iterator<Item = Party> {
        let named = self.row.payer.map(|name| Party::Named(Name::new(name).key()));
        self.customers.iter().map(|&customer| Party::Customer(customer)).chain(named)
    }
}

/// The day and the index of the last money out, by its party and its amount. Without an amount, it may be for any.
pub(super) struct Returns(HashMap<(Party, Option<i128>), (i32, usize)>);

impl Returns {
    pub(super) fn new(payments: &[Row], outgoings: &[Row]) -> Self {
        let paid = payments.iter().flat_map(|it| it.parties().map(|party| (party, it.row.amount)));
        let (paid, mut last) = (paid.collect::<HashSet<_>>(), HashMap::new());
        let mut totals = HashMap::new();
        for (index, out) in outgoings.iter().enumerate() {
            let Payment { amount, payer, day, reference, .. } = *out.row;
            let says_so =
                [payer, reference].iter().flatten().any(|it| Remarks::new(it).has_return());
            let is_whole = out.parties().any(|party| paid.contains(&(party, amount)));
            // A bank may add its charge to a return, and a refund may be of a part.
            let is_uneven = !is_whole && (says_so || out.names_invoices);
            let is_anonymous = out.customers.is_empty()
                && !is_whole
                && (says_so || (payer, reference) == (None, None));
            let keys = out.parties().map(|party| (party, Some(amount).filter(|_| !is_uneven)));
            // It may also go back in several parts.
            let so_far = out.parties().filter(|_| !is_whole).map(|party| {
                let total =
                    totals.entry(party.clone()).and_modify(|it| *it += amount).or_insert(amount);
                (party, Some(*total))
            });
            for key in
                keys.chain(so_far).chain(is_anonymous.then_some((Party::Anyone, Some(amount))))
            {
                let new = (day.unwrap_or(i32::MAX), index);
                last.entry(key).and_modify(|old| *old = new.max(*old)).or_insert(new);
            }
        }
        Self(last)
    }

    /// The money out that may have taken `payment` back.
    pub(super) fn of(&self, payment: &Row) -> Option<usize> {
        let Payment { amount, day, .. } = *payment.row;
        let parties = payment.parties().chain([Party::Anyone]);
        let keys = parties.flat_map(|party| [(party.clone(), Some(amount)), (party, None)]);
        let mut found = keys.filter_map(|key| self.0.get(&key));
        found.find(|(out_day, _)| Some(*out_day) >= day).map(|found| found.1)
    }
}
