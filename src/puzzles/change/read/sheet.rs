//! An .xlsx workbook into cells.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;

use super::contain::contain;
use super::grid::{Cell, Grid, Record};
use super::hidden;
use super::options::TableOptions;
use super::words::is_named;
use crate::error::{Error, Result, bail};
use crate::limits;
use crate::text::{printable, quoted};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], options: &TableOptions, notes: &mut Vec<String>) -> Result<Grid> {
    check_unpacked_size(bytes)?;
    let sheet = contain(|| {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        match &options.sheet {
            Some(chosen) => chosen_sheet(&mut workbook, chosen).map(Some),
            None => only_sheet_with_numbers(&mut workbook, notes),
        }
    });
    let Some((index, mut grid)) = sheet.ok_or_else(|| damaged("its contents are damaged"))?? else {
        return Ok(Grid::default());
    };
    hidden::settle(&mut grid, bytes, index, options.hidden_rows)?;
    Ok(grid)
}

/// Its index and its cells.
fn chosen_sheet(workbook: &mut Workbook, chosen: &str) -> Result<(usize, Grid)> {
    let names = workbook.sheet_names();
    let numbered = || chosen.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < names.len());
    match names.iter().position(|name| is_named(name, chosen)).or_else(numbered) {
        Some(index) => Ok((index, cells(workbook, &names[index])?)),
        None => bail!(
            "there is no sheet {}; the sheets are {}",
            quoted(chosen),
            names.iter().map(|name| quoted(name)).join(", ")
        ),
    }
}

fn only_sheet_with_numbers(
    workbook: &mut Workbook,
    notes: &mut Vec<String>,
) -> Result<Option<(usize, Grid)>> {
    let (sheets, mut found) = (workbook.sheets_metadata().to_vec(), None);
    for (index, sheet) in sheets.iter().enumerate().filter(|(_, s)| s.typ == SheetType::WorkSheet) {
        if sheet.visible != SheetVisible::Visible {
            notes.push(format!("the hidden sheet {} is left out", quoted(&sheet.name)));
            continue;
        }
        let grid = cells(workbook, &sheet.name)?;
        if grid.records.iter().any(Record::has_amount)
            && let Some((first, _)) = found.replace((index, grid))
        {
            let (first, second) = (quoted(&sheets[first].name), quoted(&sheet.name));
            bail!("the sheets {first} and {second} both hold numbers; choose one with --sheet");
        }
    }
    Ok(found)
}

/// Unpacks into nothing, because the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = limits::FILE_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            declared if declared > room => declared,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        if size > room {
            bail!("a workbook may unpack to at most {} MiB", limits::FILE_BYTES >> 20);
        }
        room -= size;
    }
    Ok(())
}

/// Streams the cells, so that one far-away cell costs no more than a near one.
fn cells(workbook: &mut Workbook, sheet: &str) -> Result<Grid> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut grid = Grid::default();
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let (text, is_number) = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::Int(number) => (number.to_string(), true),
            DataRef::Float(number) => (as_shown(*number), true),
            DataRef::SharedString(text) => ((*text).to_owned(), false),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                (text.clone(), false)
            }
            DataRef::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                (format!("{year}-{month:02}-{day:02}"), false)
            }
            DataRef::Bool(truth) => (truth.to_string().to_uppercase(), false),
            DataRef::Error(error) => (error.to_string(), false),
        };
        let (row, column) = cell.get_position();
        grid.push(row as usize + 1, Cell { column: column as usize, text, is_number })?;
    }
    Ok(grid)
}

/// Spreadsheets keep 15 significant digits; the rest is the noise of binary arithmetic.
fn as_shown(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

pub(super) fn damaged(cause: impl Display) -> Error {
    let cause = printable(&cause.to_string());
    Error::new(format!("this is not a readable workbook ({cause}); save it as .xlsx or CSV"))
}
