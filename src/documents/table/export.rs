//! Writes a table as CSV.

use std::borrow::Cow;

use crate::base::error::{Error, Result};
use crate::kit::family::{Field, Sheet};

pub(crate) fn to_csv(sheet: &Sheet) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(&sheet.header).map_err(Error::fault)?;
    for row in &sheet.rows {
        writer
            .write_record(row.iter().map(|field| csv_text(field).into_owned()))
            .map_err(Error::fault)?;
    }
    let bytes = writer.into_inner().map_err(Error::fault)?;
    // Excel reads UTF-8 only after this mark.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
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
