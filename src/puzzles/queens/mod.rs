//! N-queens, with placed queens, blocked squares and excluded diagonals.
//!
//! A solution is each row's column, from 1. Everything else here counts from 0.

mod answer_layout;
mod answer_line;
mod answers;
mod backtrack;
mod candidates;
mod check;
mod clues;
mod engine_choice;
mod entries;
mod frozen;
mod generate;
mod local_search;
mod native;
mod notation;
mod param;
mod read;
mod rulebook;
mod scene;
mod stored;
mod tools;
mod tuned;

use std::collections::BTreeSet;

use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::grouped;
use crate::kit::deduction::Rulebook;
use crate::kit::family::{Editable, EngineName, EntryGrid, Modelled, Puzzle, Question, Solvable};
use crate::solver::model::Model;
use crate::solver::search::{Engine, Visit};
pub(crate) use generate::GenerateOptions;
pub(crate) use read::ReadOptions;
pub(super) use stored::restore;

/// A row and a column.
type Square = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Queens {
    size: usize,
    placed: BTreeSet<Square>,
    blocked: BTreeSet<Square>,
    /// Excluded diagonals, by `row + column`.
    excluded_sums: BTreeSet<usize>,
    /// Excluded diagonals, by `row - column + size - 1`.
    excluded_differences: BTreeSet<usize>,
    /// Only the least of a board's rotations and mirror images counts. The board is then empty.
    is_up_to_symmetry: bool,
}

impl Queens {
    pub(crate) fn empty(size: usize) -> Result<Self> {
        if !(1..=limits::QUEENS).contains(&size) {
            bail!("a board has from 1 to {} rows", grouped(limits::QUEENS));
        }
        Ok(Self { size, ..Self::default() })
    }

    pub(super) fn up_to_symmetry(self) -> Result<Self> {
        if !self.is_empty() {
            bail!(
                "⟨up_to_symmetry⟩ is for empty boards only, since a rotation would move what is on this one"
            );
        }
        if self.size > limits::QUEENS_UP_TO_SYMMETRY {
            bail!("⟨up_to_symmetry⟩ is for boards of up to {} rows", limits::QUEENS_UP_TO_SYMMETRY);
        }
        Ok(Self { is_up_to_symmetry: true, ..self })
    }

    fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.blocked.is_empty() && self.excluded_diagonals() == 0
    }

    fn excluded_diagonals(&self) -> usize {
        self.excluded_sums.len() + self.excluded_differences.len()
    }

    /// Whether a square is blocked, or on an excluded diagonal.
    fn is_closed(&self, (row, column): Square) -> bool {
        self.blocked.contains(&(row, column))
            || self.excluded_sums.contains(&(row + column))
            || self.excluded_differences.contains(&(row + self.size - 1 - column))
    }
}

impl Modelled for Queens {
    fn model(&self) -> Result<Model> {
        self.model_with_clues()
    }

    fn check(&self, solution: &[u32]) -> Result<(), String> {
        check::check(self, solution)
    }

    fn tuned_model(&self) -> Result<Model> {
        tuned::model(self)
    }

    fn frozen_model(&self) -> Result<Model> {
        frozen::model(self)
    }
}

impl Solvable for Queens {
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        backtrack::backtrack(self, budget, visit)
    }

    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Ok(Box::new(native::Native::new(self)?))
    }

    fn suited_engine(&self, question: Question, _: usize) -> EngineName {
        engine_choice::suited_engine(self, question)
    }

    fn is_large(&self) -> bool {
        self.size > 400
    }

    fn is_order_costly(&self) -> bool {
        self.size > 16
    }
}

impl Puzzle for Queens {
    fn store(&self) -> Option<String> {
        Some(stored::store(self))
    }

    fn rulebook(&self, _: &[u32], language: Language) -> Result<Rulebook<'_>> {
        rulebook::rulebook(self, language)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn entry_grid(&self) -> Option<&dyn EntryGrid> {
        Some(self)
    }
}

#[cfg(test)]
impl Queens {
    /// A small board with a few of everything on it.
    pub(super) fn random(rng: &mut impl rand::RngExt) -> Self {
        let size = rng.random_range(1..=8);
        let mut queens =
            Self { size, is_up_to_symmetry: rng.random_ratio(1, 8), ..Self::default() };
        for _ in 0..if queens.is_up_to_symmetry { 0 } else { rng.random_range(0..=size) } {
            let (row, column) = (rng.random_range(0..size), rng.random_range(0..size));
            match rng.random_range(0..8) {
                0 => queens.placed.insert((row, column)),
                1 => queens.excluded_sums.insert(row + column),
                2 => queens.excluded_differences.insert(row + column),
                _ => queens.blocked.insert((row, column)),
            };
        }
        queens
    }
}
