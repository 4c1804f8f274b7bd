//! What is concluded about one payment. Invoices and payments are indexes into the statement.

use serde::{Deserialize, Serialize};

/// Invoices that add up to a payment plus `fee`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Explanation {
    /// Oldest first.
    pub(crate) invoices: Vec<usize>,
    /// In a nearest miss, this is the difference, which may be negative.
    pub(crate) fee: i128,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum MatchStatus {
    /// The same in every assignment that explains as many payments as possible, with no evidence against it.
    Sure,
    Likely,
    None,
    /// The search was cut short before it found anything.
    #[default]
    Unknown,
}

impl MatchStatus {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Sure => "sure",
            Self::Likely => "likely",
            Self::None => "none",
            Self::Unknown => "unknown",
        }
    }
}

/// Why an outcome is not certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Doubt {
    /// Other invoices explain the payment too.
    Rivals,
    /// Another payment could have its invoices instead.
    Contested,
    UnclearPayer,
    /// It depends on another payment, which is in doubt.
    UnclearNeighbour,
    ListingCutShort,
    /// It depends on another payment, whose explanations were not all listed.
    NeighbourCutShort,
    OutOfTime,
    Interrupted,
    // Each of the rest is a kind of [`Evidence`].
    AmountOnly,
    NotOpen,
    OtherCustomer,
    PartPayment,
    Returned,
    Instalments,
    BeyondReference,
    NamedByOther,
    UnclearStatus,
}

/// What the files hold against booking a payment unseen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    /// Neither a payer nor a reference says whose money it is.
    AmountOnly,
    /// The reference names this document.
    NotOpen(String),
    /// The reference names an invoice of someone other than the payer.
    OtherCustomer,
    /// The reference has these words.
    PartPayment(String),
    /// By this one of the outgoings.
    Returned(usize),
    /// With these other payments, it comes to this invoice.
    Instalments { others: Vec<usize>, invoice: usize },
    /// The match has invoices that the reference lacks, and needs a fee or has no clear payer.
    BeyondReference,
    /// An unexplained payment names one of its invoices.
    NamedByOther { payment: usize, invoice: usize },
    /// Its status, its type or its reference has these words.
    UnclearPayment(String),
    /// This invoice's status or type may mean that it is not owed.
    UnclearInvoice(usize),
}

impl Evidence {
    pub(crate) fn doubt(&self) -> Doubt {
        match self {
            Self::AmountOnly => Doubt::AmountOnly,
            Self::NotOpen(_) => Doubt::NotOpen,
            Self::OtherCustomer => Doubt::OtherCustomer,
            Self::PartPayment(_) => Doubt::PartPayment,
            Self::Returned(_) => Doubt::Returned,
            Self::Instalments { .. } => Doubt::Instalments,
            Self::BeyondReference => Doubt::BeyondReference,
            Self::NamedByOther { .. } => Doubt::NamedByOther,
            Self::UnclearPayment(_) | Self::UnclearInvoice(_) => Doubt::UnclearStatus,
        }
    }
}

/// Why a payment has no invoices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unexplained {
    /// The user said so.
    Settled,
    UnknownPayer,
    NamesSeveralCustomers,
    /// The reference names this invoice, which is dated after the payment or is too old.
    NamesOutOfDate(usize),
    /// This would explain it, but other payments have some of its invoices.
    Taken(Explanation),
    /// With the nearest miss among the invoices that stay open, unless the reference names some.
    NoSum(Option<Explanation>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) status: MatchStatus,
    pub(crate) chosen: Option<Explanation>,
    /// The invoices that the reference names.
    pub(crate) named: Vec<usize>,
    /// A few other explanations, each part of an assignment that is as good, the best first.
    pub(crate) rivals: Vec<Explanation>,
    /// The invoices that `chosen` shares with every rival, shown or not.
    pub(crate) shared: Vec<usize>,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) evidence: Vec<Evidence>,
    pub(crate) unexplained: Option<Unexplained>,
    /// Whether the user chose it.
    pub(crate) is_settled: bool,
    /// An invoice that it pays in part, and how much of it. `chosen` has those that it closes.
    pub(crate) part: Option<(usize, i128)>,
    /// What is left of it when its invoices are paid.
    pub(crate) excess: i128,
    /// The customers that the payer's name leads to, in each spelling that the invoices have.
    pub(crate) customers: Vec<String>,
}
