//! Pictures of a board, for a terminal and for paper.

mod page;
mod terminal;

use super::{Board, OPEN};
use crate::diagnosis::Fact;
pub(super) use page::picture;
pub(super) use terminal::terminal;

/// What a picture shows of the answer.
pub(super) struct Shown {
    /// For each answer variable: nothing, its value, or the values that it may have. [`OPEN`] is any value.
    values: Vec<Vec<u32>>,
    /// The variables to draw attention to, ascending.
    marked: Vec<usize>,
}

impl Shown {
    pub(super) fn puzzle(board: &Board) -> Self {
        let mut values = vec![Vec::new(); board.variables()];
        board.givens().for_each(|(variable, value)| values[variable].push(value));
        Self { values, marked: Vec::new() }
    }

    pub(super) fn solution(solution: &[u32]) -> Self {
        Self { values: solution.iter().map(|&value| vec![value]).collect(), marked: Vec::new() }
    }

    pub(super) fn candidates(candidates: &[Vec<u32>]) -> Self {
        Self { values: candidates.to_vec(), marked: Vec::new() }
    }

    pub(super) fn facts(board: &Board, facts: &[Fact]) -> Self {
        let mut values = vec![OPEN; board.variables()];
        facts.iter().for_each(|fact| values[fact.variable] = fact.value);
        Self::solution(&values)
    }

    pub(super) fn marking(self, variables: &[usize]) -> Self {
        Self { marked: variables.to_vec(), ..self }
    }

    /// The one value that is shown for a variable.
    fn value(&self, variable: usize) -> Option<u32> {
        if let [value] = self.values[variable][..]
            && value != OPEN
        {
            Some(value)
        } else {
            None
        }
    }

    /// Whether solutions differ in a variable.
    fn is_open(&self, variable: usize) -> bool {
        !self.values[variable].is_empty() && self.value(variable).is_none()
    }
}
