//! The records below the header into rows.

use super::Row;
use super::context::Context;
use super::grid::{Grid, Record, too_many};
use super::groups::Groups;
use super::layout::Layout;
use super::line_notes::{LineNote, LineNotes};
use super::numbers::{assumed_mark, currency_of, number, proven_mark};
use super::options::{Mark, TableOptions, TotalRow};
use super::totals::Totals;
use super::values::Values;
use super::widths::{check_widths, without_decoration};
use super::words::UNCALCULATED;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::{grouped, quoted};

pub(super) fn read(
    grid: &Grid,
    layout: &Layout,
    options: &TableOptions,
    notes: &mut Vec<String>,
) -> Result<(Vec<Row>, Context)> {
    let records = without_decoration(layout, notes);
    if let Some(delimiter) = grid.delimiter {
        check_widths(&records, layout, delimiter)?;
    }
    if !options.ignore_currency {
        currency_of(layout)?;
    }
    let mut mark_of = |column| {
        let mut columns = std::iter::once(column).chain(layout.amount_columns());
        match options.decimal.or_else(|| columns.find_map(|c| proven_mark(layout.body, c))) {
            Some(mark) => Ok(mark),
            None => assumed_mark(layout.body, column, grid.delimiter, notes),
        }
    };
    let value_mark = mark_of(layout.value)?;
    let debit_mark = layout.debit.map(&mut mark_of).transpose()?.unwrap_or(value_mark);
    let stock_mark = layout.stock.map(mark_of).transpose()?.unwrap_or(value_mark);

    let (mut rows, mut context, mut line_notes) =
        (Vec::new(), Context::default(), LineNotes::default());
    let mut values = Values::new(layout, [value_mark, debit_mark], options);
    let mut totals = Totals::new(layout, &records, options.total_row);
    let mut groups = Groups::new(layout, &records);
    let seeks_totals = matches!(options.total_row, None | Some(TotalRow::Labelled));
    for record in records {
        let line = record.line;
        let value =
            values.read(record).and_then(|value| value.ok_or_else(|| empty(layout.value, "value")));
        let amount = value.clone().ok();
        let left_out = if totals.has_ended() {
            None
        } else if groups.open(record) {
            totals.start_section();
            Some(LineNote::Heading)
        } else if seeks_totals
            && groups.close(record, totals.is_sum(amount), totals.is_last(record))
        {
            totals.start_section();
            Some(LineNote::GroupTotal)
        } else {
            values.reason_to_leave_out(record, groups.last_row(), seeks_totals)
        };
        if let Some(reason) = left_out {
            line_notes.add(reason, line);
            continue;
        }
        let stock = stock(record, layout, stock_mark, options);
        if totals.leaves_out(record, amount, stock.clone().ok(), notes)? {
            continue;
        }
        let (value, stock) = value.and_then(|v| Ok((v, stock?))).map_err(|e| e.at_line(line))?;
        if rows.len() == limits::TABLE_ROWS {
            return Err(too_many(limits::TABLE_ROWS, "rows", line));
        }
        let name = layout.name.and_then(|column| record.text(column));
        let name = name.filter(|&name| name != UNCALCULATED).map(str::to_owned);
        rows.push(Row { name, value, stock, line });
        values.keep(record, &mut line_notes);
        groups.keep(record);
        context.add(record, layout, groups.heading());
    }
    if rows.is_empty() {
        bail!("the table has no rows");
    }
    values.check_sides(notes)?;
    notes.extend(line_notes.sentences());
    Ok((rows, context))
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
            "the stock {} is not a whole number from 0 to {}; if this column is no stock, use ⟨stock_column⟩ and ⟨value_column⟩",
            quoted(&cell.text),
            grouped(limits::STOCK)
        ),
    }
}
