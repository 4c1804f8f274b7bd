//! A board's clues, for `explain`: its placed queens, blocked squares and excluded diagonals.

use itertools::Itertools;

use super::{Queens, Square, check};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::base::text::{cell_name, listed};
use crate::kit::family::{EngineName, Explained, Modelled};
use crate::kit::scene::{ClueId, Spot};
use crate::solver::diagnosis::{ClueSolver, ClueVersion, Fact, Oracle, Query};
use crate::solver::model::{Constraint, Model};
use crate::solver::search::{Run, Solution};

pub(super) const QUEEN: &str = "queen";
const RISING: &str = "rising";
const FALLING: &str = "falling";

/// It puts a queen on its one square, or else keeps queens off all its squares.
pub(super) struct Clue {
    pub(super) id: ClueId,
    pub(super) name: String,
    pub(super) squares: Vec<Square>,
    has_queen: bool,
}

impl Explained for Queens {
    fn clue_solver<'a>(&'a self, _: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        self.clues(run)
    }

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
        check::first_violation(&empty, squares.copied(), Language::English).map(|it| it.sentence)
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
        for Clue { name, squares, has_queen: is_placed, .. } in self.own_clues() {
            let constraint = match squares[..] {
                [square] if is_placed => has_queen(square).into(),
                [square] => (!has_queen(square)).into(),
                _ => !Constraint::any(squares.into_iter().map(has_queen)),
            };
            model.clue(name, constraint);
        }
        Ok(model)
    }

    pub(super) fn spot(&self, (row, column): Square) -> Spot {
        Spot::Cell(row * self.size + column)
    }

    /// The block or the excluded diagonal that closes a square.
    pub(super) fn closing_clue(&self, square @ (row, column): Square) -> ClueId {
        match self.excluded_sums.contains(&(row + column)) {
            _ if self.blocked.contains(&square) => square_id("block", square),
            true => diagonal_id(RISING, row + column),
            false => diagonal_id(FALLING, row + self.size - 1 - column),
        }
    }

    /// The placed queens come first.
    pub(super) fn own_clues(&self) -> impl Iterator<Item = Clue> {
        let name = |&(row, column): &Square| cell_name(row, column);
        let on_square = move |kind: &str, square: &Square| Clue {
            id: square_id(kind, *square),
            name: format!("the {kind} at {}", name(square)),
            squares: vec![*square],
            has_queen: kind == QUEEN,
        };
        let diagonal = move |(id, squares): (ClueId, Vec<Square>)| {
            let ends = squares.first().into_iter().chain(squares.last()).map(name).join(" to ");
            let name = format!("the excluded diagonal from {ends}");
            Clue { id, name, squares, has_queen: false }
        };
        let placed = self.placed.iter().map(move |square| on_square(QUEEN, square));
        let blocked = self.blocked.iter().map(move |square| on_square("block", square));
        placed.chain(blocked).chain(self.excluded_squares().map(diagonal))
    }

    /// The squares of each excluded diagonal, from the top.
    fn excluded_squares(&self) -> impl Iterator<Item = (ClueId, Vec<Square>)> {
        let size = self.size;
        let line = move |column: &dyn Fn(usize) -> Option<usize>| {
            (0..size).filter_map(|row| Some((row, column(row).filter(|&at| at < size)?))).collect()
        };
        let rising =
            move |&sum: &usize| (diagonal_id(RISING, sum), line(&|row| sum.checked_sub(row)));
        let falling = move |&by: &usize| {
            (diagonal_id(FALLING, by), line(&|row| (row + size - 1).checked_sub(by)))
        };
        self.excluded_sums.iter().map(rising).chain(self.excluded_differences.iter().map(falling))
    }
}

pub(super) fn square_id(kind: &str, (row, column): Square) -> ClueId {
    ClueId(format!("{kind} {}", cell_name(row, column)))
}

fn diagonal_id(way: &str, number: usize) -> ClueId {
    ClueId(format!("{way} diagonal {number}"))
}
