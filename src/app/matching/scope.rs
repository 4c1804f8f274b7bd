//! Which invoices each payment may be for, by its payer, its reference and its date, and what speaks
//! against any match of it.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::customers::{Customers, Plausible};
use super::references::{InvoiceNumbers, Named};
use super::remarks::Remarks;
use super::returns::{Returns, Row};
use super::{Evidence, Invoice, Outcome, Payment, Statement, Unexplained};
use crate::base::budget::Budget;
use crate::base::ordering::Ordered;

/// No bank cuts names shorter than this.
const NARROWEST_NAME_FIELD: usize = 12;
const DEPOSIT: &str = "deposit";
const TELLING_DEPOSITS: usize = 5;

pub(super) struct Scope {
    payer: Rc<Plausible>,
    /// The same, before the reference has narrowed it down.
    by_name: Rc<Plausible>,
    /// For each number in the reference, the invoices that have it. One of each must be taken.
    pub(super) mentions: Vec<Vec<usize>>,
    pub(super) evidence: Vec<Evidence>,
    pub(super) allows_fee: bool,
    /// Whether its name leads to the customer, and not only its reference.
    pub(super) has_own_payer: bool,
}

impl Scope {
    pub(super) fn is_guess(&self) -> bool {
        self.payer.is_guess || !self.evidence.is_empty()
    }

    pub(super) fn has_unclear_payer(&self) -> bool {
        self.payer.is_guess
    }

    /// Those that its name or its reference leads to.
    pub(super) fn customers(&self) -> &[usize] {
        if self.payer.is_anyone { &[] } else { &self.payer.customers }
    }

    fn row<'a>(&'a self, row: &'a Payment) -> Row<'a> {
        let names_invoices = self.has_own_payer && !self.mentions.is_empty();
        Row { row, customers: self.customers(), names_invoices }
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
    /// Each customer's open invoices, by amount and then oldest first.
    accounts: Vec<Vec<usize>>,
    customers: Customers,
}

impl<'a> Scopes<'a> {
    pub(super) fn new(statement: &'a Statement, budget: Budget) -> Self {
        let Statement { invoices, payments, outgoings, .. } = statement;
        let customers = Customers::new(invoices.iter().map(|invoice| invoice.customer));
        let numbers = InvoiceNumbers::new(invoices);
        let mut accounts = vec![Vec::new(); customers.count()];
        for index in invoices
            .iter()
            .positions(Invoice::is_open)
            .ordered_by_key(|&i| (invoices[i].amount, invoices[i].day))
        {
            accounts[customers.of_invoice[index]].push(index);
        }
        let width = |payer: &str| payer.chars().count();
        let widest = payments.iter().filter_map(|payment| payment.payer).map(width).max();
        // Some banks call all money in a deposit.
        let references = payments.iter().filter_map(|payment| payment.reference);
        let deposits = references.filter(|text| text.to_lowercase().contains(DEPOSIT)).count();
        let is_banks_word = deposits >= TELLING_DEPOSITS && 2 * deposits > payments.len();
        let anyone = Rc::new(customers.anyone());
        let mut payers = HashMap::new();
        let mut scope_of = |payment: &Payment<'a>| {
            // Some banks fill in the payer only for some kinds of payment.
            let description = payment.reference.filter(|text| {
                payment.payer.is_none() && widest.is_some() && customers.is_named_in(text)
            });
            let payer = payers.entry((payment.payer, description)).or_insert_with(|| {
                let found = match (description, payment.payer.filter(|_| customers.have_names())) {
                    (Some(text), _) => customers.plausible(text, true, false),
                    (None, Some(payer)) => {
                        // A name that was cut at a space has lost that too.
                        let may_be_cut = width(payer) >= NARROWEST_NAME_FIELD
                            && Some(width(payer) + 1) >= widest;
                        customers.plausible(payer, statement.are_payers_descriptions, may_be_cut)
                    }
                    (None, None) => return Rc::clone(&anyone),
                };
                // A name says nothing about a customer who is known only by a code.
                if found.customers.is_empty() && customers.are_codes {
                    Rc::clone(&anyone)
                } else {
                    Rc::new(found)
                }
            });
            let mut reference = payment.reference.unwrap_or_default().to_lowercase();
            if is_banks_word {
                reference = reference.replacen(DEPOSIT, "", 1);
            }
            let mut scope = scope(Rc::clone(payer), &reference, invoices, &numbers, &customers);
            scope
                .evidence
                .extend(payment.unclear_status.map(|it| Evidence::UnclearPayment(it.into())));
            scope
        };
        let mut scopes_of = |rows: &[Payment<'a>]| {
            rows.iter().take_while(|_| budget.check().is_ok()).map(&mut scope_of).collect_vec()
        };
        // Money out comes first, so that a stop cannot leave a payment without its evidence.
        let (of_outgoing, mut of_payment) = (scopes_of(outgoings), scopes_of(payments));
        let [ins, outs] =
            [(&of_payment, payments), (&of_outgoing, outgoings)].map(|(scopes, rows)| {
                scopes.iter().zip(rows).map(|(scope, row)| scope.row(row)).collect_vec()
            });
        if !outs.is_empty() {
            let returns = Returns::new(&ins, &outs);
            let returned = ins.iter().map(|payment| returns.of(payment)).collect_vec();
            for (scope, returned) in of_payment.iter_mut().zip(returned) {
                scope.evidence.extend(returned.map(Evidence::Returned));
            }
        }
        Self { statement, of_payment, accounts, customers }
    }

    pub(super) fn name_payers(&self, outcomes: &mut [Outcome]) {
        let invoices = self.statement.invoices.iter().zip(&self.customers.of_invoice);
        let spellings = invoices.filter_map(|(invoice, &owner)| Some((owner, invoice.customer?)));
        let spellings = spellings.unique().into_group_map();
        for (outcome, Scope { by_name, .. }) in outcomes.iter_mut().zip(&self.of_payment) {
            let customers = by_name.customers.iter().take_while(|_| !by_name.is_anyone);
            let names = customers.filter_map(|customer| spellings.get(customer)).flatten();
            outcome.customers = names.map(|&name| name.into()).collect();
        }
    }

    pub(super) fn owner(&self, invoice: usize) -> usize {
        self.customers.of_invoice[invoice]
    }

    pub(super) fn account(&self, customer: usize) -> &[usize] {
        &self.accounts[customer]
    }

    /// The accounts of the customers who may have paid.
    pub(super) fn accounts_of(&self, payment: usize) -> impl Iterator<Item = (usize, &[usize])> {
        self.of_payment[payment].payer.customers.iter().map(|&it| (it, self.account(it)))
    }

    /// For each of those, the invoices that the payment may be for, ascending by amount. Invoices are left
    /// out that no credit notes could bring down to `most`.
    pub(super) fn candidates(
        &self,
        payment: usize,
        most: i128,
    ) -> impl Iterator<Item = Vec<usize>> {
        let amount = |&invoice: &usize| self.statement.invoices[invoice].amount;
        self.accounts_of(payment).map(move |(_, account)| {
            let credits: i128 = account.iter().map(amount).take_while(|&it| it < 0).sum();
            let small =
                account.iter().take_while(|it| amount(it) < 0 || amount(it) + credits <= most);
            small.copied().filter(|&invoice| self.is_in_date(invoice, payment)).collect()
        })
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

/// Narrows the payer down to the customers whose invoices the reference names, and reads its words.
fn scope(
    payer: Rc<Plausible>,
    reference: &str,
    invoices: &[Invoice],
    numbers: &InvoiceNumbers,
    customers: &Customers,
) -> Scope {
    let owner = |invoice: &usize| customers.of_invoice[*invoice];
    let is_payer = |customer: usize| payer.customers.binary_search(&customer).is_ok();
    let Named { mentions: found, mut unknown } = numbers.named_in(reference);
    let (mut mentions, mut is_deliberate) = (Vec::new(), false);
    for mention in found {
        let mut ones =
            mention.invoices.iter().copied().filter(|i| is_payer(owner(i))).collect_vec();
        if ones.is_empty() && (mention.is_distinct || payer.customers.is_empty()) {
            ones = mention.invoices.to_vec();
        }
        let Some(&first) = ones.first() else { continue };
        ones.retain(|&invoice| invoices[invoice].is_open());
        if ones.is_empty() {
            unknown.get_or_insert_with(|| invoices[first].number.unwrap_or(reference).into());
        } else {
            is_deliberate |= mention.is_deliberate;
            mentions.push(ones);
        }
    }
    let mut evidence = Vec::from_iter(unknown.map(Evidence::NotOpen));
    let has_payer = !payer.is_anyone && !payer.customers.is_empty();
    let (mut has_own_payer, mut narrowed) = (has_payer, Rc::clone(&payer));
    if let Some(first) = mentions.first() {
        let has_all = |customer: &usize| {
            mentions.iter().all(|ones| ones.iter().map(owner).contains(customer))
        };
        let owners = first.iter().map(owner).sorted().dedup().filter(has_all).collect_vec();
        if !owners.is_empty() {
            for ones in &mut mentions {
                ones.retain(|invoice| owners.contains(&owner(invoice)));
            }
        }
        // A number settles an unclear name, but does not overrule a clear one.
        has_own_payer &= owners.iter().any(|&customer| is_payer(customer));
        if has_payer && !payer.is_guess && !has_own_payer && !owners.is_empty() {
            evidence.push(Evidence::OtherCustomer);
        }
        is_deliberate &= owners.len() <= 1;
        let is_guess = has_own_payer && payer.is_guess && owners.len() > 1;
        narrowed = Rc::new(Plausible { customers: owners, is_guess, is_anyone: false });
    }
    if !has_own_payer && !is_deliberate {
        evidence.push(Evidence::AmountOnly);
    }
    let names = payer.customers.iter().filter(|_| has_payer).map(|&it| customers.words_of(it));
    let remarks = names.fold(Remarks::new(reference), Remarks::without);
    evidence.extend(
        remarks.part_payment().or_else(|| remarks.share(reference)).map(Evidence::PartPayment),
    );
    evidence.extend(remarks.other_purpose().map(Evidence::UnclearPayment));
    let explains_difference =
        |it: &Evidence| matches!(it, Evidence::PartPayment(_) | Evidence::OtherCustomer);
    let allows_fee = !remarks.has_deduction() && !evidence.iter().any(explains_difference);
    let mentions = mentions.into_iter().unique().collect();
    Scope { payer: narrowed, by_name: payer, mentions, evidence, allows_fee, has_own_payer }
}
