//! `match`: which open invoices each payment of a bank statement is for.

mod assemble;
#[cfg(feature = "spreadsheets")]
mod attached;
mod books;
mod reasons;
mod remarks;
mod report;
mod request;
mod sheets;

use itertools::Itertools;

use super::Context;
use crate::app::matching::{Outcome, Statement, match_payments};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::ordering::Ordered;
use crate::base::text::quoted;
use crate::documents::table::{Dates, Ledger, Mark};
use crate::solver::search::Run;
#[cfg(feature = "spreadsheets")]
pub(super) use attached::{AttachedMatch, ColumnsRequest};
use books::Books;
pub(crate) use report::{InvoiceReport, LeftOut, MatchReport, PaymentReport, Selection, Verdict};
pub(crate) use request::{MatchRequest, TableFile, read_fees};

impl MatchRequest {
    /// `files` are the invoices and the statement.
    pub(crate) fn run(&self, files: [TableFile; 2], context: &Context) -> Result<MatchReport> {
        let (books, outcomes) = self.search(files, context)?;
        Ok(MatchReport::new(self, files, &books, &outcomes, Language::English))
    }

    fn search(&self, files: [TableFile; 2], context: &Context) -> Result<(Books, Vec<Outcome>)> {
        let budget = context.budget();
        let (solver, progress) = (context.settings.solver, context.progress);
        let run = Run { budget, solver, progress, ..Run::default() };
        budget.enforce(|| Ok(self.unambiguous(files, run)?)).map_err(Halt::into_error)
    }

    fn unambiguous(&self, files: [TableFile; 2], run: Run) -> Result<(Books, Vec<Outcome>)> {
        let mut books = self.read(files)?;
        let outcomes = self.outcomes(files, &books, run)?;
        // An amount such as 1.250 matters only if its other reading gives other matches.
        let ambiguities = [&books.invoices.ambiguity, &books.statement.ambiguity];
        if let Some((file, ambiguity)) =
            files.iter().zip(ambiguities).find_map(|(file, it)| Some((file, it.clone()?)))
        {
            let mut other = self.clone();
            for (options, _) in [&mut other.invoices, &mut other.payments]
                .into_iter()
                .zip(ambiguities)
                .filter(|it| it.1.is_some())
            {
                options.table.decimal = Some(Mark::Comma);
            }
            let others = other.read(files).and_then(|books| other.outcomes(files, &books, run));
            if others.is_ok_and(|others| differ(&outcomes, &others, run)) {
                return Err(file.locate(ambiguity));
            }
        }
        for (invoice, amount) in outcomes.iter().filter_map(|outcome| outcome.part) {
            books.paid_off[invoice] += amount;
        }
        Ok((books, outcomes))
    }

    fn outcomes(&self, files: [TableFile; 2], books: &Books, run: Run) -> Result<Vec<Outcome>> {
        let rules = self.rules(books.scale)?;

        let (issued, paid) = (&books.invoices.readings, &books.statement.readings);
        let solve = |issued: &Dates, paid: &Dates| {
            let statement = Statement { rules: rules.clone(), ..books.dated(files, issued, paid)? };
            match_payments(&statement.settle(&self.settled, books.scale)?, run)
        };
        let outcomes = solve(&issued[0], &paid[0])?;
        // Dates that can be read in two ways matter only if the other way gives other matches.
        for (a, b) in (0..issued.len()).cartesian_product(0..paid.len()).skip(1) {
            let others = solve(&issued[a], &paid[b])?;
            if differ(&outcomes, &others, run) {
                return Err(match b {
                    0 => files[0].locate(unclear_date(&books.invoices)),
                    _ => files[1].locate(unclear_date(&books.statement)),
                });
            }
        }
        Ok(outcomes)
    }
}

/// Whether two readings give other matches, or may.
fn differ(first: &[Outcome], second: &[Outcome], run: Run) -> bool {
    run.budget.check().is_err() || !first.iter().map(line).eq(second.iter().map(line))
}

/// What `line` output shows of an outcome.
fn line(outcome: &Outcome) -> impl PartialEq {
    let invoices = outcome.chosen.iter().flat_map(|chosen| &chosen.invoices);
    (outcome.status, invoices.ordered().collect_vec(), outcome.part)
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
