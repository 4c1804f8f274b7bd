//! `match`: which open invoices each payment of a bank statement is for.

mod assemble;
mod reasons;
mod report;
mod request;
mod sheets;

use itertools::Itertools;

use super::Context;
use crate::budget::Budget;
use crate::error::{Error, Result, bail};
use crate::matching::{Customers, Invoice, Outcome, Payment, Statement, match_payments};
use crate::search::Run;
use crate::table::{Book, Dates, Entry, Ledger, SPREADSHEET_EPOCH};
use crate::text::{counted, quoted};
pub(crate) use report::{InvoiceReport, MatchReport, PaymentReport, Selection, Verdict};
pub(crate) use request::{MatchRequest, TableFile, read_fees};

/// Both tables, as they were read.
struct Books {
    invoices: Ledger,
    statement: Ledger,
    /// The entries of the statement that are money in.
    payments: Vec<usize>,
    /// The decimals of every amount.
    scale: u32,
    are_payers_descriptions: bool,
}

impl MatchRequest {
    /// `files` are the invoices and the statement.
    pub(crate) fn run(&self, files: [TableFile; 2], context: &Context) -> Result<MatchReport> {
        let budget = Budget::new(context.settings.time_limit(), context.token);
        let (solver, progress) = (context.settings.solver, context.progress);
        let run = Run { budget, solver, progress, ..Run::default() };
        let books = self.read(files)?;
        let rules = self.rules(books.scale)?;

        let (issued, paid) = (&books.invoices.readings, &books.statement.readings);
        let solve = |issued: &Dates, paid: &Dates| {
            let statement = Statement { rules: rules.clone(), ..books.dated(files, issued, paid)? };
            match_payments(&statement, run)
        };
        let outcomes = solve(&issued[0], &paid[0])?;
        // Dates that can be read in two ways matter only if the other way gives other matches.
        for (a, b) in (0..issued.len()).cartesian_product(0..paid.len()).skip(1) {
            let others = solve(&issued[a], &paid[b])?;
            if budget.check().is_err() || !outcomes.iter().map(line).eq(others.iter().map(line)) {
                return Err(match b {
                    0 => unclear_date(&books.invoices).in_file(files[0].name),
                    _ => unclear_date(&books.statement).in_file(files[1].name),
                });
            }
        }
        Ok(MatchReport::new(self, files, &books, &outcomes))
    }

    fn read(&self, [invoice_file, payment_file]: [TableFile; 2]) -> Result<Books> {
        let invoices = invoice_file.read(Book::Invoices, &self.invoices)?;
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
        let payments = entries.iter().positions(|entry| entry.amount.units > 0).collect_vec();
        if payments.is_empty() {
            let cause = format!(
                "no money comes in on its {}; name the column of money in with ⟨payments_value_column⟩",
                counted(entries.len(), "row")
            );
            return Err(Error::new(cause).in_file(payment_file.name));
        }
        let amounts = invoices.entries.iter().chain(entries).map(|entry| entry.amount);
        let fees = self.fee_ranges()?.into_iter().flatten();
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
        Ok(Books { invoices, statement, payments, scale, are_payers_descriptions })
    }
}

impl Books {
    fn dated(&self, files: [TableFile; 2], issued: &Dates, paid: &Dates) -> Result<Statement<'_>> {
        let units = |entry: &Entry, file: TableFile| {
            let units = entry.amount.units_at(self.scale);
            units.map_err(|error| error.at_line(entry.line).in_file(file.name))
        };
        let day =
            |dates: &Dates, at: usize| dates[at].map(|date| (date - SPREADSHEET_EPOCH).get_days());
        self.statement.entries.iter().try_for_each(|entry| units(entry, files[1]).map(drop))?;
        let invoices = self.invoices.entries.iter().enumerate().map(|(at, entry)| {
            let (customer, number) = (entry.customer.as_deref(), entry.reference.as_deref());
            Ok(Invoice { amount: units(entry, files[0])?, customer, day: day(issued, at), number })
        });
        let payments = self.payments.iter().map(|&at| {
            let entry = &self.statement.entries[at];
            let reference = entry.reference.as_deref();
            let payer =
                entry.customer.as_deref().or(reference.filter(|_| self.are_payers_descriptions));
            Ok(Payment { amount: units(entry, files[1])?, payer, day: day(paid, at), reference })
        });
        Ok(Statement {
            invoices: invoices.collect::<Result<_>>()?,
            payments: payments.collect::<Result<_>>()?,
            are_payers_descriptions: self.are_payers_descriptions,
            ..Statement::default()
        })
    }
}

/// What `line` output shows of an outcome.
fn line(outcome: &Outcome) -> impl PartialEq {
    let invoices = outcome.chosen.iter().flat_map(|chosen| &chosen.invoices);
    (outcome.status, invoices.sorted().collect_vec())
}

fn unclear_date(ledger: &Ledger) -> Error {
    let mut pairs = ledger.readings[0].iter().zip(&ledger.readings[1]);
    let entry = &ledger.entries[pairs.position(|(dmy, mdy)| dmy != mdy).unwrap_or(0)];
    let cause = format!(
        "{} may have its day or its month first, and that may change the matches; give ⟨date_order⟩ dmy or ⟨date_order⟩ mdy",
        quoted(entry.written_date.as_deref().unwrap_or_default())
    );
    Error::new(cause).at_line(entry.line)
}
