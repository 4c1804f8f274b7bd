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
        let (row, column, last) = (cell / size, cell % size, size - 1);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotate180 => (last - row, last - column),
            Self::Rotate90 => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
        };
        row * size + column
    }

    /// The grid's cells, in sets that this symmetry maps to themselves.
    pub(crate) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let image = |&cell: &usize| Some(self.image(cell, size));
        let orbit =
            |cell| std::iter::successors(Some(cell), image).take(4).sorted().dedup().collect_vec();
        (0..size * size).map(orbit).unique().collect()
    }
}
