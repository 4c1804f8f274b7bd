//! The two tables, read and checked against each other.

use itertools::Itertools;

use super::{MatchRequest, TableFile};
use crate::app::matching::{Customers, Invoice, Payment, Statement};
use crate::base::error::{Error, Result, bail};
use crate::base::text::counted;
use crate::documents::table::{Book, Dates, Entry, Ledger, SPREADSHEET_EPOCH};

pub(super) struct Books {
    pub(super) invoices: Ledger,
    pub(super) statement: Ledger,
    /// The entries of the statement that are money in.
    pub(super) payments: Vec<usize>,
    pub(super) outgoings: Vec<usize>,
    /// The decimals of every amount.
    pub(super) scale: u32,
    /// What part payments have taken off each invoice, once the outcomes are known.
    pub(super) paid_off: Vec<i128>,
    are_payers_descriptions: bool,
}

impl MatchRequest {
    pub(super) fn read(&self, [invoice_file, payment_file]: [TableFile; 2]) -> Result<Books> {
        let mut invoices = invoice_file.read(Book::Invoices, &self.invoices)?;
        let mut statement = payment_file.read(Book::Statement, &self.payments)?;
        if let (Some(a), Some(b)) = (&invoices.currency, &statement.currency)
            && !a.split(' ').any(|code| b.split(' ').contains(&code))
        {
            bail!(
                "{} is in another currency than {}; convert one of them, or use ⟨ignore_currency⟩",
                payment_file.name,
                invoice_file.name
            );
        }
        let entries = &statement.entries;
        let is_money_in = |entry: &Entry| entry.amount.units > 0;
        let payments =
            entries.iter().positions(|it| is_money_in(it) && it.lapsed().is_none()).collect_vec();
        let outgoings = entries.iter().positions(|entry| entry.amount.units < 0).collect_vec();
        if !entries.iter().any(is_money_in) {
            let cause = format!(
                "no money comes in on its {}; name the column of money in with ⟨payments_value_column⟩",
                counted(entries.len(), "row")
            );
            return Err(payment_file.locate(Error::new(cause)));
        }
        let amounts = invoices.entries.iter().chain(entries).map(|entry| entry.amount);
        let fees = self.fee_ranges()?.into_iter().flatten();
        let fees = fees.chain(self.settled.iter().filter_map(|choice| choice.fee));
        let scale = amounts.chain(fees).map(|amount| amount.scale).max().unwrap_or(0);

        // Many banks have no column of payers, and put the name in the description.
        let are_payers_descriptions =
            statement.columns.customer.is_none() && self.payments.customer_column.is_none() && {
                let customers =
                    Customers::new(invoices.entries.iter().map(|e| e.customer.as_deref()));
                let mut texts = payments.iter().filter_map(|&at| entries[at].reference.as_deref());
                texts.any(|text| customers.is_named_in(text))
            };
        if are_payers_descriptions {
            statement.columns.customer = Some(statement.columns.references.join(" and "));
        }
        let has_payers = statement.columns.customer.is_some();
        let has_customers = invoices.columns.customer.is_some();
        let (lacking, options, setting) = match has_customers {
            true => (&mut statement, &self.payments, "⟨payments_customer_column⟩"),
            false => (&mut invoices, &self.invoices, "⟨invoices_customer_column⟩"),
        };
        if (has_customers || has_payers)
            && lacking.columns.customer.is_none()
            && options.customer_column.is_none()
        {
            lacking.notes.push(format!(
                "no column of names was found, so a match is sure only where a reference names its invoices; choose one with {setting}"
            ));
        }
        let paid_off = vec![0; invoices.entries.len()];
        Ok(Books {
            invoices,
            statement,
            payments,
            outgoings,
            scale,
            paid_off,
            are_payers_descriptions,
        })
    }
}

impl Books {
    pub(super) fn dated(
        &self,
        files: [TableFile; 2],
        issued: &Dates,
        paid: &Dates,
    ) -> Result<Statement<'_>> {
        let units = |entry: &Entry, file: TableFile| {
            let units = entry.amount.units_at(self.scale);
            units.map_err(|error| file.locate(error.at_line(entry.line)))
        };
        let day =
            |dates: &Dates, at: usize| dates[at].map(|date| (date - SPREADSHEET_EPOCH).get_days());
        self.statement.entries.iter().try_for_each(|entry| units(entry, files[1]).map(drop))?;
        let invoices = self.invoices.entries.iter().enumerate().map(|(at, entry)| {
            Ok(Invoice {
                amount: units(entry, files[0])?,
                customer: entry.customer.as_deref(),
                day: day(issued, at),
                number: entry.reference.as_deref(),
                payment_reference: entry.payment_reference.as_deref(),
                is_closed: entry.lapsed().is_some(),
                has_unclear_status: entry.unclear_status().is_some(),
            })
        });
        let payment = |&at: &usize| {
            let entry = &self.statement.entries[at];
            let reference = entry.reference.as_deref();
            let payer =
                entry.customer.as_deref().or(reference.filter(|_| self.are_payers_descriptions));
            Ok(Payment {
                amount: units(entry, files[1])?.abs(),
                payer,
                day: day(paid, at),
                reference,
                unclear_status: entry.unclear_status(),
            })
        };
        Ok(Statement {
            invoices: invoices.collect::<Result<_>>()?,
            payments: self.payments.iter().map(payment).collect::<Result<_>>()?,
            outgoings: self.outgoings.iter().map(payment).collect::<Result<_>>()?,
            are_payers_descriptions: self.are_payers_descriptions,
            ..Statement::default()
        })
    }
}
