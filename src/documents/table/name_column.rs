//! The column that names the rows, when no option says.
//!
//! Scripts depend on the names in JSON. So a table whose values a release read rightly keeps the
//! column that it had there, even where another would name its rows better.

use itertools::Itertools;

use super::columns::Columns;
use super::layout::Layout;
use super::roles::Role;
use super::signs::SignColumn;
use super::words::{is_among, normalised};

pub(super) fn find(
    columns: &Columns,
    taken: &[usize],
    layout: &Layout,
    is_value_chosen: bool,
) -> Option<usize> {
    let is_plain_currency = |&c: &usize| {
        let header = columns.header.and_then(|header| header.text(c)).unwrap_or_default();
        is_among("currency|ccy|币种|货币", &normalised(header))
    };
    let negates = |sign: &SignColumn| columns.rows.iter().any(|row| sign.sign(row) != Ok(Some(1)));
    let used = [
        Some(layout.value),
        layout.debit,
        layout.stock,
        layout.currency.filter(is_plain_currency),
        layout.sign.filter(negates).map(|sign| sign.column),
    ];
    let is_free = |column: &usize| !taken.contains(column) && !used.contains(&Some(*column));
    // Under an unknown header, text after the values is a remark rather than a name.
    let mut textual = columns.textual.clone();
    textual.retain(|&c| c < layout.value || columns.header.is_none_or(|h| h.cell(c).is_none()));
    let names = [columns.headed(Role::Name), columns.headed(Role::Reference), textual];
    let name = names.into_iter().flatten().find(is_free)?;
    // Part-paid invoices are named by their numbers, rather than by a customer whom they share.
    let differs = |&first: &usize| {
        columns.rows.iter().any(|row| row.estimate(first) != row.estimate(layout.value))
    };
    let is_part_paid = !is_value_chosen
        && columns.has_role(layout.value, Role::OpenBalance)
        && columns.headed(Role::Value).iter().any(differs);
    let is_shared = || !columns.has_role(name, Role::Number) && !columns.texts(name).all_unique();
    Some(layout.number.filter(|c| is_part_paid && is_free(c) && is_shared()).unwrap_or(name))
}
