//! The key `grid`: the givens, the pencil marks and the regions.

use itertools::Itertools;
use serde_json::{Value, json};

use super::fields::{integer, is_on, is_unset, list, number, optional_number, shown};
use super::{Object, Presentation};
use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, quoted};
use crate::puzzles::sudoku::rules::{EVEN, ODD, REGION, Rule};
use crate::puzzles::sudoku::{Geometry, Sudoku, digits};

/// Fields of a cell that are the player's or the editor's.
const UNREAD: [&str; 5] =
    ["centerPencilMarks", "cornerPencilMarks", "highlight", "candidates", "_region"];

/// The cells of each region. They do not overlap, and each has as many cells as a row.
pub(super) type Regions = Vec<Vec<usize>>;

/// The puzzle without the rules of the other keys, and its regions.
pub(super) fn read_grid(
    document: &Object,
    presentation: &mut Presentation,
) -> Result<(Sudoku, Regions)> {
    let rows: Vec<&[Value]> = list(&document["grid"])?.iter().map(list).try_collect()?;
    if rows.iter().any(|row| row.len() != rows.len()) {
        bail!("it is not square");
    }
    if let Some(size) = document.get("size").filter(|size| integer(size) != Some(rows.len() as i64))
    {
        bail!("it has {}, but the `size` is {}", counted(rows.len(), "row"), shown(size));
    }
    let bare = Geometry::custom((rows.len(), rows.len()), None, false)?;
    let cells = rows.into_iter().flatten().collect_vec();
    let regions = read_regions(&cells, bare)?;
    let has_regions = |tiled: &Geometry| tiled.boxes() == regions;
    let mut tilings =
        (2..bare.size()).filter_map(|rows| bare.tiled((rows, bare.size() / rows)).ok());
    let mut sudoku = Sudoku::empty(tilings.find(has_regions).unwrap_or(bare));
    // Rows stand in for the boxes of a prime size. Only a region sum line can tell.
    let are_rows = regions == bare.houses()[..bare.size()]
        && document.get("regionsumline").is_none_or(is_unset);
    if !sudoku.geometry.has_boxes() && !are_rows {
        let rules = regions.iter().map(|cells| Rule::new(&REGION, None, cells.clone(), bare));
        sudoku.rules = rules.try_collect()?;
    }
    for (index, cell) in cells.into_iter().enumerate() {
        read_cell(cell, index, &mut sudoku, presentation).map_err(in_cell(index, bare))?;
    }
    Ok((sudoku, regions))
}

fn in_cell(cell: usize, geometry: Geometry) -> impl Fn(Error) -> Error {
    move |error| error.reworded(|cause| format!("in {}, {cause}", geometry.cell_name(cell)))
}

/// The number of the region that a cell is in unless it names one.
fn usual_region(cell: usize, bare: Geometry) -> usize {
    Geometry::of_size(bare.size()).unwrap_or(bare).houses_of(cell)[2] - 2 * bare.size()
}

/// In the order of their first cells.
fn read_regions(cells: &[&Value], bare: Geometry) -> Result<Regions> {
    let label = |(index, cell): (usize, &&Value)| match cell.get("region") {
        Some(label) => optional_number(label).map_err(in_cell(index, bare)),
        None => Ok(Some(usual_region(index, bare) as i64)),
    };
    let labels: Vec<Option<i64>> = cells.iter().enumerate().map(label).try_collect()?;
    let region = |&label: &i64| {
        let cells = labels.iter().positions(|&other| other == Some(label)).collect_vec();
        if cells.len() != bare.size() {
            let (first, found) = (bare.cell_name(cells[0]), counted(cells.len(), "cell"));
            bail!("the region of {first} has {found}, but each needs {}", bare.size());
        }
        Ok(cells)
    };
    labels.iter().flatten().filter(|&&label| label >= 0).unique().map(region).collect()
}

fn read_cell(
    cell: &Value,
    index: usize,
    sudoku: &mut Sudoku,
    presentation: &mut Presentation,
) -> Result<()> {
    let Some(fields) = cell.as_object() else { bail!("{} is no object", shown(cell)) };
    let geometry = sudoku.geometry;
    let with_digit = |set: u32, value: &Value| match geometry.digit(number(value)?) {
        Some(digit) => Ok(set | 1 << (digit - 1)),
        None => bail!("{} is not from 1 to {}", shown(value), geometry.size()),
    };
    let is_given = is_on(&cell["given"])? && !is_unset(&cell["value"]);
    for (name, value) in fields.iter().filter(|(_, value)| !is_unset(value)) {
        match name.as_str() {
            "value" if is_given => sudoku.candidates[index] = with_digit(0, value)?,
            "givenPencilMarks" if !is_given => {
                sudoku.candidates[index] = list(value)?.iter().try_fold(0, with_digit)?;
            }
            // Early links have this in place of the keys `odd` and `even`.
            "parity" => {
                let kind = match value.as_str() {
                    Some("Odd") => &ODD,
                    Some("Even") => &EVEN,
                    _ => bail!("the parity {} is neither `Odd` nor `Even`", shown(value)),
                };
                sudoku.rules.push(Rule::new(kind, None, vec![index], geometry)?);
            }
            "c" | "cArray" => presentation.keep_colour(index, name, value),
            "value" | "given" | "givenPencilMarks" | "region" => {}
            _ if UNREAD.contains(&name.as_str()) => {}
            _ => bail!("the field {} is unknown, and may be a rule", quoted(name)),
        }
    }
    Ok(())
}

/// The boxes, or else as many of the rules' regions as do not overlap.
pub(super) fn regions_of(sudoku: &Sudoku) -> Regions {
    let mut regions = sudoku.geometry.boxes().to_vec();
    regions.retain(|cells| cells.len() == sudoku.geometry.size());
    for rule in sudoku.rules.iter().filter(|rule| *rule.kind == REGION) {
        let is_free = !regions.iter().flatten().any(|cell| rule.cells.contains(cell));
        if is_free && rule.cells.len() == sudoku.geometry.size() {
            regions.push(rule.cells.clone());
        }
    }
    regions
}

pub(super) fn write_grid(sudoku: &Sudoku, regions: &Regions, site: &str) -> Result<Value> {
    let geometry = sudoku.geometry;
    let is_usual = Geometry::of_size(geometry.size()) == Ok(geometry);
    let write_cell = |(index, &set): (usize, &u32)| {
        let mut cell = match digits(set).collect_vec()[..] {
            [] => bail!("{site} cannot express `{}=none`", geometry.cell_name(index)),
            _ if set == geometry.all_digits() => json!({}),
            [digit] => json!({ "value": digit, "given": true }),
            // SudokuPad shows only the player's marks.
            ref marks => json!({ "givenPencilMarks": marks, "centerPencilMarks": marks }),
        };
        if !is_usual {
            cell["region"] = regions.iter().position(|cells| cells.contains(&index)).into();
        }
        Ok(cell)
    };
    let cells: Vec<Value> = sudoku.candidates.iter().enumerate().map(write_cell).try_collect()?;
    Ok(cells.chunks(geometry.size()).collect())
}
