//! Finding a table's header.

use super::amount::is_amount;
use super::grid::Record;
use super::options::TableOptions;
use super::roles::{Role, role};
use super::words::{is_error, is_loosely_named};
use crate::base::error::{Result, bail};

/// How many records are searched for a header, and how many below it for amounts.
const SEARCHED: usize = 100;

/// The header, if there is one, and the index of the first record below it.
pub(super) fn find<'a>(
    records: &'a [Record],
    options: &TableOptions,
) -> Result<(Option<&'a Record>, usize)> {
    match known_header(records, options) {
        Some(index) => Ok((Some(&records[index]), index + 1)),
        None => unknown_header(records),
    }
}

/// The record with the most known headers, one of which stands above amounts.
fn known_header(records: &[Record], options: &TableOptions) -> Option<usize> {
    let chosen = options.value_column.as_deref().filter(|name| name.parse::<usize>().is_err());
    let is_value = |text: &str| match chosen {
        Some(chosen) => is_loosely_named(text, chosen),
        None => role(text) == Some(Role::Value) && !is_error(text),
    };
    let mut best: Option<(usize, usize)> = None;
    for (index, record) in records.iter().enumerate().take(SEARCHED) {
        let known = record.cells.iter().filter(|c| is_value(&c.text) || role(&c.text).is_some());
        let score = known.count();
        let heads_amounts = record.cells.iter().filter(|cell| is_value(&cell.text)).any(|cell| {
            records[index + 1..].iter().take(SEARCHED).any(|r| r.has_amount_in(cell.column))
        });
        // Of two header rows the lower one counts, but not a header repeated further down.
        let is_better = best.is_none_or(|(at, most)| score + usize::from(index == at + 1) > most);
        if heads_amounts && is_better && (score > 1 || !record.has_amount()) {
            best = Some((index, score));
        }
    }
    best.map(|(index, _)| index)
}

/// The header, if the first row has one in unknown words, and the index of the first row.
fn unknown_header(records: &[Record]) -> Result<(Option<&Record>, usize)> {
    // A mistyped first amount must be reported, not skipped as a title.
    let is_numeric =
        |text: &str| is_error(text) || text.matches(char::is_numeric).count() * 2 > text.len();
    let is_row = |r: &Record| r.has_amount() || r.cells.iter().any(|cell| is_numeric(&cell.text));
    let Some(mut start) = records.iter().position(is_row) else {
        bail!("the table has no amounts; write one value a line, or a header such as name,amount");
    };
    // `Invoices 2024` on top of a list that has no names.
    let is_named_row = |record: &Record| !is_amount(&record.cells[0].text);
    if let [title, rest @ ..] = &records[start..]
        && title.cells.len() > 1
        && is_named_row(title)
        && rest.len() > 1
        && !rest.iter().any(is_named_row)
        && rest.iter().all(|record| record.cells[0].column == title.cells[0].column)
        && !title.cells[0].text.starts_with(char::is_numeric)
    {
        start += 1;
    }
    let above = records[..start].last().filter(|above| !above.has_amount());
    Ok((above.filter(|above| above.cells.len() >= records[start].cells.len()), start))
}
