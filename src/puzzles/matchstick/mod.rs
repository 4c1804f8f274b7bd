//! Matchstick equations: move, remove or add sticks to make an equation true.
//!
//! A solution is the new equation's characters, so solutions sort as text.

mod backtrack;
mod check;
mod clues;
mod drawing;
mod encode;
mod equation;
mod game;
mod generate;
mod notation;
mod picture;
mod read;
mod setup;
mod shapes;
mod stored;
mod task;

use clap::Args;

use super::{Kind, Puzzle, options_from};
use crate::budget::{Budget, Halt};
use crate::error::Result;
use crate::search::{Statement, Visit};
use equation::Equation;
use task::{Task, TaskOptions};

pub(super) const KIND: Kind = Kind {
    name: "matchstick",
    about: "Move, remove or add sticks to make an equation true",
    input_help: "An equation such as 6+4=4, a file with one on each line, or - for standard input",
    example: ("6+4=4 --move 1", "0+4=4"),
    options: TaskOptions::augment_args,
    reader: |matches, _| {
        let options: TaskOptions = options_from(matches)?;
        options.task()?;
        Ok(Box::new(options))
    },
    restore: stored::restore,
    generator: generate::MAKER,
    game: Some(game::MAKER),
    rated_example: None,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Matchstick {
    shown: Equation,
    task: Task,
}

impl Puzzle for Matchstick {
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
}

/// A solution as text.
fn spell(solution: &[u32]) -> String {
    solution
        .iter()
        .map(|&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

#[cfg(test)]
impl Matchstick {
    /// A short equation, true or false, with a small task.
    pub(super) fn random(rng: &mut impl rand::RngExt) -> Self {
        let terms = rng.random_range(2..=4);
        let equals_after = rng.random_range(1..terms);
        let mut text = String::new();
        for term in 1..=terms {
            let largest = if rng.random_ratio(1, 3) { 120 } else { 9 };
            text += &rng.random_range(0..=largest).to_string();
            text.push(if term == equals_after { '=' } else { ['+', '-'][rng.random_range(0..2)] });
        }
        text.pop();
        let [removed, added] = [(); 2].map(|()| rng.random_range(0..=5) / 4);
        let moved = rng.random_range(u32::from(removed + added == 0)..=2);
        let task = Task { moved, removed, added, is_at_most: rng.random_ratio(1, 3) };
        Self { shown: Equation::parse(&text).unwrap(), task }
    }
}
