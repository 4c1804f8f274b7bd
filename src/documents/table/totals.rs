//! Telling totals from rows.

use num_bigint::BigInt;

use super::Decimal;
use super::grid::Record;
use super::layout::{Book, Layout};
use super::options::TotalRow;
use super::words::{is_total, mentions_total};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::text::quoted;

/// Below fewer rows, a bare value equals their sum too often by chance, as in 1, 2, 2, 5.
const CONVINCING_ROWS: usize = 5;

#[derive(Default)]
struct Sums {
    rows: usize,
    stocks: u64,
    /// Of the values, and of values times stocks, in the finest unit.
    values: BigInt,
    worth: BigInt,
}

fn finest(value: Decimal) -> BigInt {
    BigInt::from(value.units) * 10i128.pow(limits::AMOUNT_DIGITS - value.scale)
}

impl Sums {
    fn add(&mut self, value: Decimal, stock: u32) {
        self.rows += 1;
        self.stocks += u64::from(stock);
        self.values += finest(value);
        self.worth += finest(value) * stock;
    }

    fn come_to(&self, value: Option<Decimal>) -> bool {
        self.rows > 0 && value.map(finest).is_some_and(|v| v == self.values || v == self.worth)
    }
}

pub(super) struct Totals<'a> {
    layout: &'a Layout<'a>,
    choice: Option<TotalRow>,
    /// The line of the last record that holds a number.
    last_line: usize,
    all: Sums,
    /// The rows since the last subtotal.
    section: Sums,
    all_are_named: bool,
    has_ended: bool,
}

impl<'a> Totals<'a> {
    pub(super) fn new(layout: &'a Layout, records: &[&Record], choice: Option<TotalRow>) -> Self {
        let last_line = records.iter().rfind(|r| r.has_amount()).map_or(0, |r| r.line);
        let (all, section) = Default::default();
        Self { layout, choice, last_line, all, section, all_are_named: true, has_ended: false }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether `value` is the sum of all the rows so far, or of those since the last subtotal.
    pub(super) fn is_sum(&self, value: Option<Decimal>) -> bool {
        self.all.come_to(value) || self.section.come_to(value)
    }

    pub(super) fn is_last(&self, record: &Record) -> bool {
        record.line >= self.last_line
    }

    pub(super) fn start_section(&mut self) {
        self.section = Sums::default();
    }

    /// Whether the next record is a total, or text below the last total. If so, notes it.
    pub(super) fn leaves_out(
        &mut self,
        record: &Record,
        value: Option<Decimal>,
        stock: Option<u32>,
        notes: &mut Vec<String>,
    ) -> Result<bool> {
        let line = record.line;
        if self.has_ended {
            notes.push(format!("line {line}, below the total, is not taken as a row"));
            return Ok(true);
        }
        let name = self.layout.name.and_then(|column| record.text(column));
        let label = match name {
            Some(name) => [name, &record.cells[0].text].into_iter().find(|text| is_total(text)),
            None => record.cells.iter().map(|cell| cell.text.as_str()).find(|text| is_total(text)),
        };
        let (is_last, is_sum) = (self.is_last(record), self.is_sum(value));
        let is_unnamed = name.is_none() && self.all_are_named && self.all.rows > 0;
        let sums_stocks = self.layout.stock.is_some()
            && stock.is_none_or(|stock| self.all.rows > 1 && self.all.stocks == u64::from(stock));
        let is_unlikely = self.all.rows >= CONVINCING_ROWS && value.is_some_and(|v| v.units != 0);
        let stands_out = is_unnamed || sums_stocks || is_unlikely;
        // A payment may happen to equal the sum of those above it, or come from a company named Total.
        let has = |column: Option<usize>| {
            self.layout.book != Book::Other && column.is_some_and(|c| !record.is_blank(c))
        };
        let is_dated =
            has(self.layout.date) && record.label().is_some_and(|cell| !is_total(&cell.text));
        let is_entry = match label {
            Some(_) => is_dated && !is_sum,
            None => is_dated || has(self.layout.customer) || has(self.layout.number),
        };
        let is_total = match (self.choice, label) {
            (None, _) if is_entry => false,
            (Some(TotalRow::None), _) => false,
            (Some(TotalRow::Last), _) => line == self.last_line,
            (Some(TotalRow::Labelled), _) => label.is_some(),
            (None, Some(label)) if !is_sum && !is_last => {
                let cause = format!(
                    "{} is not the sum of the rows above; use ⟨total_row⟩ labelled if it is a total, or ⟨total_row⟩ none if it is a row",
                    quoted(label)
                );
                return Err(Error::new(cause).at_line(line));
            }
            (None, Some(_)) => true,
            (None, None) => is_last && is_sum && name.is_none() && stands_out,
        };
        if is_total {
            let differs = value.is_some() && !is_sum;
            let doubt = if differs { ", though it is not the sum of the rows above" } else { "" };
            notes.push(format!(
                "line {line} is taken as the table's total, not as a row{doubt}; ⟨total_row⟩ none keeps it"
            ));
            self.start_section();
            self.has_ended = is_last;
            return Ok(true);
        }
        let looks_like_total = is_unnamed || name.is_some_and(mentions_total);
        let is_doubtful = match is_last {
            true => is_unnamed || (is_sum && self.all.rows > 1),
            false => looks_like_total && is_sum && self.section.rows > 1,
        };
        if self.choice.is_none() && is_doubtful && !is_entry {
            let remedy = if is_last { "use ⟨total_row⟩ last" } else { "remove it" };
            notes.push(format!("line {line} is taken as a row; if it is a total, {remedy}"));
        }
        self.all_are_named &= name.is_some();
        if let Some((value, stock)) = value.zip(stock) {
            self.all.add(value, stock);
            self.section.add(value, stock);
        }
        Ok(false)
    }
}
