//! The report that a bookkeeper works from.

use itertools::Itertools;

use crate::app::commands::{InvoiceReport, MatchReport, PaymentReport, Verdict};
use crate::app::matching::MatchStatus;
use crate::base::ordering::Ordered;
use crate::base::style::{Styler, Tone};
use crate::base::text::{aligned, counted, grouped, printable, wrapped};

const INDENT: usize = 4;
const INVOICE_COLUMNS: [bool; 4] = [false, false, false, true];

/// `40 payments: 35 sure, 4 likely, 1 unmatched.`
pub(super) fn summary(report: &MatchReport) -> String {
    let totals = &report.totals;
    let parts = [
        (totals.sure, "sure"),
        (totals.likely, "likely"),
        (totals.none, "unmatched"),
        (totals.unknown, "unknown"),
    ];
    let parts = parts.iter().filter(|(total, _)| total.count > 0);
    let parts = parts.map(|(total, word)| format!("{} {word}", grouped(total.count))).join(", ");
    let caveat = if report.status == Verdict::Unknown { " The search was cut short." } else { "" };
    let colon = if parts.is_empty() { "" } else { ": " };
    format!("{}{colon}{parts}.{caveat}", counted(totals.payments.count, "payment"))
}

pub(super) fn report(report: &MatchReport, styler: Styler) -> String {
    let heading = |title: &str| format!("\n{}\n", styler.apply(Tone::Strong, title));
    let mut text: String = report.basis().iter().map(|each| wrapped(&printable(each), 0)).collect();
    for payment in &report.payments {
        text += &payment_text(payment, styler);
    }
    if !report.open_invoices.is_empty() {
        let open = report.open_invoices.iter().ordered_by_key(|invoice| &invoice.customer);
        text += &heading("Invoices still open");
        text += &table(&open.map(invoice_cells).collect_vec(), &INVOICE_COLUMNS);
    }
    for (file, title) in [
        (&report.invoices_file, "Left out, as not open"),
        (&report.payments_file, "Left out, as no money came in"),
    ] {
        if !file.left_out.is_empty() {
            let rows = file.left_out.iter().map(|row| {
                let texts =
                    [&row.reference, &row.date, &row.name].map(|it| it.clone().unwrap_or_default());
                let cells = [&texts[..], &[row.amount.to_string(), row.status.clone()]].concat();
                cells.iter().map(|cell| printable(cell)).collect()
            });
            text += &heading(title);
            text += &table(&rows.collect_vec(), &[false, false, false, true, false]);
        }
    }
    let [payments, invoices] = report.labelled_totals().map(|totals| {
        let cells = totals.into_iter().map(|(label, total)| {
            vec![label.to_owned(), grouped(total.count), total.amount.to_string()]
        });
        cells.collect_vec()
    });
    text += &heading("Totals");
    text +=
        &table(&[payments, vec![vec![String::new(); 3]], invoices].concat(), &[false, true, true]);
    text + &heading(&summary(report))
}

fn payment_text(payment: &PaymentReport, styler: Styler) -> String {
    let tone = match payment.status {
        MatchStatus::Sure => Tone::Good,
        MatchStatus::Likely => Tone::Marked,
        MatchStatus::None | MatchStatus::Unknown => Tone::Bad,
    };
    let particulars = [
        Some(payment.amount.to_string()),
        payment.date.as_ref().map(|date| format!("on {date}")),
        payment.payer.as_ref().map(|payer| format!("from {payer}")),
        payment.reference.as_ref().map(|reference| format!("({reference})")),
    ];
    let particulars = printable(&particulars.into_iter().flatten().join(" "));
    let status = styler.apply(tone, payment.status.word());
    let mut rows = payment.invoices.iter().map(invoice_cells).collect_vec();
    if let Some(fee) = payment.fee.filter(|fee| fee.units != 0) {
        rows.push(vec!["Fee".into(), String::new(), String::new(), format!("-{fee}")]);
    }
    let remarks =
        payment.remarks().iter().map(|remark| wrapped(&printable(remark), INDENT)).join("");
    let invoices = table(&rows, &INVOICE_COLUMNS);
    format!("\nPayment {}, {status}: {particulars}\n{invoices}{remarks}", payment.payment)
}

fn invoice_cells(invoice: &InvoiceReport) -> Vec<String> {
    let shown = |text: &Option<String>| printable(text.as_deref().unwrap_or_default());
    let name = printable(&invoice.name());
    vec![name, shown(&invoice.date), shown(&invoice.customer), invoice.amount.to_string()]
}

fn table(rows: &[Vec<String>], is_right_aligned: &[bool]) -> String {
    let indented = |line: &String| format!("  {line}").trim_end().to_owned() + "\n";
    aligned(rows, is_right_aligned).iter().map(indented).collect()
}
