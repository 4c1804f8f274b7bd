//! What the uniqueness patterns share. Such a pattern could be filled in two ways, so in a proper
//! puzzle one of its extra candidates, its escapes, is true.

use super::board::{Board, Cells, Digits, HOUSES, first, houses_holding, members, seeing_all};
use super::marks::Marks;
use super::tuples::{self, cells_at, options_by_position};
use super::words::Words;

#[derive(Clone, Copy)]
pub(super) struct Escapes {
    pub(super) cells: Cells,
    pub(super) digits: Digits,
}

/// What follows from the escapes.
#[derive(Clone, Copy)]
pub(super) enum Use {
    /// They are in one cell, or of one digit.
    Plain,
    /// The house needs the digit in one of their two cells.
    Needed { house: usize, digit: usize },
    /// They act as one cell of a naked subset.
    Naked { house: usize, others: Cells, digits: Digits },
    /// They act as one cell of a hidden subset.
    Hidden { house: usize, others: Cells, digits: Digits },
}

impl Escapes {
    pub(super) fn in_one_cell(self, board: &Board) -> Option<(Marks, Use)> {
        let removed = Marks::of(!self.digits, self.cells).left_on(board);
        removed.filter(|_| self.cells.is_power_of_two()).map(|removed| (removed, Use::Plain))
    }

    pub(super) fn of_one_digit(self, board: &Board) -> Option<(Marks, Use)> {
        let removed = Marks::of(self.digits, seeing_all(self.cells)).left_on(board);
        removed.filter(|_| self.digits.is_power_of_two()).map(|removed| (removed, Use::Plain))
    }

    pub(super) fn in_naked_subset(self, board: &Board, size: u32) -> Option<(Marks, Use)> {
        houses_holding(self.cells).find_map(|house| {
            let (mut table, own) = (options_by_position(board, house), self.positions(house));
            members(own).for_each(|position| table[position] = 0);
            table[first(own)] = self.digits;
            tuples::find(&table, size, |positions, digits| {
                let others =
                    Some(cells_at(house, positions & !own)).filter(|_| positions & own != 0)?;
                let removed =
                    Marks::of(digits, HOUSES[house] & !others & !self.cells).left_on(board)?;
                Some((removed, Use::Naked { house, others, digits }))
            })
        })
    }

    fn positions(self, house: usize) -> u16 {
        (0..9)
            .map(|position| 1 << position)
            .filter(|&bit| cells_at(house, bit) & self.cells != 0)
            .sum()
    }
}

impl Use {
    /// The cells that it brings in.
    pub(super) fn cells(self) -> Cells {
        match self {
            Self::Naked { others, .. } | Self::Hidden { others, .. } => others,
            Self::Plain | Self::Needed { .. } => 0,
        }
    }

    pub(super) fn describe(self, escapes: Escapes, words: Words) -> String {
        let escape = format!(
            "The puzzle has one solution, so {} is {}.",
            words.cells(escapes.cells, "or"),
            words.digits(escapes.digits, "or")
        );
        match self {
            Self::Plain => escape,
            Self::Needed { house, digit } => format!(
                "{escape} The other is {}, which has no other place in {}.",
                words.digit(digit),
                words.house(house)
            ),
            Self::Naked { house, others, digits } => format!(
                "{escape} With {}, that uses up {} in {}.",
                words.cells(others, "and"),
                words.digits(digits, "and"),
                words.house(house)
            ),
            Self::Hidden { house, others, digits } => format!(
                "{escape} In {}, {} then fit only in the other one and {}.",
                words.house(house),
                words.digits(digits, "and"),
                words.cells(others, "and")
            ),
        }
    }
}
