//! The smallest possible family, as a pattern for new ones and a test of the shared defaults.

use itertools::Itertools;

use crate::base::error::Result;
use crate::base::text::cell_name;
use crate::kit::family::{Candidates, Explained, Modelled, Notation, Pictured, Puzzle, Solvable};
use crate::solver::model::{Constraint, Model};

const SIZE: usize = 3;

/// Each cell's given number, or 0.
#[derive(Debug)]
pub(crate) struct LatinSquare(pub(crate) [u32; SIZE * SIZE]);

impl Modelled for LatinSquare {
    fn model(&self) -> Result<Model> {
        let mut model = Model::new();
        let cells = self.0.map(|_| model.variable(1..=SIZE as i64));
        for line in 0..SIZE {
            model.require(Constraint::all_different((0..SIZE).map(|at| cells[line * SIZE + at])));
            model.require(Constraint::all_different((0..SIZE).map(|at| cells[at * SIZE + line])));
        }
        for (cell, &given) in self.0.iter().enumerate().filter(|(_, given)| **given > 0) {
            model.clue(self.variable_name(cell), cells[cell].is(given.into()));
        }
        Ok(model.with_answer(cells.to_vec()))
    }

    fn check(&self, solution: &[u32]) -> Result<(), String> {
        let fits =
            |(&number, given)| (1..=SIZE as u32).contains(&number) && [0, number].contains(&given);
        if solution.len() != self.0.len() || !solution.iter().zip(self.0).all(fits) {
            return Err("it does not fill the square around the givens".into());
        }
        let share_a_line = |a: usize, b: usize| a / SIZE == b / SIZE || a % SIZE == b % SIZE;
        let mut pairs = (0..solution.len()).array_combinations();
        match pairs.find(|&[a, b]| share_a_line(a, b) && solution[a] == solution[b]) {
            Some([a, b]) => {
                Err(format!("{} repeats {}", self.variable_name(b), self.variable_name(a)))
            }
            None => Ok(()),
        }
    }
}

impl Solvable for LatinSquare {}

impl Puzzle for LatinSquare {}

impl Notation for LatinSquare {
    fn title(&self) -> String {
        "Latin square".into()
    }

    fn variable_name(&self, cell: usize) -> String {
        cell_name(cell / SIZE, cell % SIZE)
    }
}

impl Candidates for LatinSquare {}

impl Explained for LatinSquare {}

impl Pictured for LatinSquare {}

impl LatinSquare {
    pub(super) fn random(rng: &mut impl rand::RngExt) -> Self {
        Self([(); SIZE * SIZE].map(|()| rng.random_range(0..=9u32).saturating_sub(6)))
    }
}
