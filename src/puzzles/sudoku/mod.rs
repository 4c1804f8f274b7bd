//! Sudoku, from 4x4 to 25x25, and its variants.
//!
//! A solution is each cell's digit, from 1, row by row, and then that of each extra variable.

mod alphabet;
mod areas;
mod backtrack;
mod board;
mod candidates;
mod caption;
mod check;
mod clues;
mod convert;
mod decorations;
mod engine_choice;
mod entries;
mod fpuzzles;
mod frames;
mod frozen;
mod generate;
mod geometry;
mod human;
mod implied;
mod iss_codes;
mod named_rules;
mod native;
mod notation;
mod puzzle_text;
#[cfg(test)]
mod random;
mod read;
mod reduce;
mod rulebook;
mod rules;
mod scene;
mod sharded_count;
mod stored;
mod tools;
mod tuned;
mod unread;

use std::sync::Arc;

use crate::base::budget::{Budget, Halt};
use crate::base::error::Result;
use crate::base::input::Source;
use crate::base::language::Language;
use crate::kit::deduction::Rulebook;
use crate::kit::family::reader::by_line;
use crate::kit::family::{
    Converted, Editable, EngineName, EntryGrid, HiddenVariables, Modelled, Puzzle, Question, Rater,
    Reader, Reading, Records, Solvable, Target,
};
use crate::solver::model::Model;
use crate::solver::search::{Engine, Visit};
pub(crate) use alphabet::Alphabet;
use board::{Board, Layer};
pub(crate) use generate::{GenerateOptions, Variant, read_ratings, read_sketch};
use geometry::Geometry;
use native::Native;
use read::SudokuReader;
pub(crate) use read::is_link;
pub(crate) use read::{ReadOptions, parse_boxes, parse_global_rule};
use rules::{Kind, ONE_OF, Rule};
pub(super) use stored::restore;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sudoku {
    geometry: Geometry,
    /// For each cell and extra variable, bit `d - 1` is set when digit `d` is allowed. A clue has one bit.
    candidates: Vec<u32>,
    alphabet: Alphabet,
    /// What a variant adds to the houses of its geometry.
    rules: Vec<Rule>,
    /// Its extra variables.
    layers: Vec<Layer>,
    /// What its source held that the puzzle does not.
    caveats: Vec<String>,
    /// The part of that which may keep a verdict from being given.
    unread: Vec<unread::Unread>,
    /// The words and drawings of the link that it was read from.
    presentation: Option<Arc<fpuzzles::Presentation>>,
}

impl Sudoku {
    fn new(geometry: Geometry, candidates: Vec<u32>, alphabet: Alphabet) -> Self {
        Self {
            geometry,
            candidates,
            alphabet,
            rules: Vec::new(),
            layers: Vec::new(),
            caveats: Vec::new(),
            unread: Vec::new(),
            presentation: None,
        }
    }

    fn empty(geometry: Geometry) -> Self {
        Self::new(geometry, vec![geometry.all_digits(); geometry.cells()], Alphabet::Numbers)
    }

    /// This puzzle with extra variables, which are all open.
    fn on_board(mut self, board: &Board) -> Self {
        self.layers = board.layers.to_vec();
        self.candidates.resize(board.variables(), self.geometry.all_digits());
        self
    }

    fn board(&self) -> Board {
        Board { geometry: self.geometry, layers: self.layers.as_slice().into() }
    }

    /// Clues among `rules` become candidates, and the rules that depend on others are settled anew.
    fn add_rules(&mut self, rules: impl IntoIterator<Item = Rule>) -> Result<()> {
        for rule in rules {
            if *rule.kind == ONE_OF {
                let set = self.set_of(&rule.numbers);
                rule.cells.iter().for_each(|&cell| self.candidates[cell] &= set);
            } else {
                self.rules.push(rule);
            }
        }
        Rule::settle(&mut self.rules)
    }

    fn rules_of(&self, kind: &'static Kind) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.kind == kind)
    }

    /// The layers that no rule brings with it.
    fn declared_layers(&self) -> impl Iterator<Item = &Layer> {
        let makers = self.rules.iter().filter_map(|rule| rule.kind.layers);
        let implied: Vec<Layer> = makers.flat_map(|layers| layers(self.geometry)).collect();
        self.layers.iter().filter(move |layer| !implied.contains(layer))
    }

    /// The candidate set of some values.
    fn set_of(&self, values: &[i64]) -> u32 {
        let digits = values.iter().filter_map(|&value| self.geometry.digit(value));
        digits.fold(0, |set, digit| set | 1 << (digit - 1))
    }

    /// How a digit, from 1, is written for people.
    fn symbol(&self, digit: u32) -> String {
        match self.geometry.lowest() {
            1 => self.alphabet.symbol(digit),
            _ => self.geometry.value(digit).to_string(),
        }
    }

    fn is_variant(&self) -> bool {
        let is_plain = self.geometry.has_boxes() && self.geometry.is_standard();
        !is_plain || !self.rules.is_empty() || !self.layers.is_empty()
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

impl Modelled for Sudoku {
    fn model(&self) -> Result<Model> {
        Ok(frozen::model(self))
    }

    fn check(&self, solution: &[u32]) -> Result<(), String> {
        check::check(self, solution)
    }

    fn tuned_model(&self) -> Result<Model> {
        Ok(tuned::model(self))
    }
}

impl Solvable for Sudoku {
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        backtrack::backtrack(self, &|| budget.check(), visit)
    }

    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Ok(match sharded_count::ShardedNative::of(self) {
            Some(vectorised) => Box::new(vectorised),
            None => Box::new(tuned::propagating_engine(self)?),
        })
    }

    fn suited_engine(&self, question: Question, position: usize) -> EngineName {
        engine_choice::suited_engine(self, question, position)
    }

    fn is_order_costly(&self) -> bool {
        self.geometry.size() > 9
    }
}

impl Puzzle for Sudoku {
    fn convert(&self, target: Target) -> Result<Converted> {
        convert::convert(self, target)
    }

    fn store(&self) -> Option<String> {
        Some(stored::store(self))
    }

    fn rulebook(&self, _: &[u32], language: Language) -> Result<Rulebook<'_>> {
        Ok(rulebook::rulebook(self, language))
    }

    fn rater(&self) -> Option<&dyn Rater> {
        self.is_classic().then_some(self)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn entry_grid(&self) -> Option<&dyn EntryGrid> {
        Some(self)
    }

    fn hidden_variables(&self) -> Option<&dyn HiddenVariables> {
        Some(self)
    }

    fn reading(&self) -> Option<&dyn Reading> {
        Some(self)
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
