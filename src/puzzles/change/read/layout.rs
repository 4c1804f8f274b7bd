//! Finding a table's header, and what each column is for.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::amount::is_amount;
use super::grid::{Grid, Record};
use super::options::TableOptions;
use super::words::{Role, is_loosely_named, is_named, is_total, role};
use crate::error::{Error, Result, bail};
use crate::text::quoted;

/// How many records are searched for a header, and how many below it for amounts.
const SEARCHED: usize = 100;

pub(super) struct Layout<'a> {
    pub(super) header: Option<&'a Record>,
    pub(super) body: &'a [Record],
    pub(super) value: usize,
    pub(super) stock: Option<usize>,
    pub(super) name: Option<usize>,
    pub(super) currency: Option<usize>,
}

pub(super) fn find<'a>(
    grid: &'a Grid,
    options: &TableOptions,
    notes: &mut Vec<String>,
) -> Result<Layout<'a>> {
    let records = &grid.records[..];
    let (header, start) = match known_header(records, options) {
        Some(index) => (Some(&records[index]), index + 1),
        None => unknown_header(records)?,
    };
    let body = &records[start..];
    let Some(first) = body.first() else { bail!("the table has a header but no rows") };
    if let Some(last) = records[..start - usize::from(header.is_some())].last() {
        notes.push(format!("the text up to line {} is taken as a title, not as rows", last.line));
    }
    let line = header.unwrap_or(first).line;
    Columns::new(header, body).assign(options, notes).map_err(|error| error.at_line(line))
}

/// The record with the most known headers, one of which stands above amounts.
fn known_header(records: &[Record], options: &TableOptions) -> Option<usize> {
    let chosen = options.value_column.as_deref().filter(|name| name.parse::<usize>().is_err());
    let is_value = |text: &str| match chosen {
        Some(chosen) => is_loosely_named(text, chosen),
        None => role(text) == Some(Role::Value),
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
    let is_numeric = |text: &str| text.matches(char::is_numeric).count() * 2 > text.len();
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

struct Columns<'a> {
    header: Option<&'a Record>,
    body: &'a [Record],
    /// Those that hold an amount, and those that hold only other text.
    numeric: Vec<usize>,
    textual: Vec<usize>,
}

impl<'a> Columns<'a> {
    fn new(header: Option<&'a Record>, body: &'a [Record]) -> Self {
        let mut has_amount = BTreeMap::new();
        let rows = body.iter().filter(|record| record.has_amount());
        for cell in rows.flat_map(|record| &record.cells).filter(|cell| !is_total(&cell.text)) {
            let seen = has_amount.entry(cell.column).or_insert(false);
            *seen = *seen || is_amount(&cell.text);
        }
        let (numeric, textual) = has_amount.keys().partition(|column| has_amount[column]);
        Self { header, body, numeric, textual }
    }

    fn assign(&self, options: &TableOptions, notes: &mut Vec<String>) -> Result<Layout<'a>> {
        let value = self.chosen(&options.value_column, "--value-column")?;
        let mut stock = self.chosen(&options.stock_column, "--stock-column")?;
        let mut name = self.chosen(&options.name_column, "--name-column")?;
        let taken: Vec<usize> = [value, stock, name].into_iter().flatten().collect();
        if !taken.iter().all_unique() {
            bail!("one column is chosen twice; values, stocks and names each need their own");
        }
        let free = |mut columns: Vec<usize>| {
            columns.retain(|column| !taken.contains(column));
            columns
        };
        let headed = |wanted| {
            let cells = self.header.iter().flat_map(|header| &header.cells);
            free(cells.filter(|c| role(&c.text) == Some(wanted)).map(|c| c.column).collect())
        };
        let mut numeric = free(self.numeric.clone());
        numeric.retain(|&column| matches!(self.role(column), None | Some(Role::Value)));
        let wants_stock = options.stock_column.is_none();
        if wants_stock {
            stock = self.only(&headed(Role::Stock), "stocks", "--stock-column")?;
        }
        let mut values = headed(Role::Value);
        values.retain(|column| numeric.contains(column));
        let value = match (value, self.header, &numeric[..]) {
            (Some(value), ..) => value,
            (None, None, &[first, second]) if wants_stock => {
                if !self.textual.is_empty() {
                    notes.push(format!(
                        "without a header, column {} is taken as the stock; --stock-column none and --value-column say otherwise",
                        first + 1
                    ));
                }
                stock = Some(first);
                second
            }
            _ => {
                let candidates = if values.is_empty() { &numeric } else { &values };
                let Some(value) = self.only(candidates, "values", "--value-column")? else {
                    bail!("no column holds values; head one `amount`, or use --value-column");
                };
                if let Some(header) = self.header.filter(|_| values.is_empty()) {
                    let (line, column) = (header.line, self.describe(value));
                    notes.push(format!("line {line} is taken as a header, and {column} as values"));
                }
                value
            }
        };
        if wants_stock && self.header.is_none() && stock.is_none() {
            let other = numeric.iter().find(|&&column| column != value);
            notes.extend(other.map(|&column| {
                format!(
                    "{} is ignored; if it is the stock, use --stock-column",
                    self.describe(column)
                )
            }));
        }
        let currency = headed(Role::Currency).first().copied();
        if options.name_column.is_none() {
            // Under an unknown header, text after the values is a remark rather than a name.
            let mut textual = free(self.textual.clone());
            textual.retain(|&c| c < value || self.header.is_none_or(|h| h.cell(c).is_none()));
            let names = [headed(Role::Name), headed(Role::Reference), textual];
            let is_used = |column| [Some(value), stock, currency].contains(&Some(column));
            name = names.into_iter().flatten().find(|&column| !is_used(column));
        }
        Ok(Layout { header: self.header, body: self.body, value, stock, name, currency })
    }

    fn chosen(&self, choice: &Option<String>, option: &str) -> Result<Option<usize>> {
        let Some(choice) = choice else { return Ok(None) };
        let cells = self.header.map_or(&[][..], |header| &header.cells);
        for matches in [is_named, is_loosely_named] {
            let named = cells.iter().filter(|cell| matches(&cell.text, choice));
            let named: Vec<usize> = named.map(|cell| cell.column).collect();
            if !named.is_empty() {
                return self.only(&named, &quoted(choice), &format!("{option} and its number"));
            }
        }
        let width = self.body.iter().map(|record| record.width).max().unwrap_or(0);
        match choice.parse::<usize>() {
            Ok(number) if (1..=width).contains(&number) => Ok(Some(number - 1)),
            _ if choice == "none" && option != "--value-column" => Ok(None),
            _ => Err(Error::new(format!(
                "there is no column {}; give {option} a header of this table, or a number from 1 to {width}",
                quoted(choice)
            ))),
        }
    }

    fn only(&self, columns: &[usize], content: &str, option: &str) -> Result<Option<usize>> {
        if let [first, second, ..] = *columns {
            let (first, second) = (self.describe(first), self.describe(second));
            bail!("{first} and {second} could both be the {content}; choose with {option}");
        }
        Ok(columns.first().copied())
    }

    fn role(&self, column: usize) -> Option<Role> {
        role(self.header?.text(column)?)
    }

    fn describe(&self, column: usize) -> String {
        match self.header.or(self.body.first()).and_then(|record| record.text(column)) {
            Some(text) => format!("column {} ({})", column + 1, quoted(text)),
            None => format!("column {}", column + 1),
        }
    }
}
