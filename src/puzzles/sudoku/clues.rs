//! A Sudoku's clues, for `explain`: its givens and its pencil marks.

use itertools::Itertools;

use super::{Sudoku, digits};
use crate::budget::Halt;
use crate::diagnosis::{Clue, Fact, Inquiry, ModelOracle, Removal, Version};
use crate::error::Result;
use crate::paint::{Paint, Tone};
use crate::puzzles::{EngineName, Explained, Puzzle, Symmetry};
use crate::search::Run;

impl Explained for Sudoku {
    fn inquiry<'a>(&'a self, _: EngineName, run: Run<'a>) -> Result<Inquiry<'a>, Halt> {
        let all = self.geometry.all_digits();
        let cells =
            (0..self.geometry.cells()).filter(|&cell| self.candidates[cell] != all).collect_vec();
        let excluded = move |cell: usize| digits(all & !self.candidates[cell]);
        let clue = |&cell: &usize| {
            let name = match self.clue(cell) {
                Some(digit) => self.describe(Fact::is(cell, digit)),
                None => format!("the pencil marks of {}", self.geometry.cell_name(cell)),
            };
            Clue {
                name,
                removal: Removal::Possible,
                changes: excluded(cell).map(|digit| self.alphabet.symbol(digit)).collect(),
            }
        };
        let clues = cells.iter().map(clue).collect();
        let meaning = move |Version { clue, change }| {
            let cell = cells[clue];
            match change.map_or(self.clue(cell), |change| excluded(cell).nth(change)) {
                Some(digit) => vec![Fact::is(cell, digit)],
                None => excluded(cell).map(|digit| Fact::is_not(cell, digit)).collect(),
            }
        };
        let rules =
            Self { candidates: vec![all; self.geometry.cells()], ..self.clone() }.encode()?;
        Ok(Inquiry {
            clues,
            oracle: Box::new(ModelOracle::new(rules, meaning, run)?),
            budget: run.budget,
        })
    }

    fn describe(&self, fact: Fact) -> String {
        format!("{} = {}", self.geometry.cell_name(fact.variable), self.alphabet.symbol(fact.value))
    }

    fn draw_shared(&self, shared: &[Fact], paint: Paint) -> String {
        let content = |cell| match shared.iter().find(|fact| fact.variable == cell) {
            Some(fact) => (
                self.alphabet.symbol(fact.value),
                if self.clue(cell).is_some() { Tone::Strong } else { Tone::Plain },
            ),
            None => ("?".into(), Tone::Marked),
        };
        let differing = self.geometry.cells() - shared.len();
        format!(
            "Every solution has these digits, and they differ in the {differing} marked cells:\n{}",
            self.draw_grid(paint, content)
        )
    }

    fn clue_groups(&self, _: usize, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        let mut orbits = symmetry.orbits(self.geometry.size());
        orbits.iter_mut().for_each(|orbit| orbit.retain(|&cell| self.clue(cell).is_none()));
        orbits.retain(|orbit| !orbit.is_empty());
        Ok(orbits)
    }
}
