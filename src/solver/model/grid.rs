//! A two-dimensional array of variables.

use std::ops::Index;

/// Variables in rows and columns, made by [`Model::int_grid`](crate::Model::int_grid) or
/// [`Model::bool_grid`](crate::Model::bool_grid). `grid[(row, column)]` counts from 0, and panics
/// outside the grid as a slice does.
///
/// ```
/// # use puzzlesat::{Constraint, Count, Model};
/// let mut model = Model::new();
/// let square = model.int_grid("cell", (4, 4), 1..=4);
/// for line in square.rows().chain(square.columns()) {
///     model.require(Constraint::all_different(line));
/// }
/// model.require(square[(0, 0)].is(1));
/// assert_eq!(model.count()?, Count::Exactly(144));
/// # Ok::<(), puzzlesat::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(super) fn new(height: usize, width: usize, cells: Vec<T>) -> Self {
        Self { height, width, cells }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = T> {
        self.cells.iter().copied()
    }

    /// The cells of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = Vec<T>> {
        (0..self.height).map(|row| (0..self.width).map(|column| self[(row, column)]).collect())
    }

    /// The cells of each column, from the left.
    pub fn columns(&self) -> impl Iterator<Item = Vec<T>> {
        (0..self.width).map(|column| (0..self.height).map(|row| self[(row, column)]).collect())
    }
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.cells[row * self.width..][..self.width][column]
    }
}
