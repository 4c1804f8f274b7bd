//! Pictures of a board, for a terminal and for paper.

mod page;
mod places;
mod terminal;

use super::{Board, OPEN};
use crate::solver::diagnosis::Fact;
pub(super) use page::picture;
pub(super) use places::{choices, places};
pub(super) use terminal::terminal;

/// What a picture shows of the answer.
pub(super) struct Shown {
    /// For each answer variable: nothing, its value, or the values that it may have. [`OPEN`] is any value.
    values: Vec<Vec<u32>>,
    /// The variables to draw attention to, ascending.
    marked: Vec<usize>,
    /// Whether it is a player's sheet, which numbers its lines and shows what is known to be empty.
    is_sheet: bool,
}

impl Shown {
    fn of(values: Vec<Vec<u32>>) -> Self {
        Self { values, marked: Vec::new(), is_sheet: false }
    }

    /// `values` has [`OPEN`] for what the player has not filled in.
    pub(super) fn sheet(values: &[u32]) -> Self {
        let shown = values.iter().map(|&value| Vec::from_iter((value != OPEN).then_some(value)));
        Self { is_sheet: true, ..Self::of(shown.collect()) }
    }

    pub(super) fn set(&mut self, variable: usize, values: &[u32]) {
        self.values[variable] = values.to_vec();
    }

    pub(super) fn puzzle(board: &Board) -> Self {
        let mut values = vec![Vec::new(); board.variables()];
        board.givens().for_each(|(variable, value)| values[variable].push(value));
        Self::of(values)
    }

    pub(super) fn solution(solution: &[u32]) -> Self {
        Self::of(solution.iter().map(|&value| vec![value]).collect())
    }

    pub(super) fn candidates(candidates: &[Vec<u32>]) -> Self {
        Self::of(candidates.to_vec())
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
