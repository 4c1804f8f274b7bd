//! Why a payment is not sure, in sentences.

use super::Books;
use crate::app::matching::{Doubt, Evidence, Outcome, Unexplained};
use crate::base::decimal::Decimal;
use crate::base::language::{Language, message, tr};
use crate::base::text::quoted;
use crate::documents::table::Entry;

impl Books {
    /// `paid_by` has the payment that each invoice went to.
    pub(super) fn reason(
        &self,
        outcome: &Outcome,
        paid_by: &[Option<usize>],
        language: Language,
    ) -> Option<String> {
        let name = |invoice: &usize| self.name(*invoice, language);
        let named = language.all_of(outcome.named.iter().map(name));
        let cause = outcome.unexplained.as_ref().map(|unexplained| match unexplained {
            Unexplained::Settled => tr!(language, "It was left unmatched by hand."),
            Unexplained::UnknownPayer => tr!(
                language,
                "The payer resembles no customer, and the reference names no invoice."
            ),
            Unexplained::NamesSeveralCustomers => {
                tr!(language, "The reference names invoices of different customers.")
            }
            Unexplained::NamesOutOfDate(invoice) => tr!(
                language,
                "The reference names {invoice}, which is dated after the payment or is too old.",
                invoice = name(invoice)
            ),
            Unexplained::Taken(best) => {
                let taken = best.invoices.iter().filter_map(|invoice| {
                    let (payment, invoice) = (paid_by[*invoice]? + 1, name(invoice));
                    Some(tr!(language, "{invoice} went to payment {payment}", invoice, payment))
                });
                tr!(language, "{clause}.", clause = language.all_of(taken))
            }
            Unexplained::NoSum(_) if named.is_empty() => tr!(language, "No invoices add up to it."),
            Unexplained::NoSum(_) => {
                tr!(language, "It differs from {named}, which the reference names.", named)
            }
        });
        let by_hand = outcome.is_settled.then(|| tr!(language, "This match was chosen by hand."));
        let evidence = outcome.evidence.iter().map(|evidence| self.evidence(evidence, language));
        let doubts = outcome.doubts.iter().filter_map(|&doubt| sentence(doubt));
        let doubts = doubts.map(|doubt| language.fill(doubt, &[]));
        let sentences = cause.or(by_hand).into_iter().chain(evidence).chain(doubts);
        Some(language.paragraph(sentences)).filter(|reason| !reason.is_empty())
    }

    fn name(&self, invoice: usize, language: Language) -> String {
        self.invoices.entries[invoice].reference.clone().unwrap_or_else(|| language.row(invoice))
    }

    fn evidence(&self, evidence: &Evidence, language: Language) -> String {
        match evidence {
            Evidence::AmountOnly => {
                tr!(language, "Only the amount fits: no payer or reference confirms it.")
            }
            Evidence::NotOpen(number) => tr!(
                language,
                "The reference names {number}, which is not an open invoice.",
                number = quoted(number)
            ),
            Evidence::OtherCustomer => {
                tr!(language, "The reference names an invoice of another customer.")
            }
            Evidence::PartPayment(words) => tr!(
                language,
                "The reference says {words}, so this may be a part payment or an advance.",
                words = quoted(words)
            ),
            Evidence::Returned(out) => {
                let Entry { line, amount, .. } = self.statement.entries[self.outgoings[*out]];
                tr!(
                    language,
                    "On line {line} of the statement, {amount} seems to go back to the payer.",
                    line,
                    amount = Decimal { units: -amount.units, ..amount }
                )
            }
            Evidence::Instalments { others, invoice } => {
                let payment = |other: &usize| tr!(language, "payment {number}", number = other + 1);
                tr!(
                    language,
                    "Together with {others} it makes {invoice}, so it may be an instalment of that.",
                    others = language.all_of(others.iter().map(payment)),
                    invoice = self.name(*invoice, language)
                )
            }
            Evidence::NamedByOther { payment, invoice } => tr!(
                language,
                "Payment {payment} names {invoice}, so some of that may be paid already.",
                payment = payment + 1,
                invoice = self.name(*invoice, language)
            ),
            Evidence::UnclearPayment(words) => tr!(
                language,
                "The statement says {words}, so this may not be money received for an invoice.",
                words = quoted(words)
            ),
            Evidence::UnclearInvoice(invoice) => {
                let status = self.invoices.entries[*invoice].unclear_status();
                tr!(
                    language,
                    "{invoice} is marked {status}, so it may not be owed in full.",
                    invoice = self.name(*invoice, language),
                    status = quoted(status.unwrap_or_default())
                )
            }
            Evidence::BeyondReference => {
                tr!(language, "The reference names only some of these invoices.")
            }
        }
    }
}

/// A doubt that comes of [`Evidence`] has its sentence there.
fn sentence(doubt: Doubt) -> Option<&'static str> {
    Some(match doubt {
        Doubt::Rivals => message!("Other invoices fit too."),
        Doubt::Contested => message!("Another payment could have these invoices instead."),
        Doubt::UnclearPayer => message!("The payer's name is not clearly this customer's."),
        Doubt::UnclearNeighbour => message!("It depends on another payment, which is in doubt."),
        Doubt::ListingCutShort => message!("There are too many combinations to try them all."),
        Doubt::NeighbourCutShort => message!(
            "It depends on another payment, which has too many combinations to try them all."
        ),
        Doubt::OutOfTime => message!("The time ran out before this was settled."),
        Doubt::Interrupted => message!("The search was interrupted before this was settled."),
        _ => return None,
    })
}
