//! Results as the rows of a spreadsheet.

use jiff::civil::Date;

use crate::base::decimal::Decimal;

#[derive(Clone, Debug, Default)]
pub(crate) enum Field {
    #[default]
    Empty,
    Text(String),
    Count(u64),
    Amount(Decimal),
    Date(Date),
}

impl Field {
    pub(crate) fn text(text: Option<impl Into<String>>) -> Self {
        text.map_or(Self::Empty, |text| Self::Text(text.into()))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) name: &'static str,
    pub(crate) header: Vec<&'static str>,
    /// Each is as long as the header.
    pub(crate) rows: Vec<Vec<Field>>,
}
