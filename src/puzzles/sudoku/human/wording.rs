//! How reasons name cells, digits and houses.

use itertools::Itertools;

use super::pencil_marks::{Candidate, Cells, Digits, members};
use super::step::Effect;
use crate::base::language::{Language, tr};
use crate::base::text::cell_name;
use crate::puzzles::sudoku::{Alphabet, Geometry};

#[derive(Clone, Copy)]
pub(super) struct Wording(pub(super) Alphabet, pub(super) Language);

impl Wording {
    pub(super) fn digit(self, digit: usize) -> String {
        self.0.symbol(digit as u32 + 1)
    }

    /// `1, 2 or 3`, where `last` is `or`.
    pub(super) fn digits(self, digits: Digits, last: &str) -> String {
        self.list(members(digits).map(|digit| self.digit(digit)), last)
    }

    pub(super) fn cell(self, cell: usize) -> String {
        cell_name(cell / 9, cell % 9)
    }

    pub(super) fn cells(self, cells: Cells, last: &str) -> String {
        self.list(members(cells).map(|cell| self.cell(cell)), last)
    }

    pub(super) fn house(self, house: usize) -> String {
        Geometry::CLASSIC.house_in(house, self.1)
    }

    /// `r1c2 is 5`, or `r1c2 is not 5`.
    pub(super) fn claim(self, candidate: Candidate, is_true: bool) -> String {
        let (cell, digit) = (self.cell(candidate.cell()), self.digit(candidate.digit()));
        match is_true {
            true => tr!(self.1, "{cell} is {digit}", cell, digit),
            false => tr!(self.1, "{cell} is not {digit}", cell, digit),
        }
    }

    fn list(self, items: impl Iterator<Item = String>, last: &str) -> String {
        if last == "or" { self.1.one_of(items) } else { self.1.all_of(items) }
    }

    pub(super) fn conclusion(self, effect: Effect) -> String {
        let set = match effect {
            Effect::Place(candidate) => {
                return tr!(self.1, "So {claim}.", claim = self.claim(candidate, true));
            }
            Effect::Remove(set) => set.0,
        };
        let removal = |&cells: &Cells| {
            let digits = set.iter().positions(|&other| other == cells).map(|digit| 1 << digit);
            tr!(
                self.1,
                "{digits} from {cells}",
                digits = self.digits(digits.sum(), "and"),
                cells = self.cells(cells, "and")
            )
        };
        tr!(
            self.1,
            "So remove {candidates}.",
            candidates = set.iter().filter(|&&cells| cells != 0).unique().map(removal).join("; ")
        )
    }
}
