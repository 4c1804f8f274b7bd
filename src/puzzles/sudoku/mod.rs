//! Sudoku, from 4x4 to 25x25, and its variants.
//!
//! A solution is each cell's digit, from 1, row by row.

mod alphabet;
mod backtrack;
mod candidates;
mod check;
mod clues;
mod engine_choice;
mod entries;
mod frozen;
mod generate;
mod geometry;
mod human;
mod implied;
mod native;
mod notation;
mod picture;
mod puzzle_text;
#[cfg(test)]
mod random;
mod read;
mod reduce;
mod region_borders;
mod rules;
mod sharded_count;
mod stored;
mod tuned;

use crate::budget::{Budget, Halt};
use crate::diagnosis::ClueSolver;
use crate::error::Result;
use crate::family::reader::by_line;
use crate::family::{EngineName, EntryGrid, Puzzle, Question, Rater, Reader, Records};
use crate::input::Source;
use crate::model::Model;
use crate::search::{Engine, Run, Visit};
pub(crate) use alphabet::Alphabet;
pub(crate) use generate::{GenerateOptions, Variant, read_ratings};
use geometry::Geometry;
use native::Native;
use read::SudokuReader;
pub(crate) use read::{ReadOptions, parse_boxes, parse_global_rule};
use rules::Rule;
pub(super) use stored::restore;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sudoku {
    geometry: Geometry,
    /// For each cell, bit `d - 1` is set when digit `d` is allowed. A clue has one bit.
    candidates: Vec<u32>,
    alphabet: Alphabet,
    /// What a variant adds to the houses of its geometry.
    rules: Vec<Rule>,
}

impl Sudoku {
    fn new(geometry: Geometry, candidates: Vec<u32>, alphabet: Alphabet) -> Self {
        Self { geometry, candidates, alphabet, rules: Vec::new() }
    }

    fn empty(geometry: Geometry) -> Self {
        Self::new(geometry, vec![geometry.all_digits(); geometry.cells()], Alphabet::Numbers)
    }

    fn is_variant(&self) -> bool {
        !self.rules.is_empty() || !self.geometry.has_boxes()
    }

    fn is_classic(&self) -> bool {
        self.geometry == Geometry::CLASSIC && !self.is_variant()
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

    fn model(&self) -> Result<Model> {
        Ok(frozen::model(self))
    }

    fn store(&self) -> Option<String> {
        Some(stored::store(self))
    }

    fn tuned_model(&self) -> Result<Model> {
        Ok(tuned::model(self))
    }

    fn clue_solver<'a>(&'a self, _: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        self.clues(run)
    }

    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        backtrack::backtrack(self, &|| budget.check(), visit)
    }

    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Ok(Box::new(sharded_count::ShardedNative::of(self)?))
    }

    fn rater(&self) -> Result<&dyn Rater> {
        human::rater(self)
    }

    fn entry_grid(&self) -> Option<&dyn EntryGrid> {
        Some(self)
    }

    fn suited_engine(&self, question: Question, position: usize) -> EngineName {
        engine_choice::suited_engine(self, question, position)
    }

    fn is_order_costly(&self) -> bool {
        self.geometry.size() > 9
    }
}

impl ReadOptions {
    pub(crate) fn reader(&self, _seed: Option<u64>) -> Result<Box<dyn Reader>> {
        SudokuReader::new(self)?;
        Ok(Box::new(self.clone()))
    }
}

impl Reader for ReadOptions {
    fn is_literal(&self, argument: &str) -> bool {
        read::is_literal(argument)
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(by_line(source, SudokuReader::new(self)?))
    }
}
