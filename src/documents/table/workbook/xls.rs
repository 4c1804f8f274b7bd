//! An .xls workbook into cells.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{Reader, XlsError, XlsOptions};

use super::biff;
use super::hidden::Concealed;
use super::{Sheet, Workbook, damaged, text_of};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::text::grouped;
use crate::documents::table::grid::{Cell, Grid};

/// calamine holds the whole rectangle of a sheet, empty cells too. This is the largest sheet of the format.
const SPANNED_CELLS: usize = 65_536 * 256;
const _: () = assert!(SPANNED_CELLS >= limits::TABLE_CELLS);

pub(super) struct Xls<'a> {
    reader: calamine::Xls<Cursor<&'a [u8]>>,
    /// Of each sheet.
    hidden_lines: Vec<HashSet<usize>>,
}

impl<'a> Xls<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        let hidden_lines = biff::survey(bytes)?;
        let mut options = XlsOptions::default();
        options.max_cells = SPANNED_CELLS;
        let reader = calamine::Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => Error::new(format!(
                "the sheets of an .xls workbook may span at most {} cells; save it as .xlsx or CSV",
                grouped(SPANNED_CELLS)
            )),
            error => damaged(error),
        })?;
        Ok(Self { reader, hidden_lines })
    }
}

impl Workbook for Xls<'_> {
    fn sheets(&self) -> Vec<Sheet> {
        self.reader.sheets_metadata().iter().map(Sheet::from).collect()
    }

    fn cells(&mut self, sheet: usize) -> Result<Grid> {
        let name = self.reader.sheets_metadata()[sheet].name.clone();
        let range = self.reader.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        grid.has_mac_epoch = self.reader.has_1904_epoch();
        for (row, column, value) in range.used_cells() {
            let (text, is_number) = text_of(value);
            grid.push(
                top as usize + row + 1,
                Cell { column: left as usize + column, text, is_number },
            )?;
        }
        Ok(grid)
    }

    fn concealed(&mut self, sheet: usize, _: &Grid) -> Result<Concealed> {
        let merged = self.reader.merge_cells_by_sheet_id(sheet).map_err(damaged)?;
        Ok(Concealed {
            hidden_lines: self.hidden_lines.get(sheet).cloned().unwrap_or_default(),
            merged,
        })
    }
}
