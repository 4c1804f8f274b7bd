//! Groups rows into grids, in such a way that a faulty grid does not take rows from the next one.

mod labelled;
mod small;
mod square;

use super::grid::{Cell, Grid};
use super::labels;
use super::options::Known;
use super::row::Row;
use crate::base::error::{Error, Result};
use small::is_surely_small;

pub(super) type Emit<'a> = dyn FnMut(usize, Result<Grid>) + 'a;

#[derive(Default)]
pub(super) struct Block {
    known: Known,
    /// With their line numbers. Never more than one grid's.
    rows: Vec<(usize, Row)>,
    /// How many rows came before each empty line inside the grid.
    gaps: Vec<usize>,
    /// How many rows came before each border inside the grid.
    borders: Vec<usize>,
    after_rule: bool,
    /// The lines just before were 4x4 puzzles.
    in_small_puzzles: bool,
    /// The last grid had labels, so those of its columns may be repeated below it.
    after_labels: bool,
    held: Option<Held>,
}

/// A full grid, kept until it is clear that the rows right after it are not its own.
struct Held {
    line: usize,
    grid: Grid,
    /// More rows than this are the start of another grid.
    most_extra_rows: usize,
    /// The rows after its first, if that may be the labels of the columns.
    below_header: Option<Vec<(usize, Row)>>,
}

impl Block {
    pub(super) fn new(known: Known) -> Self {
        Self { known, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.held.is_none()
    }

    pub(super) fn release(&mut self, emit: &mut Emit) {
        if let Some(held) = self.held.take() {
            emit(held.line, Ok(held.grid));
        }
    }

    pub(super) fn push(&mut self, line: usize, mut row: Row, text: &str, emit: &mut Emit) {
        self.after_rule = false;
        labels::attach(&mut row, text, self.rows.last().map(|(_, above)| above), self.known);
        if self.starts_next_labelled_grid(&row) {
            self.close(emit);
        }
        if row.box_columns.is_some() || (self.after_labels && row.labelled_columns.is_some()) {
            self.drop_column_numbers();
        }
        if self.rows.is_empty() {
            self.borders.clear();
        }
        if self.held.as_ref().is_some_and(|held| {
            row.cells.len() != held.grid.geometry.size() || self.rows.len() >= held.most_extra_rows
        }) {
            self.release(emit);
        }
        self.rows.push((line, row));
        if let Some(&gap) = self.gaps.last().filter(|&&gap| self.rows.len() - gap > self.band() + 1)
        {
            // Too tall for a band: the last empty line began a new grid.
            let next = self.rows.split_off(gap);
            self.close(emit);
            self.rows = next;
        }
        if let Some(labelled) = self.surely_labelled() {
            if self.rows.len() == labelled.height() {
                self.close(emit);
            }
            return;
        }
        let is_proven = self.rows.last().is_some_and(|(_, row)| is_surely_small(row));
        if self.may_be_small_puzzles() && (self.in_small_puzzles || is_proven) {
            self.emit_small_puzzles(emit);
        } else if self.rows.len() >= self.size().max(4) {
            self.hold(emit);
        }
    }

    fn hold(&mut self, emit: &mut Emit) {
        if self.may_be_small_puzzles() {
            return self.close(emit);
        }
        let is_banded = !self.gaps.is_empty() || !self.borders.is_empty();
        let most_extra_rows = if is_banded { 1 } else { (self.size() - 1) / 2 };
        let has_header = self.rows[0].1.labelled_columns == Some(self.size());
        let mut below_header = has_header.then(|| self.rows[1..].to_vec());
        let mut held = None;
        self.close(&mut |line, grid| match grid {
            Ok(grid) => {
                held = Some(Held { line, grid, most_extra_rows, below_header: below_header.take() })
            }
            error => emit(line, error),
        });
        self.held = held;
    }

    /// An empty line ends a grid, unless it stands between bands or between all rows.
    pub(super) fn empty_line(&mut self, emit: &mut Emit) {
        let (count, size) = (self.rows.len(), self.size());
        let run = count - self.gaps.last().unwrap_or(&0);
        let is_spaced = count == self.gaps.len() + 1;
        let is_band =
            run <= self.band() + 1 && run + 1 < size && self.gaps.len() + 1 < size / self.band();
        if run > 0
            && size > 4
            && self.held.is_none()
            && (is_spaced || is_band)
            && !self.may_be_small_puzzles()
        {
            self.gaps.push(count);
        } else {
            self.close(emit);
        }
    }

    pub(super) fn rule(&mut self, text: &str, emit: &mut Emit) {
        self.drop_column_numbers();
        if self.after_rule || text.contains(['┌', '┏', '╔', '╭', '└', '┗', '╚', '╰'])
        {
            self.close(emit);
        }
        if self.rows.is_empty() {
            self.release(emit);
        } else {
            self.borders.push(self.rows.len());
        }
        self.after_rule = true;
    }

    /// Takes out a lone number, which before one-line puzzles is their count, and returns it with its line.
    pub(super) fn take_count(&mut self) -> Option<(usize, String)> {
        let [(line, row)] = &self.rows[..] else { return None };
        let digit = |cell: &Cell| match cell {
            Cell::Symbol(digit @ '0'..='9') if row.cells.len() < 8 => Some(*digit),
            _ => None,
        };
        let count = (*line, row.cells.iter().map(digit).collect::<Option<_>>()?);
        self.rows.clear();
        Some(count)
    }

    pub(super) fn close(&mut self, emit: &mut Emit) {
        self.drop_labels();
        if let Some(held) = self.held.take_if(|_| !self.rows.is_empty()) {
            let size = held.grid.geometry.size();
            let rows = size + std::mem::take(&mut self.rows).len();
            let cause = format!(
                "this grid has {rows} rows of {size} cells; take out what is not a row, or put an empty line between grids"
            );
            emit(held.line, Err(Error::new(cause)));
        }
        self.release(emit);
        if let Some(&(first, _)) = self.rows.first() {
            if self.may_be_small_puzzles() && (self.rows.len() < 16 || self.has_column_clash()) {
                self.emit_small_puzzles(emit);
                self.gaps.clear();
                return;
            }
            emit(first, self.grid());
        }
        self.rows.clear();
        self.gaps.clear();
        self.borders.clear();
        self.in_small_puzzles = false;
    }
}
