//! The report's sentences, which every format shares.

use itertools::Itertools;

use super::report::{FileReport, Total};
use super::{Books, InvoiceReport, MatchReport, PaymentReport, Selection};
use crate::app::matching::{Doubt, Evidence, Outcome, Unexplained};
use crate::base::decimal::Decimal;
use crate::base::ordering::Ordered;
use crate::base::text::{joined, quoted};
use crate::documents::table::{Entry, lines_are};

impl Books {
    /// Why a payment is not sure. `paid_by` has the payment that each invoice went to.
    pub(super) fn reason(&self, outcome: &Outcome, paid_by: &[Option<usize>]) -> Option<String> {
        let name = |&invoice: &usize| self.invoice(invoice).name();
        let named = joined(outcome.named.iter().map(name), "and");
        let cause = outcome.unexplained.as_ref().map(|unexplained| match unexplained {
            Unexplained::Settled => "It was left unmatched by hand.".into(),
            Unexplained::UnknownPayer => {
                "The payer resembles no customer, and the reference names no invoice.".into()
            }
            Unexplained::NamesSeveralCustomers => {
                "The reference names invoices of different customers.".into()
            }
            Unexplained::NamesOutOfDate(invoice) => format!(
                "The reference names {}, which is dated after the payment or is too old.",
                name(invoice)
            ),
            Unexplained::Taken(best) => {
                let taken = best.invoices.iter().filter_map(|invoice| {
                    Some(format!("{} went to payment {}", name(invoice), paid_by[*invoice]? + 1))
                });
                joined(taken, "and") + "."
            }
            Unexplained::NoSum(_) if named.is_empty() => "No invoices add up to it.".into(),
            Unexplained::NoSum(_) => format!("It differs from {named}, which the reference names."),
        });
        let cause = cause.or(outcome.is_settled.then(|| "This match was chosen by hand.".into()));
        let evidence = outcome.evidence.iter().map(|evidence| self.evidence(evidence));
        let doubts = outcome.doubts.iter().filter_map(|&doubt| sentence(doubt).map(String::from));
        let sentences = cause.into_iter().chain(evidence).chain(doubts);
        Some(sentences.collect_vec().join(" ")).filter(|reason| !reason.is_empty())
    }

    fn evidence(&self, evidence: &Evidence) -> String {
        match evidence {
            Evidence::AmountOnly => {
                "Only the amount fits: no payer or reference confirms it.".into()
            }
            Evidence::NotOpen(number) => {
                format!("The reference names {}, which is not an open invoice.", quoted(number))
            }
            Evidence::OtherCustomer => "The reference names an invoice of another customer.".into(),
            Evidence::PartPayment(words) => format!(
                "The reference says {}, so this may be a part payment or an advance.",
                quoted(words)
            ),
            Evidence::Returned(out) => {
                let Entry { line, amount, .. } = self.statement.entries[self.outgoings[*out]];
                let amount = Decimal { units: -amount.units, ..amount };
                format!("On line {line} of the statement, {amount} seems to go back to the payer.")
            }
            Evidence::Instalments { others, invoice } => format!(
                "Together with {} it makes {}, so it may be an instalment of that.",
                joined(others.iter().map(|other| format!("payment {}", other + 1)), "and"),
                self.invoice(*invoice).name()
            ),
            Evidence::NamedByOther { payment, invoice } => format!(
                "Payment {} names {}, so some of that may be paid already.",
                payment + 1,
                self.invoice(*invoice).name()
            ),
            Evidence::UnclearPayment(words) => format!(
                "The statement says {}, so this may not be money received for an invoice.",
                quoted(words)
            ),
            Evidence::UnclearInvoice(invoice) => format!(
                "{} is marked {}, so it may not be owed in full.",
                self.invoice(*invoice).name(),
                quoted(self.invoices.entries[*invoice].unclear_status().unwrap_or_default())
            ),
            Evidence::BeyondReference => "The reference names only some of these invoices.".into(),
        }
    }
}

/// A doubt that comes of [`Evidence`] has its sentence there.
fn sentence(doubt: Doubt) -> Option<&'static str> {
    Some(match doubt {
        Doubt::Rivals => "Other invoices fit too.",
        Doubt::Contested => "Another payment could have these invoices instead.",
        Doubt::UnclearPayer => "The payer's name is not clearly this customer's.",
        Doubt::UnclearNeighbour => "It depends on another payment, which is in doubt.",
        Doubt::ListingCutShort => "There are too many combinations to try them all.",
        Doubt::NeighbourCutShort => {
            "It depends on another payment, which has too many combinations to try them all."
        }
        Doubt::OutOfTime => "The time ran out before this was settled.",
        Doubt::Interrupted => "The search was interrupted before this was settled.",
        _ => return None,
    })
}

impl InvoiceReport {
    pub(crate) fn name(&self) -> String {
        self.number.clone().unwrap_or_else(|| format!("row {}", self.row))
    }
}

impl Selection {
    fn names(&self) -> String {
        self.invoices.iter().map(InvoiceReport::name).join(" + ")
    }
}

impl PaymentReport {
    /// What to know before booking it: the reason, the rivals and the nearest miss.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::from_iter(self.reason.clone());
        remarks.extend(self.rivals.iter().map(|rival| match rival.difference {
            Decimal { units: 0, .. } => format!("Or {}.", rival.names()),
            fee => format!("Or {}, less a fee of {fee}.", rival.names()),
        }));
        let shared = self.invoices.iter().filter(|invoice| self.shared.contains(&invoice.row));
        if !self.rivals.is_empty() && !self.shared.is_empty() {
            let shared = joined(shared.map(InvoiceReport::name), "and");
            remarks.push(format!("Every possible match has {shared}."));
        }
        remarks.extend(self.nearest.iter().map(|nearest| {
            let Decimal { units, scale } = nearest.difference;
            let (names, distance) = (nearest.names(), Decimal { units: units.abs(), scale });
            let lead = match self.invoices.is_empty() {
                true => format!("The nearest is {names}, which is"),
                false => format!("On its own, {names} is"),
            };
            match units {
                0 => format!("It would match {names}."),
                1.. => format!("{lead} {distance} more than was paid."),
                _ => format!("{lead} {distance} less than was paid."),
            }
        }));
        remarks
    }
}

impl FileReport {
    /// All that the user must know of how it was read. Each names the file.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let by_status = self.left_out.iter().into_group_map_by(|row| &row.status);
        let left_out =
            by_status.into_iter().ordered_by_key(|it| it.1[0].line).map(|(status, rows)| {
                let lines = rows.iter().map(|row| row.line).collect_vec();
                lines_are(&lines, &format!("left out for being marked {}", quoted(status)))
            });
        self.notes.iter().cloned().chain(left_out).map(|note| format!("{}: {note}", self.name))
    }

    /// `words` are what the file calls its customers and its references.
    fn describe(&self, [customers, references]: [&str; 2]) -> String {
        let columns = &self.columns;
        let uses = [
            ("amounts", Some(columns.amount.clone())),
            (customers, columns.customer.clone()),
            ("dates", columns.date.clone()),
            (references, Some(columns.references.join(" and ")).filter(|all| !all.is_empty())),
        ];
        let used =
            uses.iter().filter_map(|(what, from)| Some(format!("{what} from {}", from.as_ref()?)));
        let lacking = uses.iter().filter(|(_, from)| from.is_none()).map(|(what, _)| what);
        let lacking = Some(joined(lacking, "or")).filter(|lacking| !lacking.is_empty());
        let lacking = lacking.map(|what| format!(" No column of {what} is used."));
        format!("{}: {}.{}", self.name, joined(used, "and"), lacking.unwrap_or_default())
    }
}

impl MatchReport {
    /// Which columns were used, and which rules held.
    pub(crate) fn basis(&self) -> [String; 3] {
        [
            self.invoices_file.describe(["customers", "invoice numbers"]),
            self.payments_file.describe(["payers", "references"]),
            self.rules.clone(),
        ]
    }

    /// The totals of the statement, and then those of the invoices.
    pub(crate) fn labelled_totals(&self) -> [Vec<(&'static str, Total)>; 2] {
        let totals = &self.totals;
        let if_any = |label, total: Total| (total.count > 0).then_some((label, total));
        let payments = [
            Some(("Sure payments", totals.sure)),
            Some(("Likely payments", totals.likely)),
            Some(("Unmatched payments", totals.none)),
            if_any("Unknown payments", totals.unknown),
            Some(("All payments", totals.payments)),
            if_any("Money out, not matched", totals.money_out),
        ];
        let invoices = [
            Some(("Matched invoices", totals.matched_invoices)),
            if_any("Fees deducted from them", totals.fees),
            Some(("Invoices still open", totals.open_invoices)),
            Some(("All invoices", totals.invoices)),
        ];
        [payments.into_iter().flatten().collect(), invoices.into_iter().flatten().collect()]
    }
}
