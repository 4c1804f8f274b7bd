//! The built-in families. Each is one folder and one entry in [`KINDS`].

mod change;
#[cfg(test)]
mod conformance;
#[cfg(test)]
mod latin_square;
mod matchstick;
mod queens;
mod sudoku;

use crate::family::Kind;
#[cfg(any(test, fuzzing))]
pub(crate) use queens::Queens;

pub(crate) const KINDS: [Kind; 4] = [queens::KIND, sudoku::KIND, change::KIND, matchstick::KIND];
