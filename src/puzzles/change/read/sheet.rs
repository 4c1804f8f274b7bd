//! An .xlsx workbook into cells.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;

use super::grid::{Cell, Grid, Record};
use super::options::TableOptions;
use super::words::is_named;
use crate::error::{Error, Result, bail};
use crate::limits;
use crate::text::{printable, quoted};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], options: &TableOptions, notes: &mut Vec<String>) -> Result<Grid> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    if let Some(chosen) = &options.sheet {
        let numbered = || sheets.get(chosen.parse::<usize>().ok()?.checked_sub(1)?);
        return match sheets.iter().find(|sheet| is_named(&sheet.name, chosen)).or_else(numbered) {
            Some(sheet) => cells(&mut workbook, &sheet.name),
            None => bail!(
                "there is no sheet {}; the sheets are {}",
                quoted(chosen),
                sheets.iter().map(|sheet| quoted(&sheet.name)).join(", ")
            ),
        };
    }
    let mut found: Option<(&str, Grid)> = None;
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if sheet.visible != SheetVisible::Visible {
            notes.push(format!("the hidden sheet {} is left out", quoted(&sheet.name)));
            continue;
        }
        let grid = cells(&mut workbook, &sheet.name)?;
        if grid.records.iter().any(Record::has_amount)
            && let Some((first, _)) = found.replace((&sheet.name, grid))
        {
            let (first, second) = (quoted(first), quoted(&sheet.name));
            bail!("the sheets {first} and {second} both hold numbers; choose one with --sheet");
        }
    }
    Ok(found.map(|(_, grid)| grid).unwrap_or_default())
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

fn damaged(cause: impl Display) -> Error {
    let cause = printable(&cause.to_string());
    Error::new(format!("this is not a readable workbook ({cause}); save it as .xlsx or CSV"))
}
