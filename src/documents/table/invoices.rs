//! Exports that have a line for each item of an invoice, with the invoice's total on every one.

use itertools::Itertools;

use super::amount_columns::is_product;
use super::columns::Columns;
use super::grid::Record;
use super::layout::Layout;
use super::options::{InvoiceLines, TableOptions};
use super::roles::Role;
use crate::base::error::{Error, Result, bail};
use crate::base::ordering::Ordered;
use crate::base::text::quoted;

/// Two suppliers may use one number, so an invoice is known by both.
pub(super) type Invoice<'a> = (&'a str, Option<&'a str>);

pub(super) fn invoice_of<'a>(record: &'a Record, layout: &Layout) -> Option<Invoice<'a>> {
    let number = layout.number.filter(|&column| !record.is_blank(column))?;
    Some((record.text(number)?, layout.customer.and_then(|column| record.text(column))))
}

/// Whether the lines of an invoice are to be one row.
pub(super) fn are_repeated(
    columns: &Columns,
    layout: &Layout,
    options: &TableOptions,
    notes: &mut Vec<String>,
) -> Result<bool> {
    let value = layout.value;
    let has = |role| columns.has_role(value, role);
    let rows = columns.rows.iter().filter(|row| row.has_amount_in(value));
    let by_invoice = rows.filter_map(|&row| Some((invoice_of(row, layout)?, row))).into_group_map();
    let invoices = by_invoice
        .into_values()
        .filter(|lines| lines.len() > 1)
        .ordered_by_key(|lines| lines[0].line)
        .collect_vec();
    let varies =
        |column, lines: &[&Record]| !lines.iter().map(|line| line.estimate(column)).all_equal();
    let uneven = invoices.iter().find(|lines| varies(value, lines));
    match (options.invoice_lines, uneven) {
        (Some(InvoiceLines::Keep), _) | (None, Some(_)) => return Ok(false),
        (Some(InvoiceLines::Merge), _) if layout.number.is_none() => {
            bail!("⟨invoice_lines⟩ merge needs a column of invoice numbers; head one `invoice`")
        }
        (Some(InvoiceLines::Merge), Some(lines)) => {
            let cause = "the lines of this invoice differ in their amounts, so they cannot be merged; give ⟨value_column⟩ the invoice's total";
            return Err(Error::new(cause).at_line(lines[0].line));
        }
        (Some(InvoiceLines::Merge), None) => return Ok(true),
        (None, None) => {}
    }
    let Some(first) = invoices.first() else { return Ok(false) };
    if has(Role::LineTotal)
        || has(Role::UnitPrice)
        || has(Role::Score)
        || layout.debit.is_some()
        || layout
            .stock
            .filter(|_| !has(Role::OpenBalance))
            .is_some_and(|quantity| is_product(columns, &invoices.concat(), value, quantity))
    {
        return Ok(false);
    }
    let adds_up = |column, lines: &[&Record]| {
        let sum: f64 = lines.iter().filter_map(|line| line.estimate(column)).sum();
        lines[0].estimate(value).is_some_and(|total| sum != 0.0 && (sum - total).abs() < 0.005)
    };
    let mut parts = [Role::LineTotal, Role::Value, Role::UnitPrice]
        .into_iter()
        .flat_map(|role| columns.headed(role));
    if parts.any(|part| {
        part != value && invoices.iter().any(|lines| varies(part, lines) || adds_up(part, lines))
    }) {
        return Ok(true);
    }
    let number = quoted(invoice_of(first[0], layout).unwrap_or_default().0);
    let doubt = format!(
        "lines {} and {} have the same number, {number}, and the same amount",
        first[0].line, first[1].line
    );
    if has(Role::InvoiceTotal) {
        let cause = format!(
            "{doubt}; give ⟨invoice_lines⟩ merge if that is one invoice's total, or ⟨invoice_lines⟩ keep"
        );
        return Err(Error::new(cause).at_line(first[1].line));
    }
    notes.push(format!("{doubt}; each is taken as a row, unless you give ⟨invoice_lines⟩ merge"));
    Ok(false)
}
