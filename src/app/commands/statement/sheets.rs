//! The report as tables. Each amount stands once, so that a column adds up to its file's total.

use crate::kit::family::{Field, Sheet};
use itertools::Itertools;

use super::{InvoiceReport, LeftOut, MatchReport, PaymentReport};

const PAYMENT_HEADER: [&str; 7] =
    ["Payment", "Status", "Payment date", "Payer", "Reference", "Payment amount", "Fee"];
const INVOICE_HEADER: [&str; 5] =
    ["Invoice row", "Invoice", "Customer", "Invoice date", "Invoice amount"];

fn date(date: &Option<String>) -> Field {
    date.as_ref().and_then(|date| date.parse().ok()).map_or(Field::text(date.as_ref()), Field::Date)
}

fn invoice_fields(invoice: &InvoiceReport) -> [Field; 5] {
    [
        Field::Count(invoice.row as u64),
        Field::text(invoice.number.as_ref()),
        Field::text(invoice.customer.as_ref()),
        date(&invoice.date),
        Field::Amount(invoice.amount),
    ]
}

/// A row of what is still open.
fn open_fields(invoice: &InvoiceReport) -> Vec<Field> {
    let remark = invoice.whole.map(|whole| format!("This is what part payments leave of {whole}."));
    [&invoice_fields(invoice)[..], &[Field::text(remark.as_ref())]].concat()
}

/// A row for each invoice of the payment, or one row if it has none.
fn payment_rows(payment: &PaymentReport) -> impl Iterator<Item = Vec<Field>> {
    (0..payment.invoices.len().max(1)).map(|index| {
        let once = |field: Option<Field>| field.filter(|_| index == 0).unwrap_or_default();
        let own = [
            Field::Count(payment.payment as u64),
            Field::Text(payment.status.word().into()),
            date(&payment.date),
            Field::text(payment.payer.as_ref()),
            Field::text(payment.reference.as_ref()),
            once(Some(Field::Amount(payment.amount))),
            once(payment.fee.map(Field::Amount)),
        ];
        let invoice = payment.invoices.get(index).map(invoice_fields).unwrap_or_default();
        let remarks = Some(payment.remarks().join(" ")).filter(|text| !text.is_empty());
        [&own[..], &invoice, &[once(remarks.map(Field::Text))]].concat()
    })
}

/// Its date, its name, its reference and its amount.
fn left_out_fields(row: &LeftOut) -> [Field; 4] {
    let [name, reference] = [&row.name, &row.reference].map(|text| Field::text(text.as_ref()));
    [date(&row.date), name, reference, Field::Amount(row.amount)]
}

impl MatchReport {
    fn left_out(&self) -> impl Iterator<Item = (&str, &LeftOut)> {
        let files = [&self.invoices_file, &self.payments_file].into_iter();
        files.flat_map(|file| file.left_out.iter().map(|row| (file.name.as_str(), row)))
    }

    fn matches(&self) -> Sheet {
        let header = [&PAYMENT_HEADER[..], &INVOICE_HEADER, &["Remarks"]].concat();
        Sheet {
            name: "Matches",
            header,
            rows: self.payments.iter().flat_map(payment_rows).collect(),
        }
    }

    /// Everything in one table, in which an invoice that is still open has the status `open`.
    pub(crate) fn one_sheet(&self) -> Sheet {
        let mut sheet = self.matches();
        let mut no_payment: [Field; PAYMENT_HEADER.len()] = Default::default();
        no_payment[1] = Field::Text("open".into());
        let row = |invoice| [&no_payment[..], &open_fields(invoice)].concat();
        sheet.rows.extend(self.open_invoices.iter().map(row));
        // Their amounts stay out of the columns that add up.
        sheet.rows.extend(self.left_out().map(
            |(file, LeftOut { line, status, reference, amount, .. })| {
                let mut fields = vec![Field::Empty; sheet.header.len() - 1];
                (fields[1], fields[4]) =
                    (Field::Text("left out".into()), Field::text(reference.as_ref()));
                fields.push(Field::Text(format!(
                    "Line {line} of {file}, for {amount}, is marked {status}."
                )));
                fields
            },
        ));
        sheet
    }

    pub(crate) fn sheets(&self) -> Vec<Sheet> {
        let has_parts = self.open_invoices.iter().any(|invoice| invoice.whole.is_some());
        let header =
            Vec::from_iter(INVOICE_HEADER.into_iter().chain(has_parts.then_some("Remarks")));
        let open = self.open_invoices.iter().map(|it| open_fields(it)[..header.len()].to_vec());
        let totals = self.labelled_totals().into_iter().flatten().map(|(label, total)| {
            let count = Field::Count(total.count as u64);
            vec![Field::Text(label.into()), count, Field::Amount(total.amount)]
        });
        let basis = self.basis().map(|sentence| vec![Field::Text(sentence)]);
        let left_out = self.left_out().map(|(file, row)| {
            let place = [
                Field::Text(file.into()),
                Field::Count(row.line as u64),
                Field::Text(row.status.clone()),
            ];
            [&place[..], &left_out_fields(row)].concat()
        });
        let left_out = Sheet {
            name: "Left out",
            header: vec!["File", "Line", "Status", "Date", "Name", "Reference", "Amount"],
            rows: left_out.collect(),
        };
        let mut sheets = vec![
            self.matches(),
            Sheet { name: "Open invoices", rows: open.collect(), header },
            Sheet {
                name: "Totals",
                header: vec!["Total", "Count", "Amount"],
                rows: totals.collect_vec(),
            },
            Sheet { name: "Notes", header: vec!["How this was matched"], rows: basis.into() },
        ];
        sheets.extend(Some(left_out).filter(|sheet| !sheet.rows.is_empty()));
        sheets
    }
}
