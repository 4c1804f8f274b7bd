//! The top of a table as it stands, so that a user can choose its columns.

use serde::{Deserialize, Serialize};

use super::grid::Record;
use super::{ColumnNumbers, TableOptions, header, read_grid};
use crate::base::error::Result;
use crate::base::input::Decoding;

const ROWS: usize = 4;
const COLUMNS: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Preview {
    header: Option<Vec<String>>,
    rows: Vec<Vec<String>>,
    /// If the table could be read.
    pub(crate) used: Option<ColumnNumbers>,
}

pub(crate) fn preview(
    bytes: &[u8],
    decoding: &Decoding,
    options: &TableOptions,
) -> Result<Preview> {
    let records = read_grid(bytes, decoding, options, &mut Vec::new())?.records;
    let (header, start) = header::find(&records, options).unwrap_or((None, 0));
    let ends = records.iter().filter_map(|record| Some(record.cells.last()?.column + 1));
    let width = ends.max().unwrap_or(0).min(COLUMNS);
    let texts = |record: &Record| {
        (0..width).map(|column| record.text(column).unwrap_or_default().to_owned()).collect()
    };
    let rows = records[start..].iter().take(ROWS).map(texts).collect();
    Ok(Preview { header: header.map(texts), rows, used: None })
}
