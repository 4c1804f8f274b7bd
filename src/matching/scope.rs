//! Which invoices each payment may be for, by its payer, its reference and its date.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::customers::{Customers, Plausible};
use super::references::InvoiceNumbers;
use super::{Statement, Unexplained};
use crate::budget::Budget;

/// No bank cuts names shorter than this.
const NARROWEST_NAME_FIELD: usize = 12;

pub(super) struct Scope {
    payer: Rc<Plausible>,
    /// For each number in the reference, the invoices that have it. One of each must be taken.
    pub(super) mentions: Vec<Vec<usize>>,
}

impl Scope {
    pub(super) fn is_guess(&self) -> bool {
        self.payer.is_guess
    }

    /// The invoices that every explanation has.
    pub(super) fn named(&self) -> Vec<usize> {
        self.mentions.iter().filter_map(|ones| ones.iter().copied().exactly_one().ok()).collect()
    }
}

pub(super) struct Scopes<'a> {
    pub(super) statement: &'a Statement<'a>,
    /// Shorter than the payments if the work was stopped.
    pub(super) of_payment: Vec<Scope>,
    /// Each customer's invoices, by amount and then oldest first.
    accounts: Vec<Vec<usize>>,
}

impl<'a> Scopes<'a> {
    pub(super) fn new(statement: &'a Statement, budget: Budget) -> Self {
        let Statement { invoices, payments, .. } = statement;
        let customers = Customers::new(invoices.iter().map(|invoice| invoice.customer));
        let numbers = InvoiceNumbers::new(invoices.iter().map(|invoice| invoice.number));
        let mut accounts = vec![Vec::new(); customers.count()];
        for index in (0..invoices.len()).sorted_by_key(|&i| (invoices[i].amount, invoices[i].day)) {
            accounts[customers.of_invoice[index]].push(index);
        }
        let width = |payer: &str| payer.chars().count();
        let widest = payments.iter().filter_map(|payment| payment.payer).map(width).max();
        let plausible = |payer: Option<&str>| match payer.filter(|_| customers.have_names()) {
            Some(payer) => {
                // A name that was cut at a space has lost that too.
                let may_be_cut =
                    width(payer) >= NARROWEST_NAME_FIELD && Some(width(payer) + 1) >= widest;
                customers.plausible(payer, statement.are_payers_descriptions, may_be_cut)
            }
            None => Plausible { customers: (0..customers.count()).collect(), is_guess: false },
        };
        let mut payers = HashMap::new();
        let of_payment = payments.iter().take_while(|_| budget.check().is_ok()).map(|payment| {
            // Some banks fill in the payer only for some kinds of payment.
            let description = payment.reference.filter(|text| {
                payment.payer.is_none() && widest.is_some() && customers.is_named_in(text)
            });
            let payer = payers.entry((payment.payer, description)).or_insert_with(|| {
                let described = |text| customers.plausible(text, true, false);
                Rc::new(description.map_or_else(|| plausible(payment.payer), described))
            });
            scope(Rc::clone(payer), payment.reference.unwrap_or_default(), &numbers, &customers)
        });
        Self { statement, of_payment: of_payment.collect(), accounts }
    }

    /// For each customer who may have paid, the invoices that the payment may be for, ascending by amount.
    pub(super) fn candidates(&self, payment: usize) -> impl Iterator<Item = Vec<usize>> {
        let scope = &self.of_payment[payment];
        let is_candidate = move |&invoice: &usize| {
            let is_named = || scope.mentions.iter().flatten().contains(&invoice);
            let is_open = self.statement.invoices[invoice].amount != 0;
            self.is_in_date(invoice, payment) && (is_open || is_named())
        };
        let account = |&customer: &usize| self.accounts[customer].iter().copied();
        scope.payer.customers.iter().map(account).map(move |all| all.filter(is_candidate).collect())
    }

    fn is_in_date(&self, invoice: usize, payment: usize) -> bool {
        let Statement { invoices, payments, rules, .. } = self.statement;
        payments[payment].day.zip(invoices[invoice].day).is_none_or(|(paid, issued)| {
            issued <= paid && rules.days.is_none_or(|days| paid.abs_diff(issued) <= days)
        })
    }

    /// What rules out every explanation, whatever the amounts.
    pub(super) fn obstacle(&self, payment: usize) -> Option<Unexplained> {
        let scope = &self.of_payment[payment];
        match (scope.payer.customers.is_empty(), scope.mentions.is_empty()) {
            (true, true) => Some(Unexplained::UnknownPayer),
            (true, false) => Some(Unexplained::NamesSeveralCustomers),
            (false, _) => (scope.named().into_iter())
                .find(|&invoice| !self.is_in_date(invoice, payment))
                .map(Unexplained::NamesOutOfDate),
        }
    }
}

/// Narrows the payer down to the customers whose invoices the reference names.
fn scope(
    payer: Rc<Plausible>,
    reference: &str,
    numbers: &InvoiceNumbers,
    customers: &Customers,
) -> Scope {
    let owner = |invoice: &usize| customers.of_invoice[*invoice];
    let is_payer = |customer: usize| payer.customers.binary_search(&customer).is_ok();
    let mut mentions = Vec::new();
    for mention in numbers.mentions(reference) {
        let own = mention.invoices.iter().copied().filter(|i| is_payer(owner(i))).collect_vec();
        if !own.is_empty() {
            mentions.push(own);
        } else if mention.is_distinct || payer.customers.is_empty() {
            mentions.push(mention.invoices.to_vec());
        }
    }
    let Some(first) = mentions.first() else { return Scope { payer, mentions } };
    let has_all =
        |customer: &usize| mentions.iter().all(|ones| ones.iter().map(owner).contains(customer));
    let owners = first.iter().map(owner).sorted().dedup().filter(has_all).collect_vec();
    if !owners.is_empty() {
        for ones in &mut mentions {
            ones.retain(|invoice| owners.contains(&owner(invoice)));
        }
    }
    // A number settles an unclear name, but does not overrule a clear one.
    let is_guess = !payer.is_guess && !owners.iter().any(|&customer| is_payer(customer));
    let payer = Rc::new(Plausible { customers: owners, is_guess });
    Scope { payer, mentions: mentions.into_iter().unique().collect() }
}
