//! The cells of a table, whatever file they came from. Empty cells and rows are not stored.

use super::amount::{Amount, is_amount};
use super::options::{Delimiter, Mark};
use crate::base::budget::checkpoint;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::text::grouped;

/// Room for titles, headers and totals beside the rows themselves.
pub(super) const SPARE_ROWS: usize = 1000;

pub(super) struct Cell {
    /// From 0.
    pub(super) column: usize,
    pub(super) text: String,
    /// A spreadsheet's number, whose text has a decimal point whatever the options say.
    pub(super) is_number: bool,
}

pub(super) struct Record {
    pub(super) line: usize,
    /// The number of fields, empty ones included.
    pub(super) width: usize,
    pub(super) cells: Vec<Cell>,
    /// The columns in which a merged cell from a row above covers this row.
    pub(super) covered: Vec<usize>,
}

impl Record {
    pub(super) fn cell(&self, column: usize) -> Option<&Cell> {
        let index = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(&self.cells[index])
    }

    pub(super) fn text(&self, column: usize) -> Option<&str> {
        self.cell(column).map(|cell| cell.text.as_str())
    }

    /// The first cell that is not an amount.
    pub(super) fn label(&self) -> Option<&Cell> {
        self.cells.iter().find(|cell| !is_amount(&cell.text))
    }

    /// Whether a cell is empty, or holds only the dashes that stand for nothing.
    pub(super) fn is_blank(&self, column: usize) -> bool {
        self.text(column).is_none_or(|text| text.chars().all(|c| "-–— \t".contains(c)))
    }

    /// A cell's number, near enough to tell how columns relate. No value is taken from it.
    pub(super) fn estimate(&self, column: usize) -> Option<f64> {
        let amount = Amount::read(self.text(column)?).ok()?;
        amount.float(amount.proven_mark().unwrap_or(Mark::Point))
    }

    pub(super) fn has_amount(&self) -> bool {
        self.cells.iter().any(|cell| is_amount(&cell.text))
    }

    pub(super) fn has_amount_in(&self, column: usize) -> bool {
        self.text(column).is_some_and(is_amount)
    }
}

#[derive(Default)]
pub(super) struct Grid {
    pub(super) records: Vec<Record>,
    /// A sheet has none.
    pub(super) delimiter: Option<Delimiter>,
    /// Whether it is of a workbook that counts days from 1904.
    pub(super) has_mac_epoch: bool,
    cells: usize,
    bytes: usize,
}

impl Grid {
    pub(super) fn delimited_by(delimiter: Delimiter) -> Self {
        Self { delimiter: Some(delimiter), ..Self::default() }
    }

    /// Adds a cell, in reading order.
    pub(super) fn push(&mut self, line: usize, cell: Cell) -> Result<()> {
        let width = cell.column + 1;
        if cell.text.trim().is_empty() {
            return Ok(());
        }
        checkpoint(1);
        self.cells += 1;
        self.bytes += cell.text.len();
        match self.records.last_mut() {
            Some(last) if (last.line, last.width) >= (line, width) => {
                return Err(Error::new("the cells are out of order; save it again").at_line(line));
            }
            Some(last) if last.line == line => {
                last.width = width;
                last.cells.push(cell);
            }
            _ => self.records.push(Record { line, width, cells: vec![cell], covered: Vec::new() }),
        }
        if self.records.len() > limits::TABLE_ROWS + SPARE_ROWS {
            Err(too_many(limits::TABLE_ROWS, "rows", line))
        } else if self.cells > limits::TABLE_CELLS {
            Err(too_many(limits::TABLE_CELLS, "cells", line))
        } else if self.bytes > limits::FILE_BYTES {
            Err(too_many(limits::FILE_BYTES, "bytes of text", line))
        } else {
            Ok(())
        }
    }
}

pub(super) fn too_many(limit: usize, things: &str, line: usize) -> Error {
    Error::new(format!("a table may have at most {} {things}", grouped(limit))).at_line(line)
}
