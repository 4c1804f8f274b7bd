//! A file as puzzles. It is one table, unless it states its own targets.

use super::options::ReadOptions;
use super::reading::OtherReading;
use super::{Change, Row};
use crate::base::error::{Error, Result};
use crate::base::input::{Decoding, Flow, Source, refuse_colour};
use crate::base::limits;
use crate::base::text::{grouped, quoted, to_ascii_forms};
use crate::documents::table::{Mark, is_workbook, read_amount, read_table};
use crate::kit::family::reader::unwrap_json;
use crate::kit::family::{Reader, Record, Records};

/// Starts a table that has a target of its own.
pub(super) const TARGET_COMMENT: &str = "# target:";

/// Follows a stated target, where only the selections with the fewest items count.
pub(super) const FEWEST_COMMENT: &str = " # ask: fewest";

#[derive(Clone)]
pub(super) struct TableReader {
    pub(super) options: ReadOptions,
    pub(super) seed: Option<u64>,
}

impl Reader for TableReader {
    fn is_literal(&self, argument: &str) -> bool {
        split_one_line(&to_ascii_forms(argument)).is_some()
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(Box::new(WholeFile { reader: self.clone(), source, bytes: Vec::new() }))
    }
}

/// The values and the target of `12.50 3*7.75 = 20.25`.
fn split_one_line(line: &str) -> Option<(&str, &str)> {
    let line = line.split('#').next()?;
    line.split_once('=').filter(|(values, _)| {
        !values.trim().is_empty() && line.chars().all(|c| "0123456789.-*= ".contains(c))
    })
}

impl TableReader {
    fn table(
        &self,
        bytes: &[u8],
        decoding: &Decoding,
        target: Option<&str>,
        lines_before: usize,
    ) -> Result<Change> {
        let mut table = read_table(bytes, decoding, &self.options.table)
            .map_err(|error| error.after_lines(lines_before))?;
        table.rows.iter_mut().for_each(|row| row.line += lines_before);
        let bare = target.and_then(|target| target.strip_suffix(FEWEST_COMMENT));
        let read = |text: &str| table.read_amount(text, &self.options.table);
        let mut question = self.options.question(bare.or(target), self.seed, read)?;
        question.is_fewest |= bare.is_some();
        let other_reading = table.ambiguity.take().and_then(|ambiguity| {
            let mut other = self.clone();
            other.options.table.decimal = Some(Mark::Comma);
            let change = other.table(bytes, decoding, target, lines_before).ok()?;
            Some(Box::new(OtherReading { change, question: ambiguity.after_lines(lines_before) }))
        });
        Ok(Change {
            other_reading,
            warnings: table.notes,
            context: table.context,
            ..Change::new(table.rows, question)?
        })
    }

    fn one_line(&self, line: usize, text: &str) -> Result<Change> {
        refuse_colour(text).map_err(Error::without_line)?;
        let text = unwrap_json(text)?;
        let text = to_ascii_forms(&text);
        let expected = || {
            Error::new(format!("{} is not a puzzle such as `12.50 3*7.75 = 20.25`", quoted(&text)))
        };
        let (values, target) = split_one_line(&text).ok_or_else(expected)?;
        let amount = |text: &str| read_amount(text.trim(), &self.options.table);
        let row = |entry: &str| {
            let (stock, value) = entry.split_once('*').unwrap_or(("1", entry));
            let stock =
                stock.parse().ok().filter(|&stock| stock <= limits::STOCK).ok_or_else(|| {
                    let (entry, most) = (quoted(entry), grouped(limits::STOCK));
                    Error::new(format!(
                        "the stock in {entry} is not a whole number from 0 to {most}"
                    ))
                })?;
            Ok(Row { name: None, value: amount(value)?, stock, line })
        };
        if values.split_whitespace().count() > limits::TABLE_ROWS {
            return Err(Error::new(format!(
                "this puzzle has more values than the limit of {}",
                grouped(limits::TABLE_ROWS)
            )));
        }
        let rows = values.split_whitespace().map(row).collect::<Result<_>>()?;
        let mut question = self.options.question(Some(target), self.seed, amount)?;
        question.is_fewest |= text.contains(FEWEST_COMMENT);
        Change::new(rows, question)
    }

    /// Puzzles that state their own targets, each a table after a target comment, or one line.
    fn stated(&self, text: &str, emit: &mut dyn FnMut(Record)) {
        let mut emit = |line, change: Result<Change>| {
            let puzzle = change.and_then(Change::into_puzzle).map_err(|error| error.at_line(line));
            emit(Record::new(Some(line), puzzle));
        };
        let mut lines = text.lines().enumerate().peekable();
        while let Some((index, line)) = lines.next() {
            if let Some(target) = line.strip_prefix(TARGET_COMMENT) {
                let body = std::iter::from_fn(|| {
                    lines.next_if(|(_, line)| !line.starts_with(TARGET_COMMENT))
                });
                let body: String = body.flat_map(|(_, line)| [line, "\n"]).collect();
                emit(
                    index + 1,
                    self.table(
                        body.as_bytes(),
                        &Decoding::default(),
                        Some(target.trim()),
                        index + 1,
                    ),
                );
            } else if !is_filler(line) {
                emit(index + 1, self.one_line(index + 1, line));
            }
        }
    }
}

fn is_filler(line: &str) -> bool {
    line.trim().is_empty() || (line.starts_with('#') && !line.starts_with(TARGET_COMMENT))
}

/// A table's last line can settle how its first is read, so the file is read whole.
struct WholeFile {
    reader: TableReader,
    source: Source,
    bytes: Vec<u8>,
}

impl Records for WholeFile {
    fn poll(&mut self, emit: &mut dyn FnMut(Record)) -> Result<Flow> {
        let flow = self.source.gather(&mut self.bytes)?;
        if flow != Flow::End {
            return Ok(flow);
        }
        // The table reader will name what cannot be decoded.
        let text = match is_workbook(&self.bytes) {
            true => String::new(),
            false => self.source.decoding.decode(&self.bytes).unwrap_or_default(),
        };
        let states_target = |line: &str| {
            line.starts_with(TARGET_COMMENT)
                || line.starts_with("{\"")
                || split_one_line(&to_ascii_forms(line)).is_some()
        };
        if text.lines().find(|line| !is_filler(line)).is_some_and(states_target) {
            self.reader.stated(&text, emit);
        } else {
            // A name may hold anything, so colour is blamed only for a table that cannot be read.
            let change = self
                .reader
                .table(&self.bytes, &self.source.decoding, None, 0)
                .map_err(|error| refuse_colour(&text).err().unwrap_or(error))?;
            emit(Record::new(None, Ok(change.into_puzzle()?)));
        }
        Ok(flow)
    }

    fn bytes_read(&self) -> u64 {
        self.source.bytes_read
    }
}
