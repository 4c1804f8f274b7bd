//! A grid as a pointer plays it.

use super::Sudoku;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::kit::family::{
    Choice, EntryPlace, HiddenVariables, Input, Layer, Modelled, Outcome, Picture, Pictured, View,
    read_entries,
};
use crate::solver::search::{Run, Solution};

pub(super) fn view(sudoku: &Sudoku, entries: &str, language: Language) -> Result<View> {
    let (entries, geometry) = (read_entries(sudoku, entries)?, sudoku.geometry);
    let mut values = vec![0; sudoku.candidates.len()];
    entries.iter().filter(|it| it.is_equal).for_each(|it| values[it.variable] = it.value);
    let drawing = sudoku.drawing(Some(&values));
    let margin = (drawing.size().0 - geometry.columns() as f32) / 2.0;
    let place = |cell: usize| {
        let (row, column) = geometry.place(cell);
        EntryPlace {
            name: sudoku.board().name(cell),
            variable: Some(cell),
            spots: vec![sudoku.spot(cell)],
            layer: 0,
            corner: (margin + column as f32, margin + row as f32),
            size: (1.0, 1.0),
            choices: if sudoku.clue(cell).is_some() { 0 } else { geometry.size() },
        }
    };
    Ok(View {
        picture: Picture { parts: vec![drawing], ..sudoku.picture(None, language)? },
        places: (0..geometry.cells()).map(place).collect(),
        layers: vec![Layer {
            input: Input::Type,
            choices: (1..=geometry.size() as u32)
                .map(|it| Choice::value(sudoku.symbol(it)))
                .collect(),
        }],
        grid: Some(crate::kit::geometry::Size {
            rows: geometry.rows(),
            columns: geometry.columns(),
        }),
        clues: sudoku.all_clues(),
        outcome: with_extra_variables(sudoku, &values[..geometry.cells()]).map_or_else(
            || Outcome::of_entries(sudoku, sudoku, &entries, language),
            Outcome::Solved,
        ),
    })
}

/// A pointer cannot fill in the extra variables, so a full grid is solved if some values of them complete it.
fn with_extra_variables(sudoku: &Sudoku, entered: &[u32]) -> Option<Solution> {
    let digit = |(cell, &digit)| sudoku.clue(cell).unwrap_or(digit);
    let grid =
        (!sudoku.layers.is_empty()).then(|| entered.iter().enumerate().map(digit).collect())?;
    sudoku.completed(grid, Run::default()).ok().filter(|solution| sudoku.check(solution).is_ok())
}
