//! What a table's columns hold, and how options and messages refer to them.

use std::collections::BTreeMap;

use super::amount::is_amount;
use super::grid::Record;
use super::roles::{Role, has_role, role};
use super::words::{
    is_closing_balance, is_error, is_loosely_named, is_named, is_total, mentions_total,
};
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;

pub(super) struct Columns<'a> {
    pub(super) header: Option<&'a Record>,
    pub(super) body: &'a [Record],
    /// The records that hold an amount and do not look like totals.
    pub(super) rows: Vec<&'a Record>,
    /// Those that hold an amount, and those that hold only other text.
    pub(super) numeric: Vec<usize>,
    pub(super) textual: Vec<usize>,
}

impl<'a> Columns<'a> {
    pub(super) fn new(header: Option<&'a Record>, body: &'a [Record]) -> Self {
        let is_summary = |label| mentions_total(label) || is_closing_balance(label);
        let (summaries, mut rows): (Vec<&Record>, Vec<&Record>) = body
            .iter()
            .filter(|record| record.has_amount())
            .partition(|record| record.label().is_some_and(|label| is_summary(&label.text)));
        if rows.is_empty() {
            rows.clone_from(&summaries);
        }
        let mut has_amount = BTreeMap::new();
        let cells = rows.iter().flat_map(|record| &record.cells);
        for cell in cells.filter(|cell| !is_total(&cell.text) && !is_error(&cell.text)) {
            let seen = has_amount.entry(cell.column).or_insert(false);
            *seen = *seen || is_amount(&cell.text);
        }
        let (numeric, textual) = has_amount.keys().partition(|column| has_amount[column]);
        Self { header, body, rows, numeric, textual }
    }

    pub(super) fn is_numeric(&self, column: usize) -> bool {
        self.numeric.binary_search(&column).is_ok()
    }

    pub(super) fn has_role(&self, column: usize, role: Role) -> bool {
        self.header.and_then(|header| header.text(column)).is_some_and(|text| has_role(text, role))
    }

    pub(super) fn headed(&self, role: Role) -> Vec<usize> {
        let cells = self.header.iter().flat_map(|header| &header.cells);
        cells.filter(|cell| has_role(&cell.text, role)).map(|cell| cell.column).collect()
    }

    /// The filled cells of a column, in the rows.
    pub(super) fn texts(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().filter_map(move |record| record.text(column))
    }

    pub(super) fn chosen(&self, choice: &Option<String>, option: &str) -> Result<Option<usize>> {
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
            _ if choice == "none" && !matches!(option, "⟨value_column⟩" | "⟨debit_column⟩") => {
                Ok(None)
            }
            _ => Err(Error::new(format!(
                "there is no column {}; give {option} a header of this table, or a number from 1 to {width}",
                quoted(choice)
            ))),
        }
    }

    pub(super) fn only(
        &self,
        columns: &[usize],
        content: &str,
        option: &str,
    ) -> Result<Option<usize>> {
        if let [first, second, ..] = *columns {
            let (first, second) = (self.describe(first), self.describe(second));
            bail!("{first} and {second} could both be the {content}; choose with {option}");
        }
        Ok(columns.first().copied())
    }

    pub(super) fn role(&self, column: usize) -> Option<Role> {
        role(self.header?.text(column)?)
    }

    pub(super) fn describe(&self, column: usize) -> String {
        match self.header.or(self.body.first()).and_then(|record| record.text(column)) {
            Some(text) => format!("column {} ({})", column + 1, quoted(text)),
            None => format!("column {}", column + 1),
        }
    }
}
