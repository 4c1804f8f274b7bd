//! Sudoku files, in the layouts that people keep them in.

mod block;
mod dashes;
mod field;
mod foreign;
mod grid;
mod grid_reader;
mod jigsaws;
mod labels;
mod line;
mod margins;
mod notes;
mod options;
mod row;
mod sheet;
#[cfg(test)]
mod tests;
mod variant;
mod xml;

use super::{Alphabet, Geometry, Sudoku};
use crate::error::Result;
use crate::text::to_ascii_forms;
use grid::Grid;
use grid_reader::GridReader;
use line::Line;
use options::Known;
pub(crate) use options::{ReadOptions, parse_boxes, parse_global_rule};

pub(super) use variant::{SudokuReader, read_rule};

/// Whether an argument that names no file looks like a puzzle, even a mistyped one.
pub(super) fn is_literal(argument: &str) -> bool {
    let text = to_ascii_forms(argument);
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    let has_extension = (2..=10).contains(&extension.len())
        && extension.ends_with(|c: char| c.is_ascii_lowercase())
        && text.matches('.').count() < 4;
    if variant::is_literal(&text) || (text.starts_with(['[', '{', '(']) && text.contains(',')) {
        return true;
    }
    if has_extension {
        return false;
    }
    text.lines().any(|text| match line::classify(text, Known::default()) {
        Line::Whole(_) => true,
        Line::Row(row) => row.cells.len() >= 4 && !text.contains('/'),
        _ => false,
    })
}

/// Every grid in `text`, with its line, as values from 1. A blank is 0, and range is not checked.
pub(super) fn read_answers(puzzle: &Sudoku, text: &str) -> Vec<(usize, Result<Vec<u32>>)> {
    let mut reader = GridReader::with_known(Known {
        size: Some(puzzle.geometry.size()),
        boxes: Some(puzzle.geometry),
        alphabet: Some(puzzle.alphabet),
        answers: true,
    });
    let mut answers = Vec::new();
    let mut emit = |line, grid: Result<Grid>| {
        let answer = grid.and_then(|grid| grid.into_answer(puzzle.alphabet));
        answers.push((line, answer.map_err(|error| error.at_line(line))));
    };
    for (number, text) in (1..).zip(text.lines()) {
        reader.any_line(number, text, &mut emit);
    }
    reader.end(&mut emit);
    answers
}
