//! The shape of a grid: its size, its boxes and its houses.

use std::sync::OnceLock;

use crate::error::{Result, bail};
use crate::limits;
use crate::text::cell_name;

/// A square grid, tiled by boxes. Cells are numbered row by row, from 0.
/// A grid without boxes is held as one whose boxes are its rows, which adds no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    box_rows: u8,
    box_columns: u8,
}

impl Geometry {
    pub(crate) const CLASSIC: Self = Self { box_rows: 3, box_columns: 3 };

    pub(crate) fn with_boxes(rows: usize, columns: usize) -> Result<Self> {
        if rows < 2 || columns < 2 || rows.saturating_mul(columns) > limits::SUDOKU_SIZE {
            bail!(
                "boxes of {rows}x{columns} make no Sudoku; each side is at least 2, and a box has at most {} cells",
                limits::SUDOKU_SIZE
            );
        }
        Ok(Self { box_rows: rows as u8, box_columns: columns as u8 })
    }

    pub(crate) fn without_boxes(size: usize) -> Result<Self> {
        let limit = limits::SUDOKU_SIZE;
        if !(4..=limit).contains(&size) {
            bail!("there is no {size}x{size} Sudoku; sizes go from 4 to {limit}");
        }
        Ok(Self { box_rows: 1, box_columns: size as u8 })
    }

    pub(crate) fn has_boxes(self) -> bool {
        self.box_rows > 1
    }

    /// The usual boxes for a size: as square as can be, and wider than tall.
    pub(crate) fn of_size(size: usize) -> Result<Self> {
        let limit = limits::SUDOKU_SIZE;
        match (2..=size.min(limit).isqrt()).rev().find(|&rows| size.is_multiple_of(rows)) {
            Some(rows) if size <= limit => Self::with_boxes(rows, size / rows),
            _ => bail!(
                "there is no {size}x{size} Sudoku; sizes go from 4 to {limit} and are not prime"
            ),
        }
    }

    pub(crate) fn box_rows(self) -> usize {
        self.box_rows.into()
    }

    pub(crate) fn box_columns(self) -> usize {
        self.box_columns.into()
    }

    pub(crate) fn size(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    pub(crate) fn cells(self) -> usize {
        self.size() * self.size()
    }

    /// The candidate set of an empty cell.
    pub(crate) fn all_digits(self) -> u32 {
        (1 << self.size()) - 1
    }

    /// The cells of each row, then of each column, then of each box.
    pub(crate) fn houses(self) -> &'static [Vec<usize>] {
        const SIDES: usize = limits::SUDOKU_SIZE + 1;
        static HOUSES: [[OnceLock<Vec<Vec<usize>>>; SIDES]; SIDES] =
            [const { [const { OnceLock::new() }; SIDES] }; SIDES];
        HOUSES[self.box_rows()][self.box_columns()].get_or_init(|| {
            let mut houses = vec![Vec::new(); 3 * self.size()];
            for cell in 0..self.cells() {
                self.houses_of(cell).into_iter().for_each(|house| houses[house].push(cell));
            }
            houses
        })
    }

    /// Where a cell's row, column and box stand in [`Self::houses`].
    pub(crate) fn houses_of(self, cell: usize) -> [usize; 3] {
        let (size, row, column) = (self.size(), cell / self.size(), cell % self.size());
        [row, size + column, 2 * size + row - row % self.box_rows() + column / self.box_columns()]
    }

    pub(crate) fn house_name(self, house: usize) -> String {
        format!("{} {}", ["row", "column", "box"][house / self.size()], house % self.size() + 1)
    }

    pub(crate) fn cell_name(self, cell: usize) -> String {
        cell_name(cell / self.size(), cell % self.size())
    }
}
