//! What every technique gives: one deduction, with its difficulty and its reason.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{Candidate, Cells, PencilMarks};
use super::wording::Wording;

pub(super) struct Step {
    pub(super) technique: &'static str,
    /// Difficulty, in tenths of a point.
    pub(super) tenths: u8,
    pub(super) effect: Effect,
    /// The cells that the reason mentions.
    pub(super) cells: Cells,
    /// Explains the step in whole sentences. It is lazy, because rating does not need it.
    pub(super) reason: Box<dyn Fn(Wording) -> String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Place(Candidate),
    /// Never empty.
    Remove(CandidateSet),
}

/// A step that a dynamic chain can use. Its `premise` is the candidates that had to be false for it.
pub(super) struct Pattern {
    pub(super) step: Step,
    pub(super) premise: CandidateSet,
}

impl Effect {
    pub(super) fn apply(self, marks: &mut PencilMarks) {
        match self {
            Self::Place(candidate) => marks.place(candidate),
            Self::Remove(set) => set.iter().for_each(|candidate| marks.remove(candidate)),
        }
    }

    /// Whether it agrees with the candidates of the `solution`.
    pub(super) fn is_right(&self, solution: &CandidateSet) -> bool {
        match *self {
            Self::Place(candidate) => solution.has(candidate),
            Self::Remove(set) => (set & *solution).cells() == 0,
        }
    }
}
