//! Choosing the sheet of a workbook, whatever its format.

mod archive;
mod biff;
mod hidden;
mod ods;
mod ods_content;
mod panics;
mod write;
mod xls;
mod xlsx;

use std::fmt::Display;

use calamine::{Data, SheetType, SheetVisible};
use itertools::Itertools;

use super::XLS_SIGNATURE;
use super::grid::{Grid, Record};
use super::options::TableOptions;
use super::words::{UNCALCULATED, is_named};
use crate::base::error::{Error, Result, bail};
use crate::base::text::{printable, quoted};
use hidden::Concealed;
use panics::catch_quietly;
pub(crate) use panics::is_catching_panics;
pub(crate) use write::to_xlsx;

/// Sheets are numbered from 0.
trait Workbook {
    fn sheets(&self) -> Vec<Sheet>;

    fn cells(&mut self, sheet: usize) -> Result<Grid>;

    /// What the sheet does not show of `grid`, which holds its cells.
    fn concealed(&mut self, sheet: usize, grid: &Grid) -> Result<Concealed>;
}

#[derive(Clone, Default)]
struct Sheet {
    name: String,
    is_hidden: bool,
    /// A chart or a macro, say.
    has_no_cells: bool,
}

impl From<&calamine::Sheet> for Sheet {
    fn from(sheet: &calamine::Sheet) -> Self {
        Self {
            name: sheet.name.clone(),
            is_hidden: sheet.visible != SheetVisible::Visible,
            has_no_cells: sheet.typ != SheetType::WorkSheet,
        }
    }
}

pub(super) fn read(bytes: &[u8], options: &TableOptions, notes: &mut Vec<String>) -> Result<Grid> {
    let grid = catch_quietly(|| {
        let mut workbook = open(bytes)?;
        let sheet = match &options.sheet {
            Some(chosen) => Some(chosen_sheet(&mut *workbook, chosen)?),
            None => only_sheet_with_numbers(&mut *workbook, notes)?,
        };
        let Some((index, mut grid)) = sheet else { return Ok(Grid::default()) };
        let concealed = workbook.concealed(index, &grid)?;
        hidden::settle(&mut grid, &concealed, options.hidden_rows, notes)?;
        Ok(grid)
    });
    grid.ok_or_else(|| damaged("its contents are damaged"))?
}

fn open(bytes: &[u8]) -> Result<Box<dyn Workbook + '_>> {
    if bytes.starts_with(XLS_SIGNATURE) {
        return Ok(Box::new(xls::Xls::open(bytes)?));
    }
    let mut archive = archive::open(bytes)?;
    if archive.index_for_name(ods::CONTENT).is_some() {
        Ok(Box::new(ods::Ods::open(&mut archive)?))
    } else {
        Ok(Box::new(xlsx::Xlsx::open(bytes, archive)?))
    }
}

/// Its index and its cells.
fn chosen_sheet(workbook: &mut dyn Workbook, chosen: &str) -> Result<(usize, Grid)> {
    let names = workbook.sheets().into_iter().map(|sheet| sheet.name).collect_vec();
    let numbered = || chosen.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < names.len());
    match names.iter().position(|name| is_named(name, chosen)).or_else(numbered) {
        Some(index) => Ok((index, workbook.cells(index)?)),
        None => bail!(
            "there is no sheet {}; the sheets are {}",
            quoted(chosen),
            names.iter().map(|name| quoted(name)).join(", ")
        ),
    }
}

fn only_sheet_with_numbers(
    workbook: &mut dyn Workbook,
    notes: &mut Vec<String>,
) -> Result<Option<(usize, Grid)>> {
    let (sheets, mut found) = (workbook.sheets(), None);
    let has_number = |r: &Record| r.has_amount() || r.cells.iter().any(|c| c.text == UNCALCULATED);
    for (index, sheet) in sheets.iter().enumerate().filter(|(_, s)| !s.has_no_cells) {
        if sheet.is_hidden {
            notes.push(format!("the hidden sheet {} is left out", quoted(&sheet.name)));
            continue;
        }
        let grid = workbook.cells(index)?;
        if grid.records.iter().any(has_number)
            && let Some((first, _)) = found.replace((index, grid))
        {
            let (first, second) = (quoted(&sheets[first].name), quoted(&sheet.name));
            bail!("the sheets {first} and {second} both hold numbers; choose one with ⟨sheet⟩");
        }
    }
    Ok(found)
}

/// A cell's text, and whether it is a number.
fn text_of(value: &Data) -> (String, bool) {
    match value {
        Data::Empty => (String::new(), false),
        Data::Int(number) => (number.to_string(), true),
        Data::Float(number) => (as_shown(*number), true),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            (text.clone(), false)
        }
        // Day 0 is what a formula gives for an empty cell.
        Data::DateTime(date) if date.as_f64() == 0.0 => ("0".into(), true),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            (format!("{year}-{month:02}-{day:02}"), false)
        }
        Data::Bool(truth) => (truth.to_string().to_uppercase(), false),
        Data::Error(error) => (error.to_string(), false),
    }
}

/// Spreadsheets keep 15 significant digits. The rest is the noise of binary arithmetic, unless the
/// number is whole and small enough to be exact.
fn as_shown(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() <= 2f64.powi(53) {
        return number.to_string();
    }
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

fn damaged(cause: impl Display) -> Error {
    let cause = printable(&cause.to_string());
    Error::new(format!("this is not a readable workbook ({cause}); save it as .xlsx or CSV"))
}
