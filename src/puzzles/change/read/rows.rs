//! The records below the header into rows.

use itertools::Itertools;

use super::amount::is_amount;
use super::column::{assumed_mark, check_currencies, number, proven_mark};
use super::grid::{Grid, Record, too_many};
use super::layout::Layout;
use super::options::{Delimiter, Mark, TableOptions};
use super::totals::Totals;
use super::words::{currency, is_total};
use crate::error::{Error, Result, bail};
use crate::limits;
use crate::puzzles::change::Row;
use crate::text::{grouped, quoted};

pub(super) fn read(
    grid: &Grid,
    layout: &Layout,
    options: &TableOptions,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>> {
    let records = without_furniture(layout, notes);
    if let Some(delimiter) = grid.delimiter {
        check_widths(&records, layout, delimiter)?;
    }
    if !options.ignore_currency {
        check_currencies(layout)?;
    }
    let mut mark_of = |column| {
        let proven = [column, layout.value].into_iter().find_map(|c| proven_mark(layout.body, c));
        match options.decimal.or(proven) {
            Some(mark) => Ok(mark),
            None => assumed_mark(layout.body, column, grid.delimiter, notes),
        }
    };
    let value_mark = mark_of(layout.value)?;
    let stock_mark = layout.stock.map(mark_of).transpose()?.unwrap_or(value_mark);

    let mut rows = Vec::new();
    let mut totals = Totals::new(layout, &records, options.total_row);
    for record in records {
        let line = record.line;
        let value = match record.cell(layout.value) {
            Some(cell) => number(cell, value_mark, options),
            None => Err(empty(layout.value, "value")),
        };
        let stock = stock(record, layout, stock_mark, options);
        if totals.leaves_out(record, value.clone().ok(), stock.clone().ok(), notes)? {
            continue;
        }
        let (value, stock) = value.and_then(|v| Ok((v, stock?))).map_err(|e| e.at_line(line))?;
        if rows.len() == limits::TABLE_ROWS {
            return Err(too_many(limits::TABLE_ROWS, "rows", line));
        }
        let name = layout.name.and_then(|column| record.text(column)).map(str::to_owned);
        rows.push(Row { name, value, stock, line });
    }
    if rows.is_empty() {
        bail!("the table has no rows");
    }
    Ok(rows)
}

fn empty(column: usize, content: &str) -> Error {
    let column = column + 1;
    Error::new(format!(
        "this row has no {content} in column {column}; fill it in, or remove the row"
    ))
}

fn stock(record: &Record, layout: &Layout, mark: Mark, options: &TableOptions) -> Result<u32> {
    let Some(column) = layout.stock else { return Ok(1) };
    let cell = record.cell(column).ok_or_else(|| empty(column, "stock"))?;
    let stock = number(cell, mark, options)?;
    let one = 10i128.pow(stock.scale);
    match u32::try_from(stock.units / one) {
        Ok(whole) if stock.units % one == 0 && whole <= limits::STOCK => Ok(whole),
        _ => bail!(
            "the stock {} is not a whole number from 0 to {}; if this column is no stock, use --stock-column and --value-column",
            quoted(&cell.text),
            grouped(limits::STOCK)
        ),
    }
}

/// Leaves out ruled lines, a row of units below the header, and repetitions of the header.
fn without_furniture<'a>(layout: &Layout<'a>, notes: &mut Vec<String>) -> Vec<&'a Record> {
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
fn check_widths(records: &[&Record], layout: &Layout, delimiter: Delimiter) -> Result<()> {
    let rows = || records.iter().filter(|r| r.has_amount() && !is_total(&r.cells[0].text));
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
                "{} has more fields than the table has columns; put quotes around an amount or name that holds the delimiter, or use --delimiter",
                quoted(&text)
            );
            return Err(Error::new(cause).at_line(record.line));
        }
    }
    Ok(())
}
