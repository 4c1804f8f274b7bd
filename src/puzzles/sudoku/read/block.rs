//! Groups rows into grids, in such a way that a faulty grid does not take rows from the next one.

use itertools::Itertools;

use super::super::Geometry;
use super::grid::{Cell, Grid};
use super::labels::{self, Labelled};
use super::options::Known;
use super::row::Row;
use crate::error::{Error, Result, bail};
use crate::text::counted;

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

    /// Forgets `1 2 3 …` above a drawn grid. A true first row would have bars.
    fn drop_column_numbers(&mut self) {
        if let [(_, row)] = &self.rows[..]
            && !row.has_bars
            && row.labelled_columns.is_some()
        {
            self.rows.clear();
            self.gaps.clear();
        }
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

    /// Without a header or a known size, the labels may still prove to be a first column.
    fn surely_labelled(&self) -> Option<Labelled> {
        Labelled::of(&self.rows)
            .filter(|labelled| labelled.header_rows > 0 || self.known.size == Some(labelled.size))
    }

    /// Whether labels start again at `row`, right after a whole grid that has them.
    fn starts_next_labelled_grid(&self, row: &Row) -> bool {
        let is_header = row.labelled_columns.is_some();
        let is_first = row.labelled.as_ref().is_some_and(|labelled| labelled.0.is_first());
        let has_header = self.held.as_ref().is_some_and(|held| held.below_header.is_some());
        let is_whole =
            |labelled: Labelled| labelled.height() == self.rows.len() && labelled.size != 8;
        (is_header && has_header && self.rows.len() == 1 && !self.known.answers)
            || ((is_header || is_first) && Labelled::of(&self.rows).is_some_and(is_whole))
    }

    /// Leaves only the cells, if the rows make a square once their labels are gone.
    fn drop_labels(&mut self) {
        if self.rows.len() == 1
            && let Some(mut rows) = self.held.as_mut().and_then(|held| held.below_header.take())
        {
            rows.push(self.rows[0].clone());
            // A row that was typed twice also makes one too many.
            let has_givens = |row: &&Row| row.cells.iter().any(|cell| cell.face_value() > 0);
            let filled = rows.iter().map(|(_, row)| row).filter(has_givens);
            if filled.tuple_windows().all(|(above, below)| above.cells != below.cells) {
                (self.rows, self.held, self.after_labels) = (rows, None, true);
            }
        } else if let Some(labelled) =
            Labelled::of(&self.rows).filter(|l| l.height() == self.rows.len() && l.size >= 4)
        {
            let body = self.rows.drain(..).skip(labelled.header_rows);
            self.rows = body.filter_map(|(line, row)| Some((line, *row.labelled?.1))).collect();
            self.borders.retain(|&rows| rows > labelled.header_rows);
            self.borders.iter_mut().for_each(|rows| *rows -= labelled.header_rows);
            self.after_labels = true;
        } else if !self.rows.is_empty() && std::mem::take(&mut self.after_labels) {
            self.drop_column_numbers();
        }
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

    fn grid(&self) -> Result<Grid> {
        let (size, count) = (self.size(), self.rows.len());
        if let Some((line, row)) = self.rows.iter().find(|(_, row)| row.cells.len() != size) {
            let found = counted(row.cells.len(), "cell");
            let cause =
                format!("this row has {found}, but a row of a {size}x{size} grid has {size}");
            return Err(Error::new(cause).at_line(*line));
        }
        if count == 1 {
            let (found, whole) = (counted(size, "cell"), self.known.size.unwrap_or(9));
            let small =
                if self.known.size.is_none() && size < 20 { "a 4x4 grid has 16, and " } else { "" };
            bail!("found only {found}; {small}a {whole}x{whole} grid has {}", whole * whole);
        }
        if count != size {
            bail!("this grid ends after {}, but its rows have {size} cells", counted(count, "row"));
        }
        if let Some(&band) = self.borders.first()
            && !self.borders.iter().chain([&size]).all(|rows| rows.is_multiple_of(band))
        {
            bail!("the bands of this grid differ in height; a row is missing or repeated");
        }
        let cells: Vec<Cell> = self.rows.iter().flat_map(|(_, row)| &row.cells).copied().collect();
        if self.may_be_small_puzzles() && cells.iter().all(|cell| cell.face_value() <= 4) {
            bail!(
                "these lines are one 16x16 grid or sixteen 4x4 grids; give ⟨size⟩ 16 or ⟨size⟩ 4"
            );
        }
        let drawn = self.rows.iter().map(|(_, row)| row.box_columns).all_equal_value();
        let geometry = match drawn {
            Ok(Some(columns)) if self.known.boxes.is_none() => {
                Geometry::with_boxes(size / columns, columns)?
            }
            _ => self.known.geometry(size)?,
        };
        Ok(Grid { geometry, cells, lines: self.rows.iter().map(|&(line, _)| line).collect() })
    }

    /// The commonest width, because any one row may be the faulty one.
    fn size(&self) -> usize {
        let widths = || self.rows.iter().map(|(_, row)| row.cells.len());
        let votes = |&width: &usize| (widths().filter(|&w| w == width).count(), width == 9, width);
        let labelled = || self.surely_labelled().map(|labelled| labelled.size);
        self.known.size.or_else(labelled).or_else(|| widths().max_by_key(votes)).unwrap_or(9)
    }

    fn band(&self) -> usize {
        self.known.geometry(self.size()).map_or(3, Geometry::box_rows)
    }

    /// Sixteen cells are a row of a 16x16 or a whole 4x4. One high value may be a typo.
    fn may_be_small_puzzles(&self) -> bool {
        self.known.size.is_none()
            && self.rows.iter().all(|(_, row)| {
                let high = row.cells.iter().filter(|cell| cell.face_value() > 4).count();
                (13..=19).contains(&row.cells.len()) && row.box_columns.is_none() && high < 2
            })
            && (self.in_small_puzzles || self.rows.iter().any(|(_, row)| row.cells.len() == 16))
    }

    fn has_column_clash(&self) -> bool {
        (0..16).any(|column| repeats(self.rows.iter().filter_map(|(_, row)| row.cells.get(column))))
    }

    fn emit_small_puzzles(&mut self, emit: &mut Emit) {
        self.release(emit);
        for (line, row) in self.rows.drain(..) {
            emit(line, Grid::on_one_line(row.cells, self.known));
        }
        self.gaps.clear();
        self.in_small_puzzles = true;
    }
}

/// Its givens would clash in one row, but do not in four.
fn is_surely_small(row: &Row) -> bool {
    row.cells.len() == 16
        && repeats(row.cells.iter())
        && !row.cells.chunks(4).any(|part| repeats(part.iter()))
}

fn repeats<'a>(cells: impl Iterator<Item = &'a Cell>) -> bool {
    !cells.map(|cell| cell.face_value()).filter(|&value| value > 0).all_unique()
}
