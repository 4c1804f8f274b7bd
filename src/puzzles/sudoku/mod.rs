//! Sudoku, from 4x4 to 25x25.
//!
//! A solution is each cell's digit, from 1, row by row.

mod alphabet;
mod backtrack;
mod check;
mod clues;
mod encode;
mod generate;
mod geometry;
mod native;
mod notation;
mod picture;
mod posing;
mod read;
mod reduce;
mod stored;

use clap::Args;

use super::reading::{Emit, LineFormat, by_line};
use super::{Kind, Puzzle, Reader, Records, Workload, options_from};
use crate::budget::{Budget, Halt};
use crate::error::Result;
use crate::input::Source;
use crate::search::{Engine, Statement, Visit};
use alphabet::Alphabet;
use geometry::Geometry;
use native::Native;
use read::{GridReader, ReadOptions};

pub(super) const KIND: Kind = Kind {
    name: "sudoku",
    about: "Fill a grid so that no row, column or box repeats a digit",
    input_help: "Files of puzzles in any common layout, - for standard input, or the puzzle itself",
    example: (".2.43....1....2.", "1234341221434321"),
    options: ReadOptions::augment_args,
    reader: |matches, _| {
        let options = options_from::<ReadOptions>(matches)?;
        GridReader::new(&options)?;
        Ok(Box::new(options))
    },
    restore: stored::restore,
    generator: generate::MAKER,
    game: None,
};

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

    fn clue(&self, cell: usize) -> Option<u32> {
        self.candidates[cell].is_power_of_two().then(|| self.candidates[cell].trailing_zeros() + 1)
    }
}

/// The digits of a candidate set, ascending.
fn digits(mut candidates: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let digit = (candidates != 0).then(|| candidates.trailing_zeros() + 1);
        candidates &= candidates.wrapping_sub(1);
        digit
    })
}

impl Puzzle for Sudoku {
    fn check(&self, solution: &[u32]) -> Result<(), String> {
        check::check(self, solution)
    }

    fn encode(&self) -> Result<Statement> {
        Ok(encode::encode(self))
    }

    fn store(&self) -> String {
        stored::store(self)
    }

    fn encode_reduced(&self) -> Result<Statement> {
        Ok(encode::encode_reduced(self))
    }

    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        backtrack::backtrack(self, budget, visit)
    }

    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Ok(Box::new(Native::of(self)?))
    }

    fn workload(&self) -> Workload {
        if self.geometry == Geometry::CLASSIC { Workload::ClassicSudoku } else { Workload::Other }
    }

    fn is_order_costly(&self) -> bool {
        self.geometry.size() > 9
    }
}

impl Reader for ReadOptions {
    fn is_literal(&self, argument: &str) -> bool {
        read::is_literal(argument)
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(by_line(source, GridReader::new(self)?))
    }
}

impl LineFormat for GridReader {
    type Puzzle = Sudoku;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Sudoku>) {
        GridReader::line(self, number, text, emit);
    }

    fn pause(&mut self, emit: Emit<Sudoku>) {
        GridReader::pause(self, emit);
    }

    fn finish(&mut self, emit: Emit<Sudoku>) {
        GridReader::finish(self, emit);
    }
}

#[cfg(test)]
impl Sudoku {
    /// A grid with few solutions: part of a full one, with some pencil marks and perhaps a wrong clue.
    pub(super) fn random(rng: &mut impl rand::RngExt) -> Self {
        use rand::seq::SliceRandom;

        let (rows, columns, blank_share) =
            [(2, 2, 0.8), (2, 3, 0.65), (3, 2, 0.65), (3, 3, 0.58)][rng.random_range(0..4)];
        let geometry = Geometry::with_boxes(rows, columns).unwrap();
        let size = geometry.size();
        let mut labels: Vec<u32> = (0..size).map(|digit| 1 << digit).collect();
        labels.shuffle(rng);
        let candidate_set = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            let right = labels[(row * columns + row / rows + column) % size];
            match (rng.random_bool(blank_share), rng.random_range(0..60)) {
                (true, 0..10) => right | rng.random_range(0..=geometry.all_digits()),
                (true, _) => geometry.all_digits(),
                (false, 0) => rng.random_range(0..=geometry.all_digits()),
                (false, _) => right,
            }
        };
        Self::new(geometry, (0..geometry.cells()).map(candidate_set).collect(), Alphabet::Numbers)
    }
}
