//! The help and the flags of each family of puzzles.

mod change;
mod matchstick;
mod matchstick_setup;
mod minizinc;
mod names;
mod pencil;
mod queens;
mod sudoku;

use std::sync::LazyLock;

use clap::{ArgMatches, Command};

use super::play::Stage;
use super::settings::Settings;
use crate::base::error::Result;
use crate::kit::grid::Genre;
use crate::puzzles::{GENRES, GenerateOptions, ReadOptions};
pub(super) use names::{family_named, unknown_family};

pub(super) static FAMILIES: LazyLock<Vec<Family>> = LazyLock::new(|| {
    let first =
        [queens::FAMILY, sudoku::FAMILY, change::FAMILY, matchstick::FAMILY, minizinc::FAMILY];
    first.into_iter().chain(GENRES.iter().map(|genre| pencil::family(genre))).collect()
});

pub(super) struct Family {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) input_help: &'static str,
    /// An input and a right answer to it, for the examples in `--help`.
    pub(super) example: (&'static str, &'static str),
    /// An input that is worth rating, if the example is not.
    pub(super) rated_example: Option<&'static str>,
    /// Whether an argument that starts with `-` is a puzzle. Its reader must allow a space before it.
    pub(super) is_dashed_puzzle: fn(&str) -> bool,
    /// Whether `solve` writes a spreadsheet when the name of `-o` asks for one.
    pub(super) has_sheets: bool,
    /// Whether its puzzles have formats to `convert` to.
    pub(super) converts: bool,
    pub(super) read_flags: fn(Command) -> Command,
    /// This and [`Branch::parse`] take the family's name.
    pub(super) read_options: fn(&str, &ArgMatches) -> Result<ReadOptions>,
    /// An argument with the id `INPUT` is opened and given to the generator.
    pub(super) generate: Option<Branch<GenerateOptions>>,
    pub(super) play: Option<Branch<Stage>>,
    /// For a pencil puzzle.
    pub(super) genre: Option<&'static Genre>,
}

/// A family's subcommand of `generate` or `play`.
pub(super) struct Branch<T> {
    pub(super) example: &'static str,
    pub(super) flags: fn(Command) -> Command,
    pub(super) parse: fn(&str, &ArgMatches, &Settings) -> Result<T>,
}

/// Keeps a flag's text if `read` accepts it, so that clap reports a bad value together with its flag.
fn checked<T, E>(read: fn(&str) -> Result<T, E>) -> impl Fn(&str) -> Result<String, E> + Clone {
    move |text| read(text).map(|_| text.into())
}
