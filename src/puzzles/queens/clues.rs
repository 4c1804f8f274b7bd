//! A board's clues, for `explain`: its placed queens, blocked squares and excluded diagonals.

use itertools::Itertools;

use super::{Queens, Square};
use crate::diagnosis::Fact;
use crate::error::Result;
use crate::family::{Explained, Puzzle};
use crate::model::{Constraint, Model};
use crate::style::Styler;
use crate::text::{cell_name, listed};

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

impl Queens {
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
