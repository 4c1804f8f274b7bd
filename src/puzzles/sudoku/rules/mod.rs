//! The rules of variant Sudoku. A new one is a [`Kind`] in a file of its own, and an entry in [`KINDS`].

mod arrow;
mod cage;
mod chess;
mod diagonal;
mod dots;
mod drawing;
mod frozen;
mod non_consecutive;
mod pairs;
mod parity;
mod region;
mod renban;
mod rule;
#[cfg(test)]
mod tests;
mod thermo;
mod whisper;
mod windoku;
mod xv;

use super::Geometry;
use crate::error::Result;
use crate::model::{Int, Model};
use crate::picture::{Drawing, Point};
pub(super) use cage::CAGE;
pub(super) use diagonal::{DIAGONAL, FALLING, RISING};
pub(super) use pairs::{is_connected, side_by_side};
pub(super) use region::REGION;
pub(super) use rule::Rule;
pub(super) use thermo::THERMO;
pub(super) use whisper::WHISPER;
pub(super) use windoku::WINDOKU;

/// In the order in which they are drawn: later ones cover earlier ones.
pub(super) const KINDS: [&Kind; 19] = [
    &WINDOKU,
    &DIAGONAL,
    &RISING,
    &FALLING,
    &chess::ANTI_KNIGHT,
    &chess::ANTI_KING,
    &non_consecutive::NON_CONSECUTIVE,
    &parity::ODD,
    &parity::EVEN,
    &thermo::THERMO,
    &WHISPER,
    &renban::RENBAN,
    &arrow::ARROW,
    &REGION,
    &CAGE,
    &dots::WHITE,
    &dots::BLACK,
    &xv::X,
    &xv::V,
];

/// The definition of a kind of rule. `allows` and the encodings say the same thing but share no logic,
/// so that each checks the other.
#[derive(Debug)]
pub(crate) struct Kind {
    /// Its name in a puzzle file.
    pub(super) keyword: &'static str,
    /// Its name in an Interactive Sudoku Solver string, if its arguments there are the same.
    pub(super) iss_name: Option<&'static str>,
    pub(super) scope: Scope,
    /// Whether a number may come before its cells.
    pub(super) takes_number: bool,
    /// The rule, as a sentence for a player.
    pub(super) demand: &'static str,
    /// Whether a group's digits obey the rule. An empty cell is 0, and then true only means "not yet wrong".
    pub(super) allows: fn(Group<u32>) -> bool,
    /// The encoding that certificates hold, which must never change.
    pub(super) frozen: fn(&mut Model, Group<Int>),
    /// An encoding that solves faster, where there is one.
    pub(super) tuned: Option<fn(&mut Model, Group<Int>)>,
    pub(super) draw: fn(&mut Drawing, Group<Point>),
}

/// The cells that a rule applies to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scope {
    /// The rule names no cells, and this function finds its groups.
    Grid(fn(Geometry) -> Result<Vec<Vec<usize>>>),
    /// As many cells as there are digits.
    House,
    /// No more different cells than there are digits. Its group has each of them once.
    Set,
    /// Two or more cells, in order. It may pass a cell more than once.
    Line,
    /// Two cells side by side.
    Pair,
    /// Any cells, each a group of its own.
    Each,
}

/// Cells that one rule ties together: their digits, their variables, or their places in a drawing.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a, T> {
    pub(super) cells: &'a [T],
    /// How often the rule names each cell of a set. Empty unless it names one more than once.
    pub(super) weights: &'a [u32],
    pub(super) number: Option<u32>,
    /// The highest digit.
    pub(super) size: u32,
}

impl Kind {
    pub(super) fn named(keyword: &str) -> Option<&'static Self> {
        // People write `anti-knight`, `AntiKnight` and `anti_knight`.
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        KINDS.into_iter().find(|kind| letters(kind.keyword).eq(letters(keyword)))
    }

    pub(super) fn is_global(&self) -> bool {
        matches!(self.scope, Scope::Grid(_))
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.keyword == other.keyword
    }
}

impl Eq for Kind {}

impl Group<'_, u32> {
    fn filled(self) -> impl Iterator<Item = u32> + Clone {
        self.cells.iter().copied().filter(|&digit| digit != 0)
    }

    fn has_no_repeat(self) -> bool {
        let seen = self.filled().fold(0u32, |seen, digit| seen | 1 << digit);
        seen.count_ones() as usize == self.filled().count()
    }

    /// Whether `test` holds for every two consecutive cells that are both filled.
    fn each_step(self, test: impl Fn(u32, u32) -> bool) -> bool {
        self.cells.windows(2).all(|step| step.contains(&0) || test(step[0], step[1]))
    }
}
