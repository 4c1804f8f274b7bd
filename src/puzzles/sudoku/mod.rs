//! Sudoku, from 4x4 to 25x25.

mod alphabet;
mod geometry;
mod read;

use alphabet::Alphabet;
use geometry::Geometry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sudoku {
    geometry: Geometry,
    /// For each cell, bit `d - 1` is set when digit `d` is allowed. A clue has one bit.
    candidates: Vec<u32>,
    alphabet: Alphabet,
}

impl Sudoku {
    fn new(geometry: Geometry, candidates: Vec<u32>, alphabet: Alphabet) -> Self {
        debug_assert_eq!(candidates.len(), geometry.cells());
        Self { geometry, candidates, alphabet }
    }
}
