//! What each column of a table is for.

use itertools::Itertools;

use super::amount_columns::{self, is_line_total};
use super::columns::Columns;
use super::currency::currency;
use super::grid::{Grid, Record};
use super::options::TableOptions;
use super::roles::Role;
use super::signs::{self, SignColumn};
use super::words::{has_word, words_of};
use super::{context, header, invoices, ledger_kinds, name_column};
use crate::base::error::{Result, bail};
use crate::base::ordering::Ordered;

/// What a table is known to be. It settles whether a credit is positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Book {
    /// Credits are negative, however they are marked.
    Invoices,
    /// Credits are money in, however they are marked.
    Statement,
    /// A column of credits is a bank's, and `Cr` after an amount is a ledger's.
    #[default]
    Other,
}

#[derive(Default)]
pub(super) struct Layout<'a> {
    pub(super) book: Book,
    pub(super) header: Option<&'a Record>,
    pub(super) body: &'a [Record],
    pub(super) value: usize,
    /// Money out, where `value` is money in.
    pub(super) debit: Option<usize>,
    /// What is added to `value`.
    pub(super) taxes: Vec<usize>,
    pub(super) sign: Option<SignColumn>,
    pub(super) stock: Option<usize>,
    pub(super) name: Option<usize>,
    pub(super) currency: Option<usize>,
    pub(super) date: Option<usize>,
    pub(super) customer: Option<usize>,
    pub(super) number: Option<usize>,
    pub(super) description: Option<usize>,
    pub(super) kind: Option<usize>,
    /// The column of kinds and its description, if it tells credit notes from invoices.
    pub(super) credit_kinds: Option<(usize, String)>,
    /// Whether lines with the same number and customer are one invoice.
    pub(super) merges_invoice_lines: bool,
    /// Whether rows may lack a value by design, as they do in a column of credits.
    pub(super) is_sparse: bool,
    /// How many cells a row usually fills.
    pub(super) usual_cells: usize,
    /// A sentence that names the columns in use, unless they are plain to see.
    pub(super) summary: Option<String>,
}

impl<'a> Layout<'a> {
    /// The record that a row was read from.
    pub(super) fn record_at(&self, line: usize) -> &'a Record {
        &self.body[self.body.partition_point(|record| record.line < line)]
    }

    pub(super) fn amount_columns(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        std::iter::once(self.value).chain(self.debit)
    }

    pub(super) fn has_value(&self, record: &Record) -> bool {
        self.amount_columns().any(|column| record.has_amount_in(column))
    }

    pub(super) fn is_blank(&self, record: &Record) -> bool {
        self.amount_columns().all(|column| record.is_blank(column))
    }

    /// A line without a value that is far too short to be a row.
    pub(super) fn is_remark(&self, record: &Record) -> bool {
        record.cells.len() * 3 < self.usual_cells && self.is_blank(record)
    }
}

pub(super) fn find<'a>(
    grid: &'a Grid,
    options: &TableOptions,
    book: Book,
    notes: &mut Vec<String>,
) -> Result<Layout<'a>> {
    let records = &grid.records[..];
    let (header, start) = header::find(records, options)?;
    let body = &records[start..];
    let Some(first) = body.first() else { bail!("the table has a header but no rows") };
    if let Some(last) = records[..start - usize::from(header.is_some())].last() {
        notes.push(format!("the text up to line {} is taken as a title, not as rows", last.line));
    }
    let line = header.unwrap_or(first).line;
    assign(&Columns::new(header, body), options, book, notes).map_err(|error| error.at_line(line))
}

fn assign<'a>(
    columns: &Columns<'a>,
    options: &TableOptions,
    book: Book,
    notes: &mut Vec<String>,
) -> Result<Layout<'a>> {
    let value = columns.chosen(&options.value_column, "⟨value_column⟩")?;
    // Money out shows which payments went back, so a statement's is read even where only its money in is named.
    let is_one_side = value.is_some_and(|value| columns.has_role(value, Role::MoneyIn));
    let money_out = columns.headed(Role::MoneyOut).into_iter().exactly_one().ok();
    let debit = columns.chosen(&options.debit_column, "⟨debit_column⟩")?;
    let debit = debit.or(money_out.filter(|_| is_one_side && book == Book::Statement));
    let sign = columns.chosen(&options.sign_column, "⟨sign_column⟩")?;
    let stock = columns.chosen(&options.stock_column, "⟨stock_column⟩")?;
    let name = columns.chosen(&options.name_column, "⟨name_column⟩")?;
    let taxes = options.tax_column.iter().flat_map(|list| list.split(','));
    let taxes = taxes.map(|tax| columns.chosen(&Some(tax.trim().into()), "⟨tax_column⟩"));
    let taxes: Vec<usize> = taxes.flatten_ok().try_collect()?;
    if !taxes.is_empty() && (value.is_none() || debit.is_some()) {
        bail!("⟨tax_column⟩ needs ⟨value_column⟩, and does not go with ⟨debit_column⟩");
    }
    let taken = [value, debit, sign, stock, name].into_iter().flatten();
    let taken = taken.chain(taxes.iter().copied()).collect_vec();
    if !taken.iter().all_unique() {
        bail!("one column is chosen twice; values, stocks and names each need their own");
    }
    let free = |role| columns.headed(role).into_iter().filter(|c| !taken.contains(c)).collect_vec();
    let first =
        |role| columns.headed(role).into_iter().find(|&c| columns.texts(c).next().is_some());
    let mut layout = Layout {
        book,
        header: columns.header,
        body: columns.body,
        debit,
        taxes,
        stock,
        name,
        currency: free(Role::Currency).first().copied().or_else(|| currency_column(columns)),
        date: first(Role::Date),
        customer: first(Role::Customer),
        number: first(Role::Number),
        description: first(Role::Description),
        kind: first(Role::Kind),
        usual_cells: columns
            .rows
            .iter()
            .map(|row| row.cells.len())
            .ordered()
            .nth(columns.rows.len() / 2)
            .unwrap_or(0),
        ..Layout::default()
    };
    let wants_stock = options.stock_column.is_none();
    if wants_stock {
        layout.stock = columns.only(&free(Role::Stock), "stocks", "⟨stock_column⟩")?;
    }
    match value {
        Some(value) => layout.value = value,
        None => amount_columns::choose(columns, &taken, wants_stock, &mut layout, notes)?,
    }
    layout.merges_invoice_lines = invoices::are_repeated(columns, &layout, options, notes)?;
    if wants_stock {
        settle_stock(columns, &taken, &mut layout, notes);
    }
    if layout.debit.is_none() && (sign.is_some() || options.sign_column.is_none()) {
        layout.sign = signs::find(columns, layout.value, sign, book, notes)?;
    }
    layout.credit_kinds = ledger_kinds::credit_kinds(columns, &layout);
    let sparse_roles = [Role::MoneyIn, Role::MoneyOut, Role::OpenBalance];
    layout.is_sparse =
        value.is_some() || sparse_roles.iter().any(|&role| columns.has_role(layout.value, role));
    if options.name_column.is_none() {
        layout.name = name_column::find(columns, &taken, &layout, value.is_some());
    }
    layout.summary = context::summary(columns, &layout);
    Ok(layout)
}

/// The only column that holds nothing but currencies, unless they are those from before a conversion.
fn currency_column(columns: &Columns) -> Option<usize> {
    const BEFORE_CONVERSION: &str =
        "original|orig|foreign|source|from|instructed|local|merchant|fx";
    let cells = columns.header?.cells.iter().filter(|cell| {
        let mut texts = columns.texts(cell.column).peekable();
        texts.peek().is_some() && texts.all(|text| currency(text.trim()).is_some())
    });
    let cell = cells.exactly_one().ok()?;
    (!has_word(&words_of(&cell.text), BEFORE_CONVERSION)).then_some(cell.column)
}

fn settle_stock(columns: &Columns, taken: &[usize], layout: &mut Layout, notes: &mut Vec<String>) {
    match layout.stock {
        Some(quantity)
            if layout.merges_invoice_lines || is_line_total(columns, layout.value, quantity) =>
        {
            notes.push(format!(
                "each row is taken once, since {} already includes {}; ⟨stock_column⟩ makes that the stock",
                columns.describe(layout.value),
                columns.describe(quantity)
            ));
            layout.stock = None;
        }
        None if columns.header.is_none() => {
            let is_free = |c: &&usize| **c != layout.value && !taken.contains(c);
            notes.extend(columns.numeric.iter().find(is_free).map(|&column| {
                format!(
                    "{} is ignored; if it is the stock, use ⟨stock_column⟩",
                    columns.describe(column)
                )
            }));
        }
        _ => {}
    }
}
