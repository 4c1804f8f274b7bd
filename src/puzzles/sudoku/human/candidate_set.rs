//! Sets of candidates.

use std::ops::{BitAnd, BitOr, Not};

use super::pencil_marks::{Candidate, Cells, Digits, PencilMarks, members};

/// For each digit, the cells in which the set has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CandidateSet(pub(super) [Cells; 9]);

impl CandidateSet {
    /// Each of `digits` in each of `cells`.
    pub(super) fn of(digits: Digits, cells: Cells) -> Self {
        Self(std::array::from_fn(|digit| if digits >> digit & 1 == 1 { cells } else { 0 }))
    }

    pub(super) fn only(candidate: Candidate) -> Self {
        Self::of(1 << candidate.digit(), 1 << candidate.cell())
    }

    pub(super) fn has(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit()] >> candidate.cell() & 1 == 1
    }

    pub(super) fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit()] |= 1 << candidate.cell();
    }

    pub(super) fn cells(&self) -> Cells {
        self.0.iter().fold(0, |all, cells| all | cells)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        (0..9).flat_map(move |digit| {
            members(self.0[digit]).map(move |cell| Candidate::new(cell, digit))
        })
    }

    /// The members that are still on `board`, or `None` if there are none.
    pub(super) fn left_on(self, marks: &PencilMarks) -> Option<Self> {
        Some(self & Self(marks.places)).filter(|left| left.cells() != 0)
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }
}

impl Not for CandidateSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|cells| !cells))
    }
}
