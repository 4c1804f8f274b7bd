//! Reports that group their rows under headings, with a total for each group.

use std::collections::HashSet;

use super::amount::is_amount;
use super::grid::Record;
use super::layout::Layout;
use super::words::{is_total, mentions_total, totalled, words_of};

pub(super) struct Groups<'a> {
    layout: &'a Layout<'a>,
    /// The groups that some record is the total of.
    totalled: HashSet<String>,
    /// The columns that records with a value fill, totals aside.
    filled: HashSet<usize>,
    last_value_line: usize,
    /// The lines of headings that also hold their group's total.
    summing_headings: HashSet<usize>,
    /// The headings whose totals are still to come.
    open: HashSet<String>,
    heading: Option<&'a str>,
    last_row: Option<&'a Record>,
}

impl<'a> Groups<'a> {
    pub(super) fn new(layout: &'a Layout, records: &[&Record]) -> Self {
        let (mut totals, mut filled, mut last_value_line) = (HashSet::new(), HashSet::new(), 0);
        if records.iter().any(|record| is_only_text(record, layout)) {
            for record in records.iter().filter(|record| layout.has_value(record)) {
                let label = record.label().map_or("", |label| &label.text);
                totals.extend(totalled(label));
                if !mentions_total(label) {
                    filled.extend(record.cells.iter().map(|cell| cell.column));
                }
                last_value_line = record.line;
            }
        }
        let (open, heading, last_row) = Default::default();
        let summing_headings = (0..records.len())
            .filter(|&at| sums_rows_below(records[at], &records[at + 1..], layout))
            .map(|at| records[at].line)
            .collect();
        Self {
            layout,
            totalled: totals,
            filled,
            last_value_line,
            summing_headings,
            open,
            heading,
            last_row,
        }
    }

    /// Whether the next record is a heading, rather than a row that lacks its value. If so, its group starts.
    pub(super) fn open(&mut self, record: &'a Record) -> bool {
        if self.summing_headings.contains(&record.line) {
            return true;
        }
        if !is_only_text(record, self.layout) || record.line > self.last_value_line {
            return false;
        }
        let cell = &record.cells[0];
        let words = words_of(&cell.text);
        let is_among_dates =
            self.layout.date == Some(cell.column) && !cell.text.contains(char::is_numeric);
        let stands_out =
            self.totalled.contains(&words) || is_among_dates || self.layout.is_remark(record);
        let is_heading =
            !self.filled.contains(&cell.column) || (record.cells.len() == 1 && stands_out);
        if is_heading {
            self.open.insert(words);
            self.heading = Some(&cell.text);
        }
        is_heading
    }

    /// Whether the next record is the total of a group. If so, that group ends.
    /// A bare `Total` is left to the rules for a table's totals.
    pub(super) fn close(&mut self, record: &Record, is_sum: bool, is_last: bool) -> bool {
        let Some(last_row) = self.last_row else { return false };
        let texts =
            |record: &Record| record.cells.iter().filter(|cell| !is_amount(&cell.text)).count();
        let is_group_total = match record.label() {
            None => is_sum && !is_last && (self.heading.is_some() || texts(last_row) > 1),
            Some(label) if is_total(&label.text) => false,
            Some(label) => {
                let group = totalled(&label.text);
                let above = last_row.text(label.column);
                // `Total Energies` is a customer if it has a date and a number like other rows.
                let is_bare = || texts(record) == 1 && (above.is_none() || texts(last_row) > 1);
                let is_of_rows_above = group.as_ref().is_some_and(|group| {
                    self.open.contains(group)
                        || ((is_sum || is_bare()) && above.is_some_and(|a| words_of(a) == *group))
                });
                let is_convincing = || is_sum || (is_last && texts(last_row) > 2);
                is_of_rows_above
                    || ((group.is_some() || mentions_total(&label.text))
                        && is_bare()
                        && is_convincing())
            }
        };
        if is_group_total {
            self.heading = None;
        }
        is_group_total
    }

    /// Takes account of a record that has become a row.
    pub(super) fn keep(&mut self, record: &'a Record) {
        self.last_row = Some(record);
    }

    pub(super) fn last_row(&self) -> Option<&'a Record> {
        self.last_row
    }

    pub(super) fn heading(&self) -> Option<&'a str> {
        self.heading
    }
}

fn is_only_text(record: &Record, layout: &Layout) -> bool {
    layout.is_blank(record) && !record.has_amount() && !record.covered.contains(&layout.value)
}

/// The 2 of a record whose only text is `Acme (2)`, as Odoo heads a group of two rows.
fn announced_rows(record: &Record) -> Option<usize> {
    let (first, rest) = record.cells.split_first()?;
    let count = first.text.strip_suffix(')')?.rsplit_once(" (")?.1.parse().ok()?;
    rest.iter().all(|cell| is_amount(&cell.text)).then_some(count)
}

fn sums_rows_below(record: &Record, below: &[&Record], layout: &Layout) -> bool {
    /// Bounds the search past the headings of inner groups.
    const DEEPEST: usize = 4;
    let Some((count, total)) = announced_rows(record).zip(record.estimate(layout.value)) else {
        return false;
    };
    let near = below.iter().take(count.saturating_mul(DEEPEST));
    let rows = near.filter(|row| announced_rows(row).is_none()).take(count);
    let fuller = rows.take_while(|row| row.cells.len() > record.cells.len());
    let values: Vec<f64> = fuller.filter_map(|row| row.estimate(layout.value)).collect();
    count > 0 && values.len() == count && (values.iter().sum::<f64>() - total).abs() < 0.005
}
