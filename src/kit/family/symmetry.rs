//! Symmetries of a pattern of clues.

use itertools::Itertools;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Symmetry {
    #[default]
    None,
    /// A half turn
    Rotate180,
    /// A quarter turn
    Rotate90,
    /// Left to right
    Mirror,
    /// Top to bottom
    Flip,
    /// About the diagonal from the top left
    Diagonal,
}

impl Symmetry {
    pub(crate) fn image(self, cell: usize, size: usize) -> usize {
        self.image_in(cell, size, size)
    }

    /// A quarter turn and the diagonal need a square.
    fn image_in(self, cell: usize, rows: usize, columns: usize) -> usize {
        let (row, column) = (cell / columns, cell % columns);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotate180 => (rows - 1 - row, columns - 1 - column),
            Self::Rotate90 => (column, rows - 1 - row),
            Self::Mirror => (row, columns - 1 - column),
            Self::Flip => (rows - 1 - row, column),
            Self::Diagonal => (column, row),
        };
        row * columns + column
    }

    /// A square grid's cells, in sets that this symmetry maps to themselves.
    pub(crate) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        self.orbits_in(size, size)
    }

    pub(crate) fn orbits_in(self, rows: usize, columns: usize) -> Vec<Vec<usize>> {
        let image = |&cell: &usize| Some(self.image_in(cell, rows, columns));
        let orbit =
            |cell| std::iter::successors(Some(cell), image).take(4).sorted().dedup().collect_vec();
        (0..rows * columns).map(orbit).unique().collect()
    }
}
