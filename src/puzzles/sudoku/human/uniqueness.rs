//! What unique rectangles, unique loops and BUG share. Each is a deadly pattern, which could be filled
//! in two ways. So in a puzzle with one solution, one of the pattern's extra candidates is true.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{
    Cells, Digits, HOUSES, PencilMarks, first, houses_holding, members, seeing_all,
};
use super::subset_search::{self, cells_at, options_by_position};
use super::wording::Wording;
use crate::base::language::tr;

#[derive(Clone, Copy)]
pub(super) struct Extras {
    pub(super) cells: Cells,
    pub(super) digits: Digits,
}

/// How the extra candidates lead to an elimination.
#[derive(Clone, Copy)]
pub(super) enum Inference {
    /// They are in one cell, or of one digit.
    Plain,
    /// Their two cells are the only places of the digit in the house.
    ConjugatePair { house: usize, digit: usize },
    /// They act as one cell of a naked subset.
    Naked { house: usize, others: Cells, digits: Digits },
    /// They act as one cell of a hidden subset.
    Hidden { house: usize, others: Cells, digits: Digits },
}

impl Extras {
    pub(super) fn in_one_cell(self, marks: &PencilMarks) -> Option<(CandidateSet, Inference)> {
        let removed = CandidateSet::of(!self.digits, self.cells).left_on(marks);
        removed.filter(|_| self.cells.is_power_of_two()).map(|removed| (removed, Inference::Plain))
    }

    pub(super) fn of_one_digit(self, marks: &PencilMarks) -> Option<(CandidateSet, Inference)> {
        let removed = CandidateSet::of(self.digits, seeing_all(self.cells)).left_on(marks);
        removed.filter(|_| self.digits.is_power_of_two()).map(|removed| (removed, Inference::Plain))
    }

    pub(super) fn in_naked_subset(
        self,
        marks: &PencilMarks,
        size: u32,
    ) -> Option<(CandidateSet, Inference)> {
        houses_holding(self.cells).find_map(|house| {
            let (mut table, own) = (options_by_position(marks, house), self.positions(house));
            members(own).for_each(|position| table[position] = 0);
            table[first(own)] = self.digits;
            subset_search::find(&table, size, |positions, digits| {
                let others =
                    Some(cells_at(house, positions & !own)).filter(|_| positions & own != 0)?;
                let removed = CandidateSet::of(digits, HOUSES[house] & !others & !self.cells)
                    .left_on(marks)?;
                Some((removed, Inference::Naked { house, others, digits }))
            })
        })
    }

    fn positions(self, house: usize) -> u16 {
        let bits = (0..9).map(|position| 1 << position);
        bits.filter(|&bit| cells_at(house, bit) & self.cells != 0).sum()
    }
}

impl Inference {
    /// The cells outside the pattern that it relies on.
    pub(super) fn cells(self) -> Cells {
        match self {
            Self::Naked { others, .. } | Self::Hidden { others, .. } => others,
            Self::Plain | Self::ConjugatePair { .. } => 0,
        }
    }

    pub(super) fn describe(self, extras: Extras, words: Wording) -> String {
        let premise = tr!(
            words.1,
            "The puzzle has one solution, so {cells} is {digits}.",
            cells = words.cells(extras.cells, "or"),
            digits = words.digits(extras.digits, "or")
        );
        match self {
            Self::Plain => premise,
            Self::ConjugatePair { house, digit } => tr!(
                words.1,
                "{premise} The other is {digit}, which has no other place in {house}.",
                premise,
                digit = words.digit(digit),
                house = words.house(house)
            ),
            Self::Naked { house, others, digits } => tr!(
                words.1,
                "{premise} With {cells}, that uses up {digits} in {house}.",
                premise,
                cells = words.cells(others, "and"),
                digits = words.digits(digits, "and"),
                house = words.house(house)
            ),
            Self::Hidden { house, others, digits } => tr!(
                words.1,
                "{premise} In {house}, {digits} then fit only in the other one and {cells}.",
                premise,
                house = words.house(house),
                digits = words.digits(digits, "and"),
                cells = words.cells(others, "and")
            ),
        }
    }
}
