//! A board's clues, for `explain`: its placed queens, blocked squares and excluded diagonals.

use itertools::Itertools;

use super::{Queens, Square, check};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::style::Styler;
use crate::base::text::{cell_name, listed};
use crate::kit::family::{Explained, Puzzle};
use crate::solver::diagnosis::{ClueSolver, ClueVersion, Fact, Oracle, Query};
use crate::solver::model::{Constraint, Model};
use crate::solver::search::{Run, Solution};

impl Explained for Queens {
    fn describe(&self, fact: Fact) -> String {
        format!("a queen at {}", self.value_name(fact))
    }

    fn value_name(&self, fact: Fact) -> String {
        cell_name(fact.variable, fact.value as usize - 1)
    }

    fn draw_shared(&self, shared: &[Fact], _: Styler) -> String {
        let squares = shared.iter().map(|&fact| self.value_name(fact));
        let rows = (0..self.size)
            .filter(|&row| shared.iter().all(|fact| fact.variable != row))
            .map(|row| row + 1);
        listed("Queens in every solution:", squares) + &listed("Rows that differ:", rows)
    }
}

/// Tells the oracle of a board's model which placed queens attack each other. They are its first clues.
struct QueensOracle<'a> {
    queens: &'a Queens,
    of_model: Box<dyn Oracle + 'a>,
}

impl Oracle for QueensOracle<'_> {
    fn clash(&self, clues: &[ClueVersion]) -> Option<String> {
        let placed = self.queens.placed.iter().collect_vec();
        let squares = clues.iter().filter_map(|version| placed.get(version.clue).copied());
        let empty = Queens { size: self.queens.size, ..Queens::default() };
        check::first_violation(&empty, squares.copied())
    }

    fn solutions(&mut self, query: Query) -> Result<Vec<Solution>, Halt> {
        self.of_model.solutions(query)
    }

    fn core(&mut self, clues: &[ClueVersion]) -> Result<Vec<ClueVersion>, Halt> {
        self.of_model.core(clues)
    }
}

impl Queens {
    pub(super) fn clues<'a>(&'a self, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        let solver = ClueSolver::of_model(&self.model()?, |fact| self.value_name(fact), run)?;
        let oracle = Box::new(QueensOracle { queens: self, of_model: solver.oracle });
        Ok(ClueSolver { oracle, ..solver })
    }

    /// An empty board, with everything on this one as a named clue.
    pub(super) fn model_with_clues(&self) -> Result<Model> {
        let (size, is_up_to_symmetry) = (self.size, self.is_up_to_symmetry);
        let mut model = Self { size, is_up_to_symmetry, ..Self::default() }.frozen_model()?;
        let columns = model.answer.clone();
        let has_queen = |(row, column): Square| columns[row].is(column as i64 + 1);
        let name = |&(row, column): &Square| cell_name(row, column);
        for square in &self.placed {
            model.clue(format!("the queen at {}", name(square)), has_queen(*square));
        }
        for square in &self.blocked {
            model.clue(format!("the block at {}", name(square)), !has_queen(*square));
        }
        for squares in self.excluded_squares() {
            let ends = squares.first().into_iter().chain(squares.last()).map(name).join(" to ");
            let is_empty = !Constraint::any(squares.into_iter().map(has_queen));
            model.clue(format!("the excluded diagonal from {ends}"), is_empty);
        }
        Ok(model)
    }

    /// The squares of each excluded diagonal, from the top.
    fn excluded_squares(&self) -> impl Iterator<Item = Vec<Square>> {
        let size = self.size;
        let line = move |column: &dyn Fn(usize) -> Option<usize>| {
            (0..size).filter_map(|row| Some((row, column(row).filter(|&at| at < size)?))).collect()
        };
        let rising = self.excluded_sums.iter().map(move |sum| line(&|row| sum.checked_sub(row)));
        let falling = self.excluded_differences.iter();
        rising.chain(falling.map(move |&by| line(&|row| (row + size - 1).checked_sub(by))))
    }
}
