//! Sudoku files, in the layouts that people keep them in.

mod block;
mod custom_grid;
mod dashes;
mod edits;
mod field;
mod foreign;
mod grid;
mod grid_reader;
mod headings;
mod jigsaws;
mod labels;
mod line;
mod margins;
mod notes;
mod options;
mod row;
mod sheet;
#[cfg(test)]
pub(super) mod tests;
mod variant;
mod xml;

use super::notation::BEFORE_EXTRAS;
use super::{Alphabet, Geometry, Sudoku};
use crate::base::error::{Error, Result};
use crate::base::text::to_ascii_forms;
use crate::kit::family::notation::is_prose;
use grid::Grid;
use grid_reader::GridReader;
use line::Line;
use options::Known;
pub(crate) use options::{ReadOptions, parse_boxes, parse_global_rule};
pub(crate) use variant::is_link;

pub(super) use variant::{SudokuReader, read_rules, split};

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

/// A grid's line, and then the values of its extra variables.
fn read_whole_line(puzzle: &Sudoku, line: &str) -> Result<Vec<u32>> {
    let (grid, extras) = line.split_once(BEFORE_EXTRAS).unwrap_or((line, ""));
    let grid = read_answers(puzzle, grid).pop().map_or(Ok(Vec::new()), |(_, grid)| grid);
    let extras =
        extras.split_whitespace().map(|word| custom_grid::read_digit(word, puzzle.geometry));
    grid.map_err(Error::without_line)?.into_iter().map(Ok).chain(extras).collect()
}

/// Every grid in `text`, with its line, as values from 1. A blank is 0, and range is not checked.
pub(super) fn read_answers(puzzle: &Sudoku, text: &str) -> Vec<(usize, Result<Vec<u32>>)> {
    if !puzzle.layers.is_empty() && text.contains(BEFORE_EXTRAS) {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_prose(line));
        return lines.map(|(number, line)| (number, read_whole_line(puzzle, line))).collect();
    }
    if !puzzle.geometry.is_standard() {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_prose(line));
        return custom_grid::read_grids(lines, puzzle.geometry);
    }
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
