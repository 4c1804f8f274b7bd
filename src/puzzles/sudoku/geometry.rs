//! The shape of a grid: its size, its digits, its boxes and its houses.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::limits;
use crate::base::text::cell_name;

/// A grid, tiled by boxes. Cells are numbered row by row, from 0.
/// A grid without boxes is held as one whose boxes are its rows, which adds no rule.
///
/// Candidates and solutions count *digits* from 1. Rules and people see *values*, which may start from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    rows: u8,
    columns: u8,
    box_rows: u8,
    box_columns: u8,
    size: u8,
    lowest: u8,
    /// Then it has no houses, and a digit may repeat anywhere.
    is_raw: bool,
}

impl Geometry {
    pub(crate) const CLASSIC: Self = Self::square(3, 3);

    const fn square(box_rows: u8, box_columns: u8) -> Self {
        let size = box_rows * box_columns;
        Self { rows: size, columns: size, box_rows, box_columns, size, lowest: 1, is_raw: false }
    }

    pub(crate) fn with_boxes(rows: usize, columns: usize) -> Result<Self> {
        if rows < 2 || columns < 2 || rows.saturating_mul(columns) > limits::SUDOKU_SIZE {
            bail!(
                "boxes of {rows}x{columns} make no Sudoku; each side is at least 2, and a box has at most {} cells",
                limits::SUDOKU_SIZE
            );
        }
        Ok(Self::square(rows as u8, columns as u8))
    }

    pub(crate) fn without_boxes(size: usize) -> Result<Self> {
        let limit = limits::SUDOKU_SIZE;
        if !(4..=limit).contains(&size) {
            bail!("there is no {size}x{size} Sudoku; sizes go from 4 to {limit}");
        }
        Ok(Self::square(1, size as u8))
    }

    /// The usual boxes for a size: as square as can be, and wider than tall.
    pub(crate) fn of_size(size: usize) -> Result<Self> {
        let limit = limits::SUDOKU_SIZE;
        match Self::without_boxes(size).ok().and_then(|grid| grid.usual_box(size)) {
            Some((rows, columns)) => Self::with_boxes(rows, columns),
            None => bail!(
                "there is no {size}x{size} Sudoku; sizes go from 4 to {limit} and are not prime"
            ),
        }
    }

    /// Any grid without boxes. Without `values`, they go from 1 to its longer side.
    pub(crate) fn custom(
        (rows, columns): (usize, usize),
        values: Option<RangeInclusive<usize>>,
        is_raw: bool,
    ) -> Result<Self> {
        let (limit, side) = (limits::SUDOKU_SIZE, rows.max(columns));
        if rows.min(columns) == 0 || side > limit {
            bail!("there is no {rows}x{columns} Sudoku; each side has 1 to {limit} cells");
        }
        let (lowest, highest) = values.unwrap_or(1..=side).into_inner();
        if lowest > 1 || highest < lowest || highest - lowest >= limit {
            bail!(
                "values cannot go from {lowest} to {highest}; they start from 0 or 1, and there are at most {limit}"
            );
        }
        let size = highest - lowest + 1;
        if size < side && !is_raw {
            bail!("the values {lowest} to {highest} are too few for a line of {side} cells");
        }
        let [rows, columns, size, lowest] = [rows, columns, size, lowest].map(|count| count as u8);
        Ok(Self { rows, columns, box_rows: 1, box_columns: columns, size, lowest, is_raw })
    }

    /// This grid with boxes of so many rows and columns.
    pub(crate) fn tiled(self, (rows, columns): (usize, usize)) -> Result<Self> {
        Self::with_boxes(rows, columns)?;
        if self.is_raw {
            bail!("a raw grid has no boxes");
        }
        if !self.rows().is_multiple_of(rows) || !self.columns().is_multiple_of(columns) {
            bail!("boxes of {rows}x{columns} do not tile a {} grid", self.dimensions());
        }
        if rows * columns > self.size() {
            bail!("a box of {rows}x{columns} has more cells than there are values");
        }
        Ok(Self { box_rows: rows as u8, box_columns: columns as u8, ..self })
    }

    /// The squarest box of `cells` cells that tiles this grid, and wider than tall if both ways fit.
    pub(crate) fn usual_box(self, cells: usize) -> Option<(usize, usize)> {
        let shorter_sides = (2..=cells.min(self.cells()).isqrt()).rev();
        shorter_sides
            .filter(|&side| cells.is_multiple_of(side))
            .flat_map(|side| [(side, cells / side), (cells / side, side)])
            .find(|&(rows, columns)| {
                self.rows().is_multiple_of(rows) && self.columns().is_multiple_of(columns)
            })
    }

    pub(crate) fn has_boxes(self) -> bool {
        self.box_rows > 1
    }

    pub(crate) fn is_raw(self) -> bool {
        self.is_raw
    }

    /// Whether it is a square in which every house has every digit.
    pub(crate) fn is_regular(self) -> bool {
        self.size >= 4
            && Self { lowest: 1, ..self } == Self::square(self.box_rows, self.box_columns)
    }

    /// Whether it is regular and its values start from 1, as in every plain Sudoku file.
    pub(crate) fn is_standard(self) -> bool {
        self.lowest == 1 && self.is_regular()
    }

    /// Whether it is a 9x9 of the values 1 to 9, whatever its houses.
    pub(crate) fn is_nine_by_nine(self) -> bool {
        [self.rows, self.columns, self.size, self.lowest] == [9, 9, 9, 1]
    }

    pub(crate) fn rows(self) -> usize {
        self.rows.into()
    }

    pub(crate) fn columns(self) -> usize {
        self.columns.into()
    }

    pub(crate) fn longer_side(self) -> usize {
        self.rows().max(self.columns())
    }

    /// Rows by columns: `6x8`.
    pub(crate) fn dimensions(self) -> String {
        format!("{}x{}", self.rows, self.columns)
    }

    pub(crate) fn box_rows(self) -> usize {
        self.box_rows.into()
    }

    pub(crate) fn box_columns(self) -> usize {
        self.box_columns.into()
    }

    /// The number of digits, which is the side of a regular grid.
    pub(crate) fn size(self) -> usize {
        self.size.into()
    }

    pub(crate) fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// A cell's row and column, from 0.
    pub(crate) fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    pub(crate) fn lowest(self) -> i64 {
        self.lowest.into()
    }

    pub(crate) fn highest(self) -> i64 {
        self.value(self.size.into())
    }

    pub(crate) fn values(self) -> RangeInclusive<i64> {
        self.lowest()..=self.highest()
    }

    pub(crate) fn value(self, digit: u32) -> i64 {
        i64::from(digit) - 1 + self.lowest()
    }

    pub(crate) fn digit(self, value: i64) -> Option<u32> {
        self.values().contains(&value).then(|| (value + 1 - self.lowest()) as u32)
    }

    /// The candidate set of an empty cell.
    pub(crate) fn all_digits(self) -> u32 {
        (1 << self.size()) - 1
    }

    pub(crate) fn row(self, row: usize) -> Vec<usize> {
        (0..self.columns()).map(|column| row * self.columns() + column).collect()
    }

    pub(crate) fn column(self, column: usize) -> Vec<usize> {
        (column..self.cells()).step_by(self.columns()).collect()
    }

    /// The cells of each row, then of each column, then of each box. A raw grid has none.
    pub(crate) fn houses(self) -> &'static [Vec<usize>] {
        const SIDES: usize = limits::SUDOKU_SIZE + 1;
        static SQUARE: [[OnceLock<Vec<Vec<usize>>>; SIDES]; SIDES] =
            [const { [const { OnceLock::new() }; SIDES] }; SIDES];
        static OTHERS: Mutex<BTreeMap<[u8; 4], &[Vec<usize>]>> = Mutex::new(BTreeMap::new());
        let list = || {
            let boxes = self.cells() / (self.box_rows() * self.box_columns());
            let mut houses = vec![Vec::new(); self.rows() + self.columns() + boxes];
            for cell in 0..self.cells() {
                self.houses_of(cell).into_iter().for_each(|house| houses[house].push(cell));
            }
            houses
        };
        if self.is_raw {
            &[]
        } else if self.is_regular() {
            SQUARE[self.box_rows()][self.box_columns()].get_or_init(list)
        } else {
            let mut others = OTHERS.lock().unwrap_or_else(PoisonError::into_inner);
            let shape = [self.rows, self.columns, self.box_rows, self.box_columns];
            others.entry(shape).or_insert_with(|| list().leak())
        }
    }

    /// The cells of each box, if it has boxes.
    pub(crate) fn boxes(self) -> &'static [Vec<usize>] {
        if self.has_boxes() { &self.houses()[self.rows() + self.columns()..] } else { &[] }
    }

    /// Where a cell's row, column and box stand in [`Self::houses`], unless the grid is raw.
    pub(crate) fn houses_of(self, cell: usize) -> [usize; 3] {
        let (row, column) = self.place(cell);
        let across = self.columns() / self.box_columns();
        let in_box = row / self.box_rows() * across + column / self.box_columns();
        [row, self.rows() + column, self.rows() + self.columns() + in_box]
    }

    /// The cells of each house that `cell` is in, which include it. An extra variable is in none.
    pub(crate) fn peers(self, cell: usize) -> impl Iterator<Item = usize> {
        let houses = self.houses();
        let own = (cell < self.cells() && !self.is_raw).then(|| self.houses_of(cell));
        own.into_iter().flatten().flat_map(move |house| &houses[house]).copied()
    }

    pub(crate) fn house_in(self, house: usize, language: Language) -> String {
        match (house.checked_sub(self.rows()), house.checked_sub(self.rows() + self.columns())) {
            (_, Some(index)) => tr!(language, "box {number}", number = index + 1),
            (Some(index), _) => language.column(index),
            _ => language.row(house),
        }
    }

    pub(crate) fn cell_name(self, cell: usize) -> String {
        let (row, column) = self.place(cell);
        cell_name(row, column)
    }
}
