//! What a family of puzzles provides, and what it gets in return: engines, hints, games and generation.
//! Nothing here names a particular puzzle.

mod advice;
mod engines;
pub(crate) mod entries;
pub(crate) mod explaining;
pub(crate) mod game;
mod generator;
mod hint;
pub(crate) mod lists;
pub(crate) mod notation;
mod picture;
mod puzzle;
pub(crate) mod puzzle_source;
mod rating;
pub(crate) mod reader;
mod symmetry;

use clap::{ArgMatches, Command};

use crate::error::{Error, Result};
pub(crate) use advice::Advice;
#[cfg(test)]
pub(crate) use engines::in_order;
pub(crate) use engines::{EngineChoice, EngineName, Question};
pub(crate) use entries::{EntryGrid, read_entries};
pub(crate) use explaining::Explained;
pub(crate) use generator::{
    FRUITLESS_DRAWS, Game, Generated, Generator, Guarantee, Maker, Order, PuzzleText, Random, Turn,
    random, seed_for,
};
pub(crate) use hint::{Attempt, Hint, written};
pub(crate) use lists::unlisted_answers;
pub(crate) use notation::{AnswerError, Notation, ParsedAnswer, is_prose};
pub(crate) use picture::{Picture, Pictured};
pub(crate) use puzzle::Puzzle;
pub(crate) use rating::{Deduction, Difficulty, Grade, Rater, Rating};
pub(crate) use reader::{Reader, Record, Records};
pub(crate) use symmetry::Symmetry;

/// A family of puzzles, as the command line meets it.
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) input_help: &'static str,
    /// An input and a right answer to it, for the examples in `--help`.
    pub(crate) example: (&'static str, &'static str),
    /// Adds the options that say how to read a puzzle and which rules hold.
    pub(crate) options: fn(Command) -> Command,
    pub(crate) reader: ReaderFactory,
    /// Reads what [`Puzzle::store`] wrote, in any release.
    pub(crate) restore: fn(&str) -> Result<Box<dyn Puzzle>>,
    pub(crate) generator: Maker<dyn Generator>,
    pub(crate) game: Option<Maker<dyn Game>>,
    /// An input that has a [`Rater`], if any can.
    pub(crate) rated_example: Option<&'static str>,
}

/// Checks a kind's options, given the `--seed` too.
type ReaderFactory = fn(&ArgMatches, Option<u64>) -> Result<Box<dyn Reader>>;

/// A kind's options, from the matches of a command that they were added to.
pub(crate) fn options_from<T: clap::FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(Error::fault)
}

pub(crate) fn to_stored(puzzle: &impl serde::Serialize) -> String {
    serde_json::to_string(puzzle).expect("a stored puzzle has only string keys")
}

pub(crate) fn from_stored<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::new(error.to_string()))
}
