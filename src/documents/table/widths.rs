//! Records whose shape shows that they are not rows, or that they were split wrongly.

use itertools::Itertools;

use super::amount::is_amount;
use super::currency::currency;
use super::grid::Record;
use super::layout::Layout;
use super::options::Delimiter;
use super::words::is_total;
use crate::base::error::{Error, Result};
use crate::base::text::quoted;

/// Leaves out ruled lines, a row of units below the header, and repetitions of the header.
pub(super) fn without_decoration<'a>(
    layout: &Layout<'a>,
    notes: &mut Vec<String>,
) -> Vec<&'a Record> {
    let mut records = Vec::new();
    for record in layout.body {
        let texts = || record.cells.iter().map(|cell| cell.text.as_str());
        let is_rule = texts().all(|text| text.chars().all(|c| "-=_*+:|─` ".contains(c)));
        if is_rule && texts().any(|text| text.len() > 2) {
            continue;
        }
        let is_unit = |text: &str| currency(text).is_some() || text.starts_with(['(', '[']);
        let is_units = records.is_empty()
            && record.text(layout.value).is_some_and(is_unit)
            && !texts().any(|text| text.contains(char::is_numeric));
        if layout.header.is_some_and(|h| is_units || h.cells.iter().map(|c| &c.text).eq(texts())) {
            notes.push(format!("line {} is taken as a header, not as a row", record.line));
        } else {
            records.push(record);
        }
    }
    records
}

/// Refuses a row that a delimiter inside an amount or a name has split into too many fields.
pub(super) fn check_widths(
    records: &[&Record],
    layout: &Layout,
    delimiter: Delimiter,
) -> Result<()> {
    let rows = || {
        records
            .iter()
            .filter(|r| r.has_amount() && !is_total(&r.cells[0].text) && !layout.is_remark(r))
    };
    let filled = |record: &Record| record.cells.last().map_or(0, |cell| cell.column + 1);
    let narrowest = rows().map(|record| record.width).min().unwrap_or(0);
    let width = layout.header.map_or(narrowest, |header| header.width);
    for record in rows() {
        // Spaces cannot mark an empty cell, so the later ones would slide into other columns.
        if delimiter == Delimiter::Space && record.width < width {
            let cause = "this row has fewer fields than the header; put quotes around a header of several words, or separate columns with tabs";
            return Err(Error::new(cause).at_line(record.line));
        }
        let pair = [layout.value, layout.value + 1].map(|column| record.text(column));
        let is_split = delimiter == Delimiter::Comma
            && (record.width > narrowest.min(width)
                || layout.header.is_some_and(|header| filled(header) == layout.value + 1))
            && matches!(pair, [Some(left), Some(right)]
                if right.starts_with(char::is_numeric) && is_amount(&format!("{left},{right}")));
        if is_split || filled(record) > width {
            let text = record.cells.iter().map(|cell| &cell.text).join(" | ");
            let cause = format!(
                "{} has more fields than the table has columns; put quotes around an amount or name that holds the delimiter, or use ⟨delimiter⟩",
                quoted(&text)
            );
            return Err(Error::new(cause).at_line(record.line));
        }
    }
    Ok(())
}
