//! Puts the report together from the tables and the outcomes.

use itertools::Itertools;

use super::report::{FileReport, LeftOut, Total, Totals};
use super::{
    Books, InvoiceReport, MatchReport, MatchRequest, PaymentReport, Selection, TableFile, Verdict,
};
use crate::app::matching::{Doubt, Evidence, Explanation, MatchStatus, Outcome, Unexplained};
use crate::base::decimal::Decimal;
use crate::base::language::Language;
use crate::base::ordering::Ordered;
use crate::documents::table::{Entry, Ledger};

impl MatchReport {
    pub(super) fn new(
        request: &MatchRequest,
        files: [TableFile; 2],
        books: &Books,
        outcomes: &[Outcome],
        language: Language,
    ) -> Self {
        let mut paid_by = vec![None; books.invoices.entries.len()];
        for (payment, outcome) in outcomes.iter().enumerate() {
            let invoices = outcome.chosen.iter().flat_map(|chosen| &chosen.invoices);
            invoices.for_each(|&invoice| paid_by[invoice] = Some(payment));
        }
        let payments = outcomes.iter().enumerate();
        let payments = payments
            .map(|(at, outcome)| books.payment(at, outcome, &paid_by, language))
            .collect_vec();
        let open = paid_by.iter().positions(Option::is_none);
        let open = open.filter(|&invoice| books.invoices.entries[invoice].lapsed().is_none());
        let open_invoices = open.map(|invoice| books.invoice(invoice)).collect_vec();
        let is_stopped = |outcome: &Outcome| {
            outcome.status == MatchStatus::Unknown
                || outcome.doubts.iter().any(|d| matches!(d, Doubt::OutOfTime | Doubt::Interrupted))
        };
        let status = if outcomes.iter().any(is_stopped) {
            Verdict::Unknown
        } else if outcomes.iter().map(|outcome| outcome.status).all_equal_value()
            == Ok(MatchStatus::Sure)
        {
            Verdict::Sure
        } else {
            Verdict::Unsure
        };
        let file = |file: TableFile, ledger: &Ledger, least: i128| FileReport {
            name: file.name.into(),
            columns: ledger.columns.clone(),
            left_out: books.left_out(ledger, least),
            notes: ledger.notes.clone(),
        };
        Self {
            status,
            totals: books.totals(&payments, &open_invoices),
            payments,
            open_invoices,
            rules: request.describe_rules(language),
            invoices_file: file(files[0], &books.invoices, i128::MIN),
            payments_file: file(files[1], &books.statement, 1),
        }
    }
}

impl Books {
    fn amount(&self, units: i128) -> Decimal {
        Decimal { units, scale: self.scale }
    }

    /// With as many decimals as the others. Reading has checked that it fits.
    fn padded(&self, amount: Decimal) -> Decimal {
        amount.units_at(self.scale).map_or(amount, |units| self.amount(units))
    }

    pub(super) fn invoice(&self, index: usize) -> InvoiceReport {
        let Entry { line, amount, customer, reference, .. } = &self.invoices.entries[index];
        let (whole, paid_off) = (self.padded(*amount), self.paid_off[index]);
        InvoiceReport {
            row: index + 1,
            line: *line,
            number: reference.clone(),
            customer: customer.clone(),
            date: shown_date(&self.invoices, index),
            amount: self.amount(whole.units - paid_off),
            whole: (paid_off != 0).then_some(whole),
        }
    }

    /// The entries that their status takes out, of those with at least so many units.
    fn left_out(&self, ledger: &Ledger, least: i128) -> Vec<LeftOut> {
        let entries = ledger.entries.iter().enumerate().filter(|(_, it)| it.amount.units >= least);
        let left_out = entries.filter_map(|(index, entry)| {
            Some(LeftOut {
                status: entry.lapsed()?.into(),
                line: entry.line,
                date: shown_date(ledger, index),
                name: entry.customer.clone(),
                reference: entry.reference.clone(),
                amount: self.padded(entry.amount),
            })
        });
        left_out.collect()
    }

    fn selection(&self, explanation: &Explanation) -> Selection {
        let invoices = explanation.invoices.iter().map(|&index| self.invoice(index)).collect();
        Selection { invoices, difference: self.amount(explanation.fee) }
    }

    fn payment(
        &self,
        index: usize,
        outcome: &Outcome,
        paid_by: &[Option<usize>],
        language: Language,
    ) -> PaymentReport {
        let entry = &self.statement.entries[self.payments[index]];
        let chosen = outcome.chosen.as_ref().map(|chosen| self.selection(chosen));
        let part = outcome.part.map(|(invoice, units)| InvoiceReport {
            amount: self.amount(units),
            ..self.invoice(invoice)
        });
        let shows_named = !outcome.named.is_empty()
            && !outcome.is_settled
            && (chosen.is_none() || outcome.evidence.contains(&Evidence::BeyondReference));
        let named = || {
            let owed = self.total(outcome.named.iter().map(|&it| self.invoice(it).amount));
            let fee = owed.amount.units - self.padded(entry.amount).units;
            Explanation { invoices: outcome.named.iter().copied().ordered().collect(), fee }
        };
        let nearest = match &outcome.unexplained {
            Some(Unexplained::Taken(miss) | Unexplained::NoSum(Some(miss))) => Some(miss.clone()),
            _ => shows_named.then(named),
        };
        PaymentReport {
            payment: index + 1,
            line: entry.line,
            date: shown_date(&self.statement, self.payments[index]),
            payer: entry.customer.clone(),
            reference: entry.reference.clone(),
            amount: self.padded(entry.amount),
            status: outcome.status,
            settled: outcome.is_settled,
            fee: chosen.as_ref().map(|chosen| chosen.difference),
            invoices: chosen.into_iter().flat_map(|chosen| chosen.invoices).chain(part).collect(),
            overpaid: (outcome.excess != 0).then(|| self.amount(outcome.excess)),
            customers: outcome.customers.clone(),
            named: outcome.named.iter().map(|invoice| invoice + 1).collect(),
            doubts: outcome
                .evidence
                .iter()
                .map(Evidence::doubt)
                .chain(outcome.doubts.clone())
                .collect(),
            rivals: outcome.rivals.iter().map(|rival| self.selection(rival)).collect(),
            shared: outcome.shared.iter().map(|invoice| invoice + 1).collect(),
            nearest: nearest.map(|miss| self.selection(&miss)),
            reason: self.reason(outcome, paid_by, language),
        }
    }

    fn total(&self, amounts: impl Iterator<Item = Decimal>) -> Total {
        let (count, units) = amounts
            .fold((0, 0), |(count, units), amount| (count + 1, units + self.padded(amount).units));
        Total { count, amount: self.amount(units) }
    }

    fn totals(&self, payments: &[PaymentReport], open: &[InvoiceReport]) -> Totals {
        let with =
            |status| self.total(payments.iter().filter(|p| p.status == status).map(|p| p.amount));
        let rows = || self.statement.entries.iter().map(|entry| entry.amount);
        let matched = || payments.iter().flat_map(|payment| &payment.invoices);
        Totals {
            sure: with(MatchStatus::Sure),
            likely: with(MatchStatus::Likely),
            none: with(MatchStatus::None),
            unknown: with(MatchStatus::Unknown),
            payments: self.total(payments.iter().map(|payment| payment.amount)),
            money_out: self.total(rows().filter(|amount| amount.units <= 0)),
            fees: self.total(payments.iter().filter_map(|p| p.fee).filter(|fee| fee.units != 0)),
            overpaid: self.total(payments.iter().filter_map(|payment| payment.overpaid)),
            matched_invoices: Total {
                count: matched().map(|invoice| invoice.row).unique().count(),
                ..self.total(matched().map(|invoice| invoice.amount))
            },
            open_invoices: self.total(open.iter().map(|invoice| invoice.amount)),
            invoices: self.total(
                self.invoices.entries.iter().filter(|it| it.lapsed().is_none()).map(|it| it.amount),
            ),
        }
    }
}

fn shown_date(ledger: &Ledger, index: usize) -> Option<String> {
    match ledger.readings.len() {
        1 => ledger.readings[0][index].map(|date| date.to_string()),
        _ => ledger.entries[index].written_date.clone(),
    }
}
