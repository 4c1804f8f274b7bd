//! A grid as a certificate stores it. Later releases must read this form, so fields are only ever added.

use serde::{Deserialize, Serialize};

use super::{Alphabet, Geometry, Sudoku, digits};
use crate::error::{Error, Result, bail};
use crate::puzzles::{Puzzle, from_stored, to_stored};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    box_rows: usize,
    box_columns: usize,
    /// Row by row: the digits that each cell allows, or null for all.
    cells: Vec<Option<Vec<u32>>>,
}

pub(super) fn store(sudoku: &Sudoku) -> String {
    let geometry = sudoku.geometry;
    let cells = sudoku
        .candidates
        .iter()
        .map(|&set| (set != geometry.all_digits()).then(|| digits(set).collect()))
        .collect();
    to_stored(&Stored { box_rows: geometry.box_rows(), box_columns: geometry.box_columns(), cells })
}

pub(super) fn restore(text: &str) -> Result<Box<dyn Puzzle>> {
    let stored: Stored = from_stored(text)?;
    let geometry = Geometry::with_boxes(stored.box_rows, stored.box_columns)?;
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
    Ok(Box::new(Sudoku::new(geometry, candidates, Alphabet::Numbers)))
}
