//! What every technique gives: one deduction, with its difficulty and its reason.

use super::board::{Board, Candidate, Cells};
use super::marks::Marks;
use super::words::Words;

pub(super) struct Step {
    pub(super) technique: &'static str,
    /// Difficulty, in tenths of a point.
    pub(super) tenths: u8,
    pub(super) effect: Effect,
    /// The cells that the reason speaks of.
    pub(super) cells: Cells,
    /// Whole sentences. Rating never asks for them.
    pub(super) reason: Box<dyn Fn(Words) -> String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Place(Candidate),
    /// Never empty.
    Remove(Marks),
}

/// A step that chains can use too, since it knows which candidates had to be gone first.
pub(super) struct Pattern {
    pub(super) step: Step,
    pub(super) premise: Marks,
}

impl Effect {
    pub(super) fn apply(self, board: &mut Board) {
        match self {
            Self::Place(candidate) => board.place(candidate),
            Self::Remove(marks) => marks.iter().for_each(|candidate| board.remove(candidate)),
        }
    }

    /// Whether it agrees with the solution, whose candidates are `truth`.
    pub(super) fn is_right(&self, truth: &Marks) -> bool {
        match *self {
            Self::Place(candidate) => truth.has(candidate),
            Self::Remove(marks) => (marks & *truth).cells() == 0,
        }
    }
}
