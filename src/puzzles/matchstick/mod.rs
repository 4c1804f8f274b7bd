//! Matchstick equations: move, remove or add sticks to make an equation true.
//!
//! A solution is the character in each slot of the equation, with a space in a blank one.

mod arithmetic;
mod backtrack;
mod by_line;
mod candidates;
mod challenge;
mod check;
mod clues;
mod drawing;
mod engine_choice;
mod equation;
mod frozen;
mod generate;
mod notation;
mod origins;
mod picture;
mod read;
mod rulebook;
mod rules;
mod shapes;
mod stored;
mod task;
mod tip;
mod tokens;
mod tuned;
mod view;

use crate::base::budget::{Budget, Halt};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::kit::deduction::Rulebook;
use crate::kit::family::{
    Challenge, EngineName, Modelled, Puzzle, Question, Solvable, standard_engine,
};
use crate::solver::model::Model;
use crate::solver::search::{Engine, Visit};
use equation::{Equation, written};
pub(crate) use generate::GenerateOptions;
pub(crate) use rules::Rule;
use rules::Rules;
pub(super) use stored::restore;
pub(crate) use task::ReadOptions;
use task::Task;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Matchstick {
    shown: Equation,
    task: Task,
}

impl Modelled for Matchstick {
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

impl Solvable for Matchstick {
    fn engine(&self, name: EngineName) -> Result<Box<dyn Engine + '_>> {
        Ok(by_line::in_order(self, standard_engine(self, name)?))
    }

    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        backtrack::backtrack(self, budget, visit)
    }

    fn suited_engine(&self, question: Question, _: usize) -> EngineName {
        engine_choice::suited_engine(self, question)
    }

    fn is_large(&self) -> bool {
        self.shown.symbols().len() > 200
    }
}

impl Puzzle for Matchstick {
    fn store(&self) -> Option<String> {
        Some(stored::store(self))
    }

    fn rulebook(&self, _: &[u32], language: Language) -> Result<Rulebook<'_>> {
        Ok(rulebook::rulebook(self, language))
    }

    fn challenge(&self) -> Option<&dyn Challenge> {
        Some(self)
    }
}

/// What each slot of a solution holds.
fn symbols(solution: &[u32]) -> Vec<u8> {
    solution.iter().map(|&code| u8::try_from(code).unwrap_or(b'?')).collect()
}

/// A solution as text.
fn spell(solution: &[u32]) -> String {
    written(&symbols(solution))
}

#[cfg(test)]
impl Matchstick {
    /// A short equation, true or false, with a small task.
    pub(super) fn random(rng: &mut impl rand::RngExt) -> Self {
        Self::random_under(Rules::default(), &['+', '-'], rng)
    }

    /// The same, with house rules, times and divide.
    pub(super) fn random_house(rng: &mut impl rand::RngExt) -> Self {
        let all = Rule::NAMED.into_iter().map(|(rule, _)| rule);
        let rules = all.filter(|_| rng.random()).collect();
        Self::random_under(rules, &['+', '-', '+', '-', '*', '/'], rng)
    }

    fn random_under(rules: Rules, operators: &[char], rng: &mut impl rand::RngExt) -> Self {
        let terms = rng.random_range(2..=4);
        let equals_after = rng.random_range(1..terms);
        let mut text = String::new();
        for term in 1..=terms {
            if [1, equals_after + 1].contains(&term) && rules.allow(Rule::Negatives) && rng.random()
            {
                text.push('-');
            }
            let largest = if rng.random_ratio(1, 3) { 120 } else { 9 };
            text += &rng.random_range(0..=largest).to_string();
            text.push(if term == equals_after {
                '='
            } else {
                operators[rng.random_range(0..operators.len())]
            });
        }
        text.pop();
        let [removed, added] = [(); 2].map(|()| rng.random_range(0..=5) / 4);
        let moved = rng.random_range(u32::from(removed + added == 0)..=2);
        let task = Task { moved, removed, added, is_at_most: rng.random_ratio(1, 3) };
        Self { shown: Equation::parse(&text, rules).unwrap(), task }
    }
}
