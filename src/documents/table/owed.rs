//! What is owed of an invoice, where a table also has its amount before tax, or the part that is paid.

use itertools::Itertools;

use super::columns::Columns;
use super::grid::Record;
use super::layout::Book;
use super::roles::Role;
use crate::base::error::{Result, bail};

/// Rates of tax in use, in percent, beside the whole ones up to [`HIGHEST_RATE`].
const ODD_RATES: [f64; 8] = [2.1, 2.5, 2.6, 5.5, 7.7, 8.1, 13.5, 25.5];
const HIGHEST_RATE: u32 = 28;

/// The columns that hold some tax.
pub(super) fn taxes(columns: &Columns) -> Vec<usize> {
    columns.headed(Role::Tax).into_iter().filter(|&column| has_any(columns, column)).collect()
}

fn has_any(columns: &Columns, column: usize) -> bool {
    columns.rows.iter().any(|row| row.estimate(column).is_some_and(|amount| amount != 0.0))
}

fn sum_of(row: &Record, columns: &[usize]) -> f64 {
    columns.iter().filter_map(|&column| row.estimate(column)).sum()
}

/// Whether `column` is some other column plus the taxes.
pub(super) fn includes(columns: &Columns, column: usize, taxes: &[usize]) -> bool {
    let is_base = |&base: &usize| {
        let mut gaps = columns.rows.iter().filter_map(|row| {
            Some(row.estimate(column)? - row.estimate(base)? - sum_of(row, taxes))
        });
        !taxes.contains(&base) && gaps.clone().next().is_some() && gaps.all(|gap| gap.abs() < 0.015)
    };
    !taxes.is_empty() && columns.numeric.iter().any(is_base)
}

/// Those of `taxes` that must be added to `value`, which no option has named.
pub(super) fn taxes_to_add(
    columns: &Columns,
    value: usize,
    taxes: Vec<usize>,
    book: Book,
) -> Result<Vec<usize>> {
    let has = |role| columns.has_role(value, role);
    let (described, number) = (columns.describe(value), value + 1);
    let Some(&tax) = taxes.first() else {
        if book == Book::Invoices && has(Role::Untaxed) && columns.headed(Role::Tax).is_empty() {
            bail!(
                "{described} is before tax, and a customer pays the total; export that too, or give ⟨value_column⟩ {number} if there is no tax"
            );
        }
        return Ok(Vec::new());
    };
    let is_whole = [Role::Taxed, Role::InvoiceTotal, Role::UnitPrice, Role::Score].map(has);
    if taxes.contains(&value) || is_whole.contains(&true) || includes(columns, value, &taxes) {
        return Ok(Vec::new());
    }
    // Whether every tax is a usual rate of the value, less this share of the tax.
    let is_rate_of = |share: f64| {
        columns.rows.iter().all(|row| {
            let tax = sum_of(row, &taxes);
            let base = row.estimate(value).unwrap_or(0.0) - share * tax;
            let mut rates = (0..=HIGHEST_RATE).map(f64::from).chain(ODD_RATES);
            rates.any(|rate| (base * rate / 100.0 - tax).abs() < 0.011)
        })
    };
    let (fits_net, fits_gross) = (is_rate_of(0.0), is_rate_of(1.0));
    // A column headed `VAT` may hold rates.
    let is_rate = |text: &str| text.parse().is_ok_and(|rate: u32| rate <= HIGHEST_RATE);
    if has(Role::Net) && (fits_net || !(fits_gross || columns.texts(tax).all(is_rate))) {
        return Ok(taxes);
    } else if !has(Role::Net) && !fits_net && (fits_gross || book == Book::Other) {
        return Ok(Vec::new());
    }
    bail!(
        "{described} may or may not include the tax in {}; give ⟨value_column⟩ {number} if it does, and also ⟨tax_column⟩ {} if it does not",
        columns.describe(tax),
        taxes.iter().map(|tax| tax + 1).join(",")
    )
}

/// The amounts in `value` and in `other`, of the rows that have both.
fn pairs(columns: &Columns, value: usize, other: usize) -> Vec<(f64, f64)> {
    columns.rows.iter().filter_map(|row| row.estimate(value).zip(row.estimate(other))).collect()
}

fn is_part(&(amount, part): &(f64, f64)) -> bool {
    part * amount >= 0.0 && part.abs() <= amount.abs()
}

/// The columns with unknown headers that never exceed `value`, and that have some invoice's whole amount.
fn unknown_balances(columns: &Columns, value: usize) -> Vec<usize> {
    let pairs = |other| pairs(columns, value, other);
    let is_share = |&column: &usize| column != value && pairs(column).iter().all(is_part);
    let mut shares = columns.numeric.iter().copied().filter(is_share).collect_vec();
    // An aged report shares each amount out among its columns.
    let is_aged = columns.rows.iter().all(|row| {
        row.estimate(value).is_none_or(|amount| (sum_of(row, &shares) - amount).abs() < 0.005)
    });
    shares.retain(|&column| {
        let is_known = columns.role(column).is_some() || columns.has_role(column, Role::Paid);
        !is_aged && !is_known && pairs(column).iter().any(|(amount, part)| amount == part)
    });
    shares
}

/// Asks where another column says that less is owed than `value`.
pub(super) fn refuse_part_paid(columns: &Columns, value: usize, book: Book) -> Result<()> {
    let pairs = |other| pairs(columns, value, other);
    // A column headed only `Balance` that never exceeds the amount is what is still owed of it.
    let mut balances = columns.headed(Role::Balance);
    if book == Book::Invoices {
        balances.extend(unknown_balances(columns, value));
    }
    for balance in balances {
        let pairs = pairs(balance);
        let moves = |[(a, before), (b, after)]: [(f64, f64); 2]| {
            (before + b - after).abs().min((after + a - before).abs()) < 0.005
        };
        let is_running = pairs.len() > 1 && pairs.array_windows().copied().all(moves);
        if (book == Book::Invoices || (pairs.len() > 1 && !is_running))
            && pairs.iter().all(is_part)
            && pairs.iter().any(|(amount, left)| amount != left)
        {
            columns.only(&[value, balance], "values", "⟨value_column⟩")?;
        }
    }
    // Ones and zeros only say whether it is paid.
    let is_paid_part =
        |&paid: &usize| pairs(paid).iter().any(|&(_, part)| part != 0.0 && part != 1.0);
    if book == Book::Invoices
        && let Some(paid) = columns.headed(Role::Paid).into_iter().find(is_paid_part)
    {
        bail!(
            "{} may be what is paid of {}; give ⟨value_column⟩ {}, and also ⟨debit_column⟩ {} to take that off",
            columns.describe(paid),
            columns.describe(value),
            value + 1,
            paid + 1
        );
    }
    Ok(())
}
