//! The puzzles, and what each must provide. A puzzle is one folder and one entry in [`KINDS`].

mod advice;
mod change;
mod coaching;
#[cfg(test)]
mod conformance;
mod dealing;
mod engines;
mod explaining;
mod generating;
mod hinting;
mod lists;
mod matchstick;
mod notation;
mod picturing;
mod playing;
mod queens;
mod reading;
mod sheet;
mod sudoku;
mod symmetry;

use clap::{ArgMatches, Command};

use crate::budget::{Budget, Halt};
use crate::error::{Error, Result};
use crate::model::Model;
use crate::search::{Engine, Visit};
pub(crate) use advice::Advice;
pub(crate) use coaching::{Coach, Difficulty, Grade, Lesson, Rating};
pub(crate) use engines::{EngineChoice, EngineName, Question};
pub(crate) use explaining::Explained;
pub(crate) use generating::{
    BARREN_DRAWS, Drawn, Game, Generator, Maker, Order, Posed, Promise, Random, Turn, random,
    seed_for,
};
pub(crate) use hinting::{Attempt, Hint, written};
pub(crate) use lists::unlisted_answers;
pub(crate) use notation::{Flaw, Notation, Written, is_prose};
pub(crate) use picturing::{Picture, Pictured};
#[cfg(any(test, fuzzing))]
pub(crate) use queens::Queens;
pub(crate) use reading::{Reader, Record, Records};
pub(crate) use sheet::{Sheet, read_entries};
pub(crate) use symmetry::Symmetry;

pub(crate) const KINDS: [Kind; 4] = [queens::KIND, sudoku::KIND, change::KIND, matchstick::KIND];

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
    /// An input that has a [`Coach`], if any can.
    pub(crate) rated_example: Option<&'static str>,
}

/// Checks a kind's options, given the `--seed` too.
type ReaderFactory = fn(&ArgMatches, Option<u64>) -> Result<Box<dyn Reader>>;

/// One puzzle's rules, three times over. `check` and `backtrack` share no logic with `encode`,
/// which is what makes comparing them worth while.
pub(crate) trait Puzzle: Notation + Explained + Pictured + Send + Sync {
    /// Names a rule that `solution` breaks, and where. It may have any length and any values.
    fn check(&self, solution: &[u32]) -> Result<(), String>;

    /// The rules as they stand, with nothing worked out beforehand. Certificates hold this statement,
    /// so for a puzzle that a release could store, it must never change.
    fn encode(&self) -> Result<Model>;

    /// The puzzle and all its options as JSON, for a certificate.
    fn store(&self) -> String;

    /// A smaller statement with the same solutions.
    fn encode_reduced(&self) -> Result<Model>;

    /// Visits every solution, in order, by plain backtracking.
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt>;

    /// An algorithm made for this kind of puzzle, unless it lacks this one's rules.
    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Err(Error::new("there is no native engine for this puzzle; use --engine sat"))
    }

    /// What knows a person's techniques for this puzzle, or why there is none.
    fn coach(&self) -> Result<&dyn Coach> {
        Err(Error::new("only Sudoku has a rating"))
    }

    /// What to say beside an answer that people will act on.
    fn advice(&self) -> Option<&dyn Advice> {
        None
    }

    /// How a player fills it in, if that goes square by square.
    fn sheet(&self) -> Option<&dyn Sheet> {
        None
    }

    /// What `--engine auto` picks for the puzzle at `position` in its batch. It must depend on nothing
    /// else, such as a clock or the number of threads, since the shards of one job have to agree.
    fn suited_engine(&self, _question: Question, _position: usize) -> EngineName {
        EngineName::Sat
    }

    /// Refuses a puzzle whose solutions are too large to write in the `classic` format.
    fn check_classic_size(&self) -> Result<()> {
        Ok(())
    }

    /// Whether only the best of the answers that pass `check` are solutions.
    fn has_objective(&self) -> bool {
        false
    }

    /// How an answer that passes `check` falls short of the solution `best`, if it does.
    fn shortfall(&self, _answer: &[u32], _best: &[u32]) -> Option<String> {
        None
    }

    /// Whether solutions are ordered as their lines are, and their values sort otherwise.
    fn is_ordered_by_line(&self) -> bool {
        false
    }

    /// Whether finding the first solutions in order is far harder than finding any.
    fn is_order_costly(&self) -> bool {
        false
    }

    /// Whether to say that there are more solutions in every format, since taking one for the only one does harm.
    fn warns_of_ambiguity(&self) -> bool {
        false
    }
}

/// A kind's options, from the matches of a command that they were added to.
fn options_from<T: clap::FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(Error::fault)
}

fn to_stored(puzzle: &impl serde::Serialize) -> String {
    serde_json::json!(puzzle).to_string()
}

fn from_stored<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::new(error.to_string()))
}
