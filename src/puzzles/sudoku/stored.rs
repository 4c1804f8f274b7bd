//! A grid as a certificate stores it. Later releases must read this form, so fields are only ever added.

use serde::{Deserialize, Serialize};

use super::read::read_rule;
use super::{Alphabet, Geometry, Sudoku, digits};
use crate::error::{Error, Result, bail};
use crate::family::{Puzzle, from_stored, to_stored};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    /// 1 when there are no boxes.
    box_rows: usize,
    box_columns: usize,
    /// Row by row: the digits that each cell allows, or null for all.
    cells: Vec<Option<Vec<u32>>>,
    /// As in a puzzle file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
}

pub(super) fn store(sudoku: &Sudoku) -> String {
    let geometry = sudoku.geometry;
    let cells = sudoku
        .candidates
        .iter()
        .map(|&set| (set != geometry.all_digits()).then(|| digits(set).collect()))
        .collect();
    let rules = sudoku.rules.iter().map(ToString::to_string).collect();
    to_stored(&Stored {
        box_rows: geometry.box_rows(),
        box_columns: geometry.box_columns(),
        cells,
        rules,
    })
}

pub(crate) fn restore(text: &str) -> Result<Box<dyn Puzzle>> {
    let stored: Stored = from_stored(text)?;
    let geometry = match stored.box_rows {
        1 => Geometry::without_boxes(stored.box_columns)?,
        rows => Geometry::with_boxes(rows, stored.box_columns)?,
    };
    if stored.cells.len() != geometry.cells() {
        bail!("it has {} cells, not {}", stored.cells.len(), geometry.cells());
    }
    let add = |set: u32, &digit: &u32| {
        (1..=geometry.size() as u32).contains(&digit).then(|| set | 1 << (digit - 1))
    };
    let set = |cell: &Option<Vec<u32>>| {
        cell.as_ref().map_or(Some(geometry.all_digits()), |digits| digits.iter().try_fold(0, add))
    };
    let candidates = stored
        .cells
        .iter()
        .map(set)
        .collect::<Option<_>>()
        .ok_or_else(|| Error::new("a digit is out of range"))?;
    let rules = stored.rules.iter().map(|rule| read_rule(rule, geometry)).collect::<Result<_>>()?;
    Ok(Box::new(Sudoku { rules, ..Sudoku::new(geometry, candidates, Alphabet::Numbers) }))
}
