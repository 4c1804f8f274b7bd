//! The options of `change`, and the reader that they make.

use super::read::{TableOptions, read_amount, read_table};
use super::{Change, Question};
use crate::error::{Error, Result, bail};
use crate::input::{Flow, Source};
use crate::puzzles::{Puzzle, Reader, Record, Records};
use crate::text::read_range;

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The total to reach
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
    target: String,
    /// Accept a total within T of the target, inclusive
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    tolerance: Option<String>,
    /// Take from A to B items
    #[arg(long, value_name = "A-B", value_parser = read_range::<u64>)]
    items: Option<std::ops::RangeInclusive<u64>>,
    /// Keep the selections whose total is nearest the target
    #[arg(long)]
    closest: bool,
    /// Keep the selections with the fewest items
    #[arg(long)]
    fewest: bool,
    /// What makes two selections different
    #[arg(long, value_enum, default_value_t = Distinct::Rows)]
    distinct: Distinct,
    #[command(flatten)]
    table: TableOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Distinct {
    /// Rows of equal value are different rows
    Rows,
    /// Rows of equal value are pooled; --seed draws which of them an answer names
    Values,
}

impl Options {
    pub(super) fn reader(self, seed: Option<u64>) -> Result<TableReader> {
        let amount = |option: &str, text: &str| {
            read_amount(text, &self.table)
                .map_err(|error| Error::new(format!("{option}: {}", error.cause())))
        };
        let tolerance =
            self.tolerance.as_deref().map(|text| amount("--tolerance", text)).transpose()?;
        if tolerance.is_some_and(|tolerance| tolerance.units < 0) {
            bail!("--tolerance is a distance from the target, so it cannot be negative");
        }
        let items = self.items.clone().unwrap_or(1..=u64::MAX);
        if *items.end() == 0 {
            bail!("--items must allow at least one item");
        }
        let question = Question {
            target: amount("--target", &self.target)?,
            tolerance,
            items: *items.start().max(&1)..=*items.end(),
            is_closest: self.closest,
            is_fewest: self.fewest,
            pools_equal_values: self.distinct == Distinct::Values,
            seed,
        };
        Ok(TableReader { question, table: self.table })
    }
}

#[derive(Clone)]
pub(super) struct TableReader {
    question: Question,
    table: TableOptions,
}

impl Reader for TableReader {
    fn is_literal(&self, _: &str) -> bool {
        false
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(Box::new(WholeTable { reader: self.clone(), source, bytes: Vec::new() }))
    }
}

/// A table is one puzzle, and its last line can settle how its first is read.
struct WholeTable {
    reader: TableReader,
    source: Source,
    bytes: Vec<u8>,
}

impl WholeTable {
    fn puzzle(&self) -> Result<Box<dyn Puzzle>> {
        let table = read_table(&self.bytes, self.source.encoding, &self.reader.table)?;
        let change = Change::new(table.rows, self.reader.question.clone())?;
        Ok(Box::new(Change { warnings: table.notes, ..change }))
    }
}

impl Records for WholeTable {
    fn poll(&mut self, emit: &mut dyn FnMut(Record)) -> Result<Flow> {
        let flow = self.source.gather(&mut self.bytes)?;
        if flow == Flow::End {
            emit(Record { line: None, puzzle: self.puzzle() });
        }
        Ok(flow)
    }

    fn bytes_read(&self) -> u64 {
        self.source.bytes_read
    }
}
