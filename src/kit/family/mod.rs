//! What a family of puzzles provides, and what it gets in return: engines, hints, games and generation.
//! Nothing here names a particular puzzle.

mod advice;
mod attempt;
mod candidates;
mod challenge;
mod conversion;
mod credits;
mod editing;
mod engines;
pub(crate) mod entries;
pub(crate) mod explaining;
mod game;
mod generator;
pub(crate) mod grading;
mod hidden;
mod hint;
pub(crate) mod lists;
mod modelled;
mod moves;
pub(crate) mod notation;
mod objective;
mod picture;
mod puzzle;
pub(crate) mod reader;
mod reading;
mod review;
mod scenic;
mod sheet;
mod solvable;
pub(crate) mod solving;
mod symmetry;
mod view;
mod violation;

use crate::base::error::{Error, Result};

pub(crate) use advice::Advice;
pub(crate) use attempt::{Attempt, Solvability};
pub(crate) use candidates::{Candidates, find_candidates};
pub(crate) use challenge::Challenge;
pub(crate) use conversion::{Converted, Target};
pub(crate) use credits::{Credits, embedded};
pub(crate) use editing::{
    Edit, Editable, Finishing, Gesture, Piece, Stroke, Tool, ValueNeed, icon_grid, no_grid,
};
pub(crate) use engines::{EngineChoice, EngineName, Question};
pub(crate) use entries::{EntryGrid, read_entries};
pub(crate) use explaining::Explained;
pub(crate) use game::Game;
#[cfg(feature = "pictures")]
pub(crate) use generator::dealt;
pub(crate) use generator::{
    FRUITLESS_DRAWS, Generated, Generator, Guarantee, PuzzleText, Random, Subject, first_confirmed,
    random, seed_for,
};
pub(crate) use hidden::HiddenVariables;
pub(crate) use hint::{Hint, Strength, written};
pub(crate) use lists::unlisted_answers;
pub(crate) use modelled::Modelled;
pub(crate) use moves::{Move, Outcome};
pub(crate) use notation::{AnswerError, Notation, ParsedAnswer, is_prose};
pub(crate) use objective::Objective;
pub(crate) use picture::{Picture, Pictured};
pub(crate) use puzzle::Puzzle;
#[cfg(any(test, fuzzing))]
pub(crate) use reader::read_all;
pub(crate) use reader::{Reader, Record, Records, read_each, read_one};
pub(crate) use reading::Reading;
pub(crate) use review::Review;
pub(crate) use scenic::{AnswerLayer, AnswerPlace, Focus, PlacedClue, Scenic, SheetText, Shown};
pub(crate) use sheet::{Field, Sheet};
pub(crate) use solvable::{Solvable, standard_engine};
pub(crate) use solving::Rater;
pub(crate) use symmetry::Symmetry;
pub(crate) use view::{Choice, EntryPlace, Input, Layer, View};
pub(crate) use violation::Violation;

/// Reads the text of a setting, and names the setting in any error.
pub(crate) fn read_setting<T, E: std::fmt::Display>(
    name: &str,
    text: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<T> {
    read(text).map_err(|cause| Error::new(format!("⟨{name}⟩: {cause}")))
}

pub(crate) fn to_stored(puzzle: &impl serde::Serialize) -> String {
    serde_json::to_string(puzzle).expect("a stored puzzle has only string keys")
}

pub(crate) fn from_stored<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::new(error.to_string()))
}
