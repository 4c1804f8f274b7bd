//! Which of a table's columns hold its values, when no option says.

use itertools::Itertools;

use super::amount::is_amount;
use super::columns::Columns;
use super::grid::Record;
use super::layout::{Book, Layout};
use super::owed;
use super::roles::{AMOUNTS, Role};
use super::words::is_error;
use crate::base::error::{Result, bail};
use crate::base::ordering::Ordered;
use crate::base::text::joined;

/// Sets the layout's `value`, and perhaps its `debit` or, without a header, its `stock`.
pub(super) fn choose(
    columns: &Columns,
    taken: &[usize],
    wants_stock: bool,
    layout: &mut Layout,
    notes: &mut Vec<String>,
) -> Result<()> {
    // A column of unreadable amounts stays in the running, so that no other stands in for it.
    let is_spoilt = |text: &str| {
        resembles_amount(text) || text.matches(char::is_numeric).count() * 2 >= text.len()
    };
    let usable = |role| {
        let holds_amounts = |&c: &usize| columns.is_numeric(c) || columns.texts(c).any(is_spoilt);
        columns
            .headed(role)
            .into_iter()
            .filter(|c| !taken.contains(c))
            .filter(holds_amounts)
            .collect_vec()
    };
    let [mut values, open, credits, debits, line_totals] = AMOUNTS.map(usable);
    let all = [&values, &open, &credits, &debits, &line_totals]
        .into_iter()
        .flatten()
        .copied()
        .ordered()
        .dedup()
        .collect_vec();
    if all.is_empty() {
        return without_known_header(columns, taken, wants_stock, layout, notes);
    }
    let has = |column: &usize, role| columns.has_role(*column, role);
    let is_side = |column: &usize| credits.contains(column) || debits.contains(column);
    if !open.is_empty() {
        values = open;
    } else if !credits.is_empty() && !debits.is_empty() {
        if values.iter().all(|column| is_side(column) || has(column, Role::Balance)) {
            let (positive, negative) =
                if layout.book == Book::Invoices { (debits, credits) } else { (credits, debits) };
            layout.debit =
                columns.only(&negative, "money out", "⟨value_column⟩ and ⟨debit_column⟩")?;
            values = positive;
        } else {
            values.clone_from(&all);
        }
    } else if values.iter().all(|column| has(column, Role::Tax)) {
        values.clone_from(&all);
    } else if layout.stock.is_some() {
        values = values.into_iter().merge(line_totals).dedup().collect();
    }
    prefer(&mut values, |column| !has(column, Role::Surcharge) && !has(column, Role::Tax));
    let taxes = owed::taxes(columns);
    // Beside a fee, `Net` may well be what is wanted.
    if layout.book == Book::Invoices || !columns.headed(Role::Tax).is_empty() {
        // The total with tax may have any header.
        let includes = |&column: &usize| owed::includes(columns, column, &taxes);
        if !values.iter().any(|it| includes(it) || has(it, Role::OpenBalance)) {
            values.extend(columns.numeric.iter().filter(|it| !taken.contains(it) && includes(it)));
        }
        prefer(&mut values, includes);
        prefer(&mut values, |column| !has(column, Role::Net));
        prefer(&mut values, |column| has(column, Role::Taxed));
    }
    prefer(&mut values, |column| !has(column, Role::Untaxed));
    if let Some(quantity) = layout.stock {
        prefer(&mut values, |&column| is_line_total(columns, column, quantity));
    }
    if values.iter().any(|column| has(column, Role::InvoiceTotal)) {
        prefer(&mut values, |column| !has(column, Role::LineTotal));
    }
    layout.value = columns.only(&values, "values", "⟨value_column⟩")?.unwrap_or(all[0]);
    if layout.debit.is_none()
        && layout.book != Book::Statement
        && !has(&layout.value, Role::OpenBalance)
    {
        owed::refuse_part_paid(columns, layout.value, layout.book)?;
        layout.taxes = owed::taxes_to_add(columns, layout.value, taxes, layout.book)?;
    }
    let value = columns.describe(layout.value);
    if let Some(debit) = layout.debit {
        let debit = columns.describe(debit);
        notes.push(format!(
            "{value} is taken as positive and {debit} as negative; ⟨value_column⟩ reads one alone"
        ));
    } else if !layout.taxes.is_empty() {
        let taxes = joined(layout.taxes.iter().map(|&tax| columns.describe(tax)), "and");
        notes.push(format!("the values are {value} plus {taxes}; ⟨value_column⟩ reads one alone"));
    } else if let Some(&other) = all.iter().find(|&&column| column != layout.value) {
        let other = columns.describe(other);
        notes.push(format!(
            "the values are from {value}, not {other}; ⟨value_column⟩ says otherwise"
        ));
    }
    Ok(())
}

/// Keeps the preferred columns, if there are any.
fn prefer(columns: &mut Vec<usize>, is_preferred: impl Fn(&usize) -> bool) {
    if columns.len() > 1 && columns.iter().any(&is_preferred) {
        columns.retain(is_preferred);
    }
}

fn without_known_header(
    columns: &Columns,
    taken: &[usize],
    wants_stock: bool,
    layout: &mut Layout,
    notes: &mut Vec<String>,
) -> Result<()> {
    if let Some(value) = columns.headed(Role::Value).into_iter().find(|c| !taken.contains(c)) {
        // Reading it will say what is wrong with its first cell.
        layout.value = value;
        return Ok(());
    }
    let is_free = |c: &usize| !taken.contains(c) && columns.role(*c).is_none();
    let numeric = columns.numeric.iter().copied().filter(is_free).collect_vec();
    let first_row = columns.rows.iter().take(1).flat_map(|row| &row.cells).map(|cell| cell.column);
    let spoilt = first_row.filter(|c| {
        is_free(c) && !columns.is_numeric(*c) && columns.texts(*c).all(resembles_amount)
    });
    let candidates = numeric.iter().copied().merge(spoilt).collect_vec();
    if let (None, &[stock, value], true) = (columns.header, &candidates[..], wants_stock) {
        if !columns.textual.is_empty() {
            notes.push(format!(
                "without a header, column {} is taken as the stock; ⟨stock_column⟩ none and ⟨value_column⟩ say otherwise",
                stock + 1
            ));
        }
        (layout.stock, layout.value) = (Some(stock), value);
        return Ok(());
    }
    let Some(value) = columns.only(&candidates, "values", "⟨value_column⟩")? else {
        bail!("no column holds values; head one `amount`, or use ⟨value_column⟩");
    };
    if let Some(header) = columns.header {
        let (line, column) = (header.line, columns.describe(value));
        notes.push(format!("line {line} is taken as a header, and {column} as values"));
    }
    layout.value = value;
    Ok(())
}

/// An error cell, or a number with cents beside an unknown sign or currency, such as `12.50 XAF`.
fn resembles_amount(text: &str) -> bool {
    let digits = text.trim_matches(|c: char| !c.is_ascii_digit());
    let has_cents = digits.rfind(['.', ',']).is_some_and(|mark| digits.len() - mark == 3);
    let is_apart =
        text.starts_with(digits) || !text.starts_with(char::is_alphabetic) || text.contains(' ');
    let rest = text.chars().count() - digits.chars().count();
    is_error(text)
        || (has_cents && is_apart && rest <= 4 && is_amount(digits) && !text.ends_with('%'))
}

/// Whether the amounts of `column` are for the whole quantity, rather than for one item of it.
pub(super) fn is_line_total(columns: &Columns, column: usize, quantity: usize) -> bool {
    let has = |role| columns.has_role(column, role);
    if has(Role::LineTotal) || has(Role::OpenBalance) {
        return true;
    }
    let is_price = |&price: &usize| price != column && columns.is_numeric(price);
    let has_price = columns.headed(Role::UnitPrice).iter().any(is_price);
    let several =
        columns.rows.iter().copied().filter(|row| row.estimate(quantity).is_some_and(|q| q != 1.0));
    !has(Role::UnitPrice)
        && columns.header.is_some()
        && ((has_price && !has(Role::Score))
            || is_product(columns, &several.collect_vec(), column, quantity))
}

/// Whether, in each of `rows`, `column` is the quantity times one other column.
pub(super) fn is_product(
    columns: &Columns,
    rows: &[&Record],
    column: usize,
    quantity: usize,
) -> bool {
    let holds = |row: &Record, price| {
        let factors = row.estimate(quantity).zip(row.estimate(price));
        // The price may be rounded to a cent, and so may the product.
        factors
            .zip(row.estimate(column))
            .is_some_and(|((q, p), total)| (q * p - total).abs() <= 0.005 * (q.abs() + 1.0))
    };
    let mut prices = columns.numeric.iter().filter(|&&price| price != column && price != quantity);
    !rows.is_empty() && prices.any(|&price| rows.iter().all(|row| holds(row, price)))
}
