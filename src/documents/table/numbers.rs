//! What the numbers of a column say together: their decimal mark and their currency.

use super::Decimal;
use super::amount::Amount;
use super::currency::{currency, currency_in};
use super::grid::{Cell, Record};
use super::layout::Layout;
use super::options::{Delimiter, Mark, TableOptions};
use super::roles::{Role, role};
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;

/// The amounts of a column that are text, with their lines.
fn written(body: &[Record], column: usize) -> impl Iterator<Item = (usize, Amount<'_>)> {
    body.iter().filter_map(move |record| {
        let cell = record.cell(column).filter(|cell| !cell.is_number)?;
        Some((record.line, Amount::read(&cell.text).ok()?))
    })
}

pub(super) fn proven_mark(body: &[Record], column: usize) -> Option<Mark> {
    written(body, column).find_map(|(_, amount)| amount.proven_mark())
}

/// The mark of a column that proves none, if it makes no difference or the file's kind suggests it.
pub(super) fn assumed_mark(
    body: &[Record],
    column: usize,
    delimiter: Option<Delimiter>,
    notes: &mut Vec<String>,
) -> Result<Mark> {
    // Programs that write decimal commas separate columns with semicolons.
    let suggests_point = !matches!(delimiter, None | Some(Delimiter::Semicolon));
    let mut first = None;
    for (line, amount) in written(body, column).filter(|(_, amount)| amount.is_ambiguous()) {
        if !suggests_point || amount.has(Mark::Comma) || amount.currency.is_some() {
            return Err(amount.ambiguity().at_line(line));
        }
        first.get_or_insert((line, amount.text));
    }
    if let Some((line, text)) = first {
        notes.push(format!(
            "{} on line {line} is read with a decimal point; if points separate thousands, use ⟨decimal⟩ comma",
            quoted(text)
        ));
    }
    Ok(Mark::Point)
}

pub(super) fn number(cell: &Cell, mark: Mark, options: &TableOptions) -> Result<Decimal> {
    let amount = Amount::read(&cell.text)?;
    if let Some(value) = without_float_noise(cell, mark, options) {
        return Ok(value);
    }
    let value = amount.value(if cell.is_number { Mark::Point } else { mark })?;
    if amount.may_be_rounded(mark) && !options.exact_exponents {
        bail!(
            "{} looks rounded by a spreadsheet; save it with all its digits, or use ⟨exact_exponents⟩",
            quoted(&cell.text)
        );
    }
    Ok(value)
}

pub(super) fn without_float_noise(
    cell: &Cell,
    mark: Mark,
    options: &TableOptions,
) -> Option<Decimal> {
    const SHORTEST: usize = 14;
    if options.exact_digits || cell.text.len() < SHORTEST {
        return None;
    }
    Amount::read(&cell.text).ok()?.without_float_noise(if cell.is_number {
        Mark::Point
    } else {
        mark
    })
}

/// The codes that a table's currency may have. It is an error if its cells name different currencies.
pub(super) fn currency_of<'a>(layout: &Layout<'a>) -> Result<Option<&'a str>> {
    let in_values = layout
        .amount_columns()
        .flat_map(|column| written(layout.body, column))
        .filter_map(|(line, amount)| Some((line, amount.text, amount.currency?)));
    let in_header = layout.header.into_iter().flat_map(|header| {
        let texts = layout.amount_columns().filter_map(|column| header.text(column));
        texts.filter_map(|text| Some((header.line, text, currency_in(text)?)))
    });
    // Beside an amount that was converted, a column of currencies is about the original one.
    let amounts = layout.header.iter().flat_map(|header| &header.cells);
    let is_converted = in_header.clone().next().is_some()
        && amounts.filter(|cell| role(&cell.text) == Some(Role::Value)).count()
            > layout.amount_columns().count();
    let in_column =
        layout.body.iter().filter(|r| !is_converted && layout.has_value(r)).filter_map(|r| {
            let text = r.text(layout.currency?)?;
            Some((r.line, text, currency(text).unwrap_or(text)))
        });
    let mut narrowest: Option<(usize, &str, &str)> = None;
    for (line, text, codes) in in_header.chain(in_values).chain(in_column) {
        match narrowest {
            Some((.., known)) if codes.contains(known) => {}
            Some((other_line, other, known)) if !known.contains(codes) => {
                let (text, other) = (quoted(text), quoted(other));
                let cause = format!(
                    "{text} is in another currency than {other} on line {other_line}; convert it, or use ⟨ignore_currency⟩"
                );
                return Err(Error::new(cause).at_line(line));
            }
            _ => narrowest = Some((line, text, codes)),
        }
    }
    Ok(narrowest.map(|(.., codes)| codes))
}

/// The question about the first amount, such as `1.250`, whose point was only assumed to be a decimal one.
pub(super) fn ambiguity(layout: &Layout, options: &TableOptions) -> Option<Error> {
    let mut amounts = layout.amount_columns().flat_map(|column| written(layout.body, column));
    let is_settled = options.decimal.is_some()
        || layout.amount_columns().any(|column| proven_mark(layout.body, column).is_some());
    let (line, amount) =
        (!is_settled).then(|| amounts.find(|(_, amount)| amount.is_ambiguous()))??;
    Some(amount.ambiguity().at_line(line))
}
