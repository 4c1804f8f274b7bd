//! Results as tables, to be written as CSV or as a workbook.

use std::borrow::Cow;

use jiff::civil::Date;

use super::Decimal;
use crate::base::error::{Error, Result};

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

impl Sheet {
    pub(crate) fn to_csv(&self) -> Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(&self.header).map_err(Error::fault)?;
        for row in &self.rows {
            writer
                .write_record(row.iter().map(|field| csv_text(field).into_owned()))
                .map_err(Error::fault)?;
        }
        let bytes = writer.into_inner().map_err(Error::fault)?;
        // Excel reads UTF-8 only after this mark.
        Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
    }
}

/// CSV has no types, so an apostrophe keeps a spreadsheet from running a text as a formula.
fn csv_text(field: &Field) -> Cow<'_, str> {
    match field {
        Field::Empty => "".into(),
        Field::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}").into()
        }
        Field::Text(text) => text.into(),
        Field::Count(count) => count.to_string().into(),
        Field::Amount(amount) => amount.to_string().into(),
        Field::Date(date) => date.to_string().into(),
    }
}
