//! A grid as a certificate stores it. Later releases must read this form, so fields are only ever added.

use serde::{Deserialize, Serialize};

use super::read::read_rules;
use super::{Alphabet, Board, Geometry, Layer, Sudoku, digits};
use crate::base::error::{Error, Result, bail};
use crate::kit::family::{Puzzle, from_stored, to_stored};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    /// 1 when there are no boxes.
    box_rows: usize,
    box_columns: usize,
    /// Row by row: the digits that each cell allows, counted from 1, or null for all.
    cells: Vec<Option<Vec<u32>>>,
    /// As in a puzzle file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    /// Present unless the grid is the square that its boxes make, with values from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    /// They follow the grid in `cells`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variables: Vec<Layer>,
    /// What its source held that may be a rule, and that was not used.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    caveats: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shape {
    rows: usize,
    columns: usize,
    lowest: usize,
    highest: usize,
    raw: bool,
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
        shape: (!geometry.is_standard()).then(|| Shape {
            rows: geometry.rows(),
            columns: geometry.columns(),
            lowest: geometry.lowest() as usize,
            highest: geometry.highest() as usize,
            raw: geometry.is_raw(),
        }),
        variables: sudoku.layers.clone(),
        caveats: sudoku.caveats.clone(),
    })
}

pub(crate) fn restore(text: &str) -> Result<Box<dyn Puzzle>> {
    let stored: Stored = from_stored(text)?;
    let geometry = match (stored.shape, stored.box_rows) {
        (None, 1) => Geometry::without_boxes(stored.box_columns)?,
        (None, rows) => Geometry::with_boxes(rows, stored.box_columns)?,
        (Some(Shape { rows, columns, lowest, highest, raw }), box_rows) => {
            let bare = Geometry::custom((rows, columns), Some(lowest..=highest), raw)?;
            if box_rows == 1 { bare } else { bare.tiled((box_rows, stored.box_columns))? }
        }
    };
    let board = Board::new(geometry, stored.variables)?;
    if stored.cells.len() != board.variables() {
        bail!("it has {} cells, not {}", stored.cells.len(), board.variables());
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
    let mut sudoku = Sudoku::new(geometry, candidates, Alphabet::Numbers).on_board(&board);
    let rules: Vec<_> =
        stored.rules.iter().map(|rule| read_rules(rule, &board)).collect::<Result<_>>()?;
    sudoku.add_rules(rules.concat())?;
    Ok(Box::new(Sudoku { caveats: stored.caveats, ..sudoku }))
}
