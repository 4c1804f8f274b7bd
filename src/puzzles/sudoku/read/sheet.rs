//! Rows saved from a spreadsheet, which may have empty rows and columns around the grid.

use itertools::Itertools;

use super::margins::{self, Cropped};
use super::options::Known;
use super::row;
use crate::base::error::Error;

/// A longer run of rows is read as it stands, so that memory stays bounded.
const MOST_ROWS: usize = 1000;
const MOST_COLUMNS: usize = 64;
const LONGEST_LINE: usize = 4096;

/// The lines just before, if they have one delimiter and one number of short fields.
#[derive(Default)]
pub(super) struct Sheet {
    lines: Vec<(usize, String)>,
    shape: Option<(char, usize)>,
    is_too_long: bool,
    /// The rows still to come below what may be the labels of the columns.
    awaited_rows: usize,
}

pub(super) enum Contents {
    AsWritten(Vec<(usize, String)>),
    /// Without labels and margins, and whether a larger grid could have been meant.
    Cropped(Vec<(usize, String)>, bool),
    Ambiguous(usize, Error),
}

fn fields(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    text.split(delimiter).map(row::field)
}

fn shape(text: &str) -> Option<(char, usize)> {
    let is_row = |&(delimiter, width): &(char, usize)| {
        (4..=MOST_COLUMNS).contains(&width) && fields(text, delimiter).all(row::is_cell)
    };
    let mut shapes = row::DELIMITERS.into_iter().map(|d| (d, text.matches(d).count() + 1));
    shapes.find(is_row).filter(|_| text.len() <= LONGEST_LINE)
}

impl Sheet {
    pub(super) fn is_empty(&self) -> bool {
        self.shape.is_none()
    }

    /// Returns false, and does nothing, for a line that is no further row of this sheet.
    pub(super) fn takes(&mut self, number: usize, text: &str) -> bool {
        match shape(text) {
            None if text.is_empty() && self.awaited_rows > 0 => {}
            Some(shape) if *self.shape.get_or_insert(shape) == shape => {
                let mut filled = fields(text, shape.0).filter(|field| !field.is_empty()).peekable();
                if filled.peek().is_some() {
                    self.awaited_rows = match self.awaited_rows {
                        0 => margins::header(&fields(text, shape.0).collect_vec())
                            .map_or(0, |columns| columns.len()),
                        rows => rows - 1,
                    };
                }
            }
            _ => return false,
        }
        self.lines.push((number, text.into()));
        true
    }

    /// Hands on the lines so far, if there are too many to keep.
    pub(super) fn overflow(&mut self) -> Vec<(usize, String)> {
        self.is_too_long |= self.lines.len() > MOST_ROWS;
        if self.is_too_long { std::mem::take(&mut self.lines) } else { Vec::new() }
    }

    /// Whether the rows can be read without waiting for more.
    pub(super) fn is_whole(&self, known: Known) -> bool {
        let rows = self.rows();
        rows.iter().all(|(_, row)| !row.contains(&""))
            || rows.len().is_multiple_of(rows[0].1.len())
            || matches!(margins::crop(&rows, known), Ok(Some(_)))
    }

    pub(super) fn into_contents(self, known: Known) -> Contents {
        let rows = self.rows();
        match margins::crop(&rows, known) {
            Ok(Some(cropped)) => {
                let is_square = rows.len() == rows[0].1.len();
                let is_doubtful =
                    is_square && cropped[0].len() < rows.len() && !margins::has_labels(&rows);
                Contents::Cropped(written(cropped), is_doubtful)
            }
            Ok(None) => Contents::AsWritten(self.lines),
            Err(error) => Contents::Ambiguous(rows[0].0, error),
        }
    }

    fn rows(&self) -> Vec<(usize, Vec<&str>)> {
        let Some((delimiter, _)) = self.shape else { return Vec::new() };
        let rows = self.lines.iter().filter(|(_, text)| !text.is_empty());
        rows.map(|(line, text)| (*line, fields(text, delimiter).collect())).collect()
    }
}

/// With an empty line after each grid.
fn written(grids: Cropped) -> Vec<(usize, String)> {
    let mut lines = Vec::new();
    for rows in grids {
        let cells =
            |row: &[&str]| row.iter().map(|&f| if f.is_empty() { "." } else { f }).join(",");
        lines.extend(rows.iter().map(|&(line, row)| (line, cells(row))));
        lines.extend(rows.last().map(|&(line, _)| (line, String::new())));
    }
    lines
}
