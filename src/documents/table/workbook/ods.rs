//! An .ods workbook into cells.
//!
//! The format says how often a row or a cell repeats. calamine writes every repetition out before
//! any limit applies, and does not tell hidden rows or covered cells, so the XML is read here.

use std::collections::HashSet;

use calamine::Dimensions;

use super::archive::Archive;
use super::hidden::Concealed;
use super::ods_content::{self, Row, Table};
use super::{Sheet, Workbook};
use crate::base::error::Result;
use crate::base::limits;
use crate::documents::table::grid::{Cell, Grid, SPARE_ROWS, too_many};

pub(super) const CONTENT: &str = "content.xml";

pub(super) struct Ods {
    tables: Vec<Table>,
    /// Written out so far, over all sheets.
    cells: usize,
    bytes: usize,
}

impl Ods {
    pub(super) fn open(archive: &mut Archive) -> Result<Self> {
        Ok(Self { tables: ods_content::read(archive)?, cells: 0, bytes: 0 })
    }

    /// Refuses a sheet that is past the limits, before any of it is written out.
    fn check_size(&mut self, sheet: usize) -> Result<()> {
        let mut rows = 0usize;
        for row in &self.tables[sheet].rows {
            rows = rows.saturating_add(row.lines.len());
            for cell in &row.cells {
                let copies = cell.columns.len().saturating_mul(row.lines.len());
                self.cells = self.cells.saturating_add(copies);
                self.bytes = self.bytes.saturating_add(copies.saturating_mul(cell.text.len()));
            }
            let columns = row.cells.last().map_or(0, |cell| cell.columns.end);
            let sizes = [
                (rows.saturating_sub(SPARE_ROWS), limits::TABLE_ROWS, "rows"),
                (columns, limits::TABLE_COLUMNS, "columns"),
                (self.cells, limits::TABLE_CELLS, "cells"),
                (self.bytes, limits::FILE_BYTES, "bytes of text"),
            ];
            if let Some((_, limit, things)) = sizes.into_iter().find(|size| size.0 > size.1) {
                return Err(too_many(limit, things, row.lines.start));
            }
        }
        Ok(())
    }
}

impl Workbook for Ods {
    fn sheets(&self) -> Vec<Sheet> {
        self.tables.iter().map(|table| table.sheet.clone()).collect()
    }

    fn cells(&mut self, sheet: usize) -> Result<Grid> {
        self.check_size(sheet)?;
        let mut grid = Grid::default();
        for row in &self.tables[sheet].rows {
            for (line, cell) in itertools::iproduct!(row.lines.clone(), &row.cells) {
                for column in cell.columns.clone() {
                    grid.push(
                        line,
                        Cell { column, text: cell.text.clone(), is_number: cell.is_number },
                    )?;
                }
            }
        }
        Ok(grid)
    }

    fn concealed(&mut self, sheet: usize, _: &Grid) -> Result<Concealed> {
        let Table { rows, merged, .. } = &mut self.tables[sheet];
        let hidden = rows.iter().filter(|row| row.is_hidden);
        let hidden_lines: HashSet<usize> = hidden.flat_map(|row: &Row| row.lines.clone()).collect();
        let merged: Vec<Dimensions> = std::mem::take(merged);
        Ok(Concealed { hidden_lines, merged })
    }
}
