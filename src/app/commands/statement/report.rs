//! What `match` found. The serde form is its JSON, which every later release keeps.

use serde::{Deserialize, Serialize};

use crate::app::matching::{Doubt, MatchStatus};
use crate::base::decimal::Decimal;
use crate::documents::table::ColumnsUsed;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MatchReport {
    pub(crate) status: Verdict,
    pub(crate) payments: Vec<PaymentReport>,
    pub(crate) open_invoices: Vec<InvoiceReport>,
    pub(crate) totals: Totals,
    /// A sentence that states the rules in force.
    pub(crate) rules: String,
    pub(crate) invoices_file: FileReport,
    pub(crate) payments_file: FileReport,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Sure,
    /// Some payment is `likely` or `none`.
    Unsure,
    /// The work was stopped, or some payment is `unknown`.
    Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileReport {
    pub(crate) name: String,
    pub(crate) columns: ColumnsUsed,
    /// The invoices that are not open, or the payments that brought no money.
    pub(crate) left_out: Vec<LeftOut>,
    /// What else was left out, and what was assumed.
    pub(crate) notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LeftOut {
    pub(crate) line: usize,
    /// In the file's own words.
    pub(crate) status: String,
    pub(crate) date: Option<String>,
    /// The customer, or the payer.
    pub(crate) name: Option<String>,
    /// An invoice's number, or a payment's reference.
    pub(crate) reference: Option<String>,
    pub(crate) amount: Decimal,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct InvoiceReport {
    /// Among the rows, from 1.
    pub(crate) row: usize,
    /// In the file.
    pub(crate) line: usize,
    pub(crate) number: Option<String>,
    pub(crate) customer: Option<String>,
    /// Like `2026-11-30`, or as written where day and month cannot be told apart.
    pub(crate) date: Option<String>,
    pub(crate) amount: Decimal,
    /// Its amount in the file, if a part payment has split it. `amount` is then this share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) whole: Option<Decimal>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Selection {
    /// Oldest first.
    pub(crate) invoices: Vec<InvoiceReport>,
    /// Their total less the payment. In a match, that is the fee.
    pub(crate) difference: Decimal,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PaymentReport {
    /// Among the payments, from 1.
    pub(crate) payment: usize,
    pub(crate) line: usize,
    pub(crate) date: Option<String>,
    pub(crate) payer: Option<String>,
    pub(crate) reference: Option<String>,
    pub(crate) amount: Decimal,
    pub(crate) status: MatchStatus,
    /// Whether the user chose its invoices.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) settled: bool,
    pub(crate) invoices: Vec<InvoiceReport>,
    pub(crate) fee: Option<Decimal>,
    /// What is left of it, if the user chose invoices that come to less.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) overpaid: Option<Decimal>,
    /// The customers that the payer's name leads to.
    pub(crate) customers: Vec<String>,
    /// The rows of the invoices that its reference names.
    pub(crate) named: Vec<usize>,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) rivals: Vec<Selection>,
    /// The rows of the invoices that every possible match has.
    pub(crate) shared: Vec<usize>,
    /// For `none`: invoices that went to another payment, or those that it names, or else the nearest miss.
    pub(crate) nearest: Option<Selection>,
    /// Why it is not sure, in sentences.
    pub(crate) reason: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Total {
    pub(crate) count: usize,
    pub(crate) amount: Decimal,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Totals {
    pub(crate) sure: Total,
    pub(crate) likely: Total,
    pub(crate) none: Total,
    pub(crate) unknown: Total,
    pub(crate) payments: Total,
    /// The other rows of the statement.
    pub(crate) money_out: Total,
    pub(crate) fees: Total,
    pub(crate) overpaid: Total,
    /// They come to the sure and likely payments, plus the fees, less what was overpaid.
    pub(crate) matched_invoices: Total,
    pub(crate) open_invoices: Total,
    pub(crate) invoices: Total,
}
