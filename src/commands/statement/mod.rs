//! `match`: which open invoices each payment of a bank statement is for.

mod assemble;
#[cfg(feature = "spreadsheets")]
mod attached;
mod books;
mod reasons;
mod report;
mod request;
mod sheets;

use itertools::Itertools;

use super::Context;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::matching::{Outcome, Statement, match_payments};
use crate::search::Run;
use crate::table::{Dates, Ledger};
use crate::text::quoted;
#[cfg(feature = "spreadsheets")]
pub(super) use attached::{AttachedMatch, ColumnsRequest};
use books::Books;
pub(crate) use report::{InvoiceReport, LeftOut, MatchReport, PaymentReport, Selection, Verdict};
pub(crate) use request::{MatchRequest, TableFile, read_fees};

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
            let (rules, settled) = (rules.clone(), self.settled.clone());
            let statement = Statement { rules, settled, ..books.dated(files, issued, paid)? };
            match_payments(&statement, run)
        };
        let outcomes = solve(&issued[0], &paid[0])?;
        // Dates that can be read in two ways matter only if the other way gives other matches.
        for (a, b) in (0..issued.len()).cartesian_product(0..paid.len()).skip(1) {
            let others = solve(&issued[a], &paid[b])?;
            if budget.check().is_err() || !outcomes.iter().map(line).eq(others.iter().map(line)) {
                return Err(match b {
                    0 => files[0].locate(unclear_date(&books.invoices)),
                    _ => files[1].locate(unclear_date(&books.statement)),
                });
            }
        }
        Ok(MatchReport::new(self, files, &books, &outcomes))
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
