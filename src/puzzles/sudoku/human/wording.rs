//! How reasons name cells, digits and houses.

use itertools::Itertools;

use super::board::{Candidate, Cells, Digits, members};
use super::step::Effect;
use crate::puzzles::sudoku::{Alphabet, Geometry};
use crate::text::{cell_name, joined};

#[derive(Clone, Copy)]
pub(super) struct Wording(pub(super) Alphabet);

impl Wording {
    pub(super) fn digit(self, digit: usize) -> String {
        self.0.symbol(digit as u32 + 1)
    }

    /// `1, 2 or 3`, where `last` is `or`.
    pub(super) fn digits(self, digits: Digits, last: &str) -> String {
        joined(members(digits).map(|digit| self.digit(digit)), last)
    }

    pub(super) fn cell(self, cell: usize) -> String {
        cell_name(cell / 9, cell % 9)
    }

    pub(super) fn cells(self, cells: Cells, last: &str) -> String {
        joined(members(cells).map(|cell| self.cell(cell)), last)
    }

    pub(super) fn house(self, house: usize) -> String {
        Geometry::CLASSIC.house_name(house)
    }

    /// `r1c2 is 5`, or `r1c2 is not 5`.
    pub(super) fn claim(self, candidate: Candidate, is_true: bool) -> String {
        let verb = if is_true { "is" } else { "is not" };
        format!("{} {verb} {}", self.cell(candidate.cell()), self.digit(candidate.digit()))
    }

    pub(super) fn conclusion(self, effect: Effect) -> String {
        let set = match effect {
            Effect::Place(candidate) => return format!("So {}.", self.claim(candidate, true)),
            Effect::Remove(set) => set.0,
        };
        let removal = |&cells: &Cells| {
            let digits = set.iter().positions(|&other| other == cells).map(|digit| 1 << digit);
            format!("{} from {}", self.digits(digits.sum(), "and"), self.cells(cells, "and"))
        };
        format!(
            "So remove {}.",
            set.iter().filter(|&&cells| cells != 0).unique().map(removal).join("; ")
        )
    }
}
