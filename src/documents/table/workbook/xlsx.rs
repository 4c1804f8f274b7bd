//! An .xlsx workbook into cells.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader};
use quick_xml::events::BytesStart;

use super::archive::{Archive, attribute, elements};
use super::hidden::Concealed;
use super::{Sheet, Workbook, damaged, text_of};
use crate::base::error::Result;
use crate::base::limits;
use crate::documents::table::grid::{Cell, Grid};
use crate::documents::table::words::UNCALCULATED;

pub(super) struct Xlsx<'a> {
    reader: calamine::Xlsx<Cursor<&'a [u8]>>,
    /// For what calamine does not tell: hidden rows, and whether formulas were calculated.
    archive: Archive<'a>,
    workbook_part: String,
    /// Programs that cannot calculate save 0 as each formula's result, and ask for this.
    awaits_calculation: bool,
}

impl<'a> Xlsx<'a> {
    pub(super) fn open(bytes: &'a [u8], mut archive: Archive<'a>) -> Result<Self> {
        let reader = calamine::Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let workbook_part = linked_part(&mut archive, "", |link| {
            attribute(link, "Type").is_some_and(|kind| kind.ends_with("/officeDocument"))
        })?;
        let mut awaits_calculation = false;
        elements(&mut archive, &workbook_part, "calcPr", &mut |settings| {
            awaits_calculation = is_set(settings, "fullCalcOnLoad");
        })?;
        Ok(Self { reader, archive, workbook_part, awaits_calculation })
    }

    /// The cells with a format such as `#,##0.00 EUR`, whose letters make calamine take them for dates.
    fn lettered_amounts(&mut self, sheet: &str) -> Result<HashSet<(u32, u32)>> {
        let mut reader = self.reader.worksheet_cells_reader(sheet).map_err(damaged)?;
        let is_lettered = |style: &calamine::Style| {
            let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
            (code.contains('#') || code.contains("0.0") || code.starts_with('0'))
                && code.contains(char::is_alphabetic)
        };
        let styles: Vec<bool> = reader.styles().iter().map(is_lettered).collect();
        let (mut cells, has_any) = (HashSet::new(), styles.contains(&true));
        while has_any && let Some((row, column, style)) = reader.next_style_id().map_err(damaged)? {
            cells.extend(
                (styles[style] && cells.len() < limits::TABLE_CELLS).then_some((row, column)),
            );
        }
        Ok(cells)
    }

    fn sheet_part(&mut self, sheet: usize) -> Result<String> {
        let (archive, workbook, mut ids) = (&mut self.archive, &self.workbook_part, Vec::new());
        elements(archive, workbook, "sheet", &mut |sheet| ids.push(attribute(sheet, "id")))?;
        linked_part(archive, workbook, |link| ids.get(sheet) == Some(&attribute(link, "Id")))
    }
}

impl Workbook for Xlsx<'_> {
    fn sheets(&self) -> Vec<Sheet> {
        self.reader.sheets_metadata().iter().map(Sheet::from).collect()
    }

    /// Streams the cells, so that one far-away cell costs no more than a near one.
    fn cells(&mut self, sheet: usize) -> Result<Grid> {
        let name = self.reader.sheets_metadata()[sheet].name.clone();
        let (mut grid, amounts) = (Grid::default(), self.lettered_amounts(&name)?);
        grid.has_mac_epoch = self.reader.has_1904_epoch();
        let mut reader = self.reader.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let is_placeholder = match cell.value {
                DataRef::Empty => true,
                DataRef::Int(0) | DataRef::Float(0.0) => self.awaits_calculation,
                _ => false,
            };
            let (text, is_number) = match (cell.formula, cell.value) {
                (Some(_), _) if is_placeholder => (UNCALCULATED.to_owned(), false),
                (_, DataRef::DateTime(number)) if amounts.contains(&cell.pos) => {
                    text_of(&Data::Float(number.as_f64()))
                }
                (_, value) => text_of(&Data::from(value)),
            };
            let (row, column) = cell.pos;
            grid.push(row as usize + 1, Cell { column: column as usize, text, is_number })?;
        }
        Ok(grid)
    }

    fn concealed(&mut self, sheet: usize, grid: &Grid) -> Result<Concealed> {
        let part = self.sheet_part(sheet)?;
        let (mut hidden_lines, mut line) = (HashSet::new(), 0usize);
        elements(&mut self.archive, &part, "row", &mut |row| {
            line =
                attribute(row, "r").and_then(|r| r.parse().ok()).unwrap_or(line.saturating_add(1));
            if is_set(row, "hidden")
                && grid.records.binary_search_by_key(&line, |record| record.line).is_ok()
            {
                hidden_lines.insert(line);
            }
        })?;
        let merged = self.reader.merge_cells_by_sheet_id(sheet).map_err(damaged)?;
        Ok(Concealed { hidden_lines, merged })
    }
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    attribute(tag, name).is_some_and(|truth| truth == "1" || truth == "true")
}

/// The part that one of `part`'s relationships leads to.
fn linked_part(
    archive: &mut Archive,
    part: &str,
    is_wanted: impl Fn(&BytesStart) -> bool,
) -> Result<String> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let mut target = None;
    elements(archive, &format!("{folder}_rels/{name}.rels"), "Relationship", &mut |link| {
        if is_wanted(link) {
            target = attribute(link, "Target");
        }
    })?;
    let target = target.ok_or_else(|| damaged("a link between its parts is missing"))?;
    Ok(target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from))
}
