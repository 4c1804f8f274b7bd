//! What every format says beside the matches: the rivals, the columns that were used, and the totals.

use itertools::Itertools;

use super::report::{FileReport, Total};
use super::{InvoiceReport, MatchReport, PaymentReport, Selection};
use crate::base::decimal::Decimal;
use crate::base::ordering::Ordered;
use crate::base::text::{joined, quoted};
use crate::documents::table::lines_are;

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
        remarks.extend(self.invoices.iter().filter_map(|it| {
            Some(format!("It pays {} of the {} of {}.", it.amount, it.whole?, it.name()))
        }));
        remarks.extend(self.overpaid.map(|rest| format!("It is {rest} more than was owed.")));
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
            if_any("Paid beyond them", totals.overpaid),
            Some(("Invoices still open", totals.open_invoices)),
            Some(("All invoices", totals.invoices)),
        ];
        [payments.into_iter().flatten().collect(), invoices.into_iter().flatten().collect()]
    }
}
