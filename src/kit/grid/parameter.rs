//! What a puzzle says of itself as a whole, such as its number of stars or its fleet.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Board, Genre, Size};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;

/// It is given by a line `NAME = VALUE` below the grid, or by the option of that name.
pub(crate) struct Parameter {
    pub(crate) name: &'static str,
    /// The option's line in `--help`.
    pub(crate) help: &'static str,
    /// The value of a puzzle that does not say, and of a new one. It is empty if a puzzle need not have one.
    pub(crate) usual: fn(&Board) -> Vec<u32>,
    /// Whether the puzzle says too little for that value to be trusted.
    pub(crate) is_guess: fn(&Board) -> bool,
    /// It is handed small letters. An error says what the value could be.
    pub(crate) read: fn(&str) -> Result<Vec<u32>, &'static str>,
    pub(crate) write: fn(&[u32]) -> String,
    /// For a title or a message: `2 stars`.
    pub(crate) words: fn(&[u32]) -> String,
    /// The sentence below a picture.
    pub(crate) note: fn(&[u32], Language) -> String,
    /// Whether it is the lengths of some pieces, which a picture shows below the grid.
    pub(crate) lists_lengths: bool,
    /// The number that a comment speaks of.
    pub(crate) in_comment: fn(&str) -> Option<u32>,
    /// The least side at which a value can be generated. An error says which values can be.
    pub(crate) least_side: fn(&[u32]) -> Result<usize, &'static str>,
}

impl Parameter {
    /// One number from 1. A genre says at least what it is called.
    pub(crate) const COUNT: Self = Self {
        name: "",
        help: "",
        usual: |_| vec![1],
        is_guess: |_| false,
        read: |text| match text.parse() {
            Ok(count @ 1..) => Ok(vec![count]),
            _ => Err("write a whole number from 1"),
        },
        write: |numbers| numbers.iter().join(" "),
        words: |numbers| numbers.iter().join(" "),
        note: |_, _| String::new(),
        lists_lengths: false,
        in_comment: |_| None,
        least_side: |_| Ok(0),
    };
}

/// `6` or `"10x8"`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum NumberOrText {
    Number(usize),
    Text(String),
}

impl NumberOrText {
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }
}

/// The options that no other field takes, by name. Only a genre's parameter may be among them.
pub(crate) type ParameterOption = BTreeMap<String, Option<NumberOrText>>;

impl Genre {
    /// The value that an option gives the parameter, if any.
    pub(super) fn chosen_parameter(&self, option: &ParameterOption) -> Result<Option<Vec<u32>>> {
        let mut chosen = None;
        for (name, value) in option.iter().filter_map(|(name, it)| Some((name, it.as_ref()?))) {
            let Some(parameter) = self.parameter.filter(|it| it.name == name) else {
                bail!("a {} has no ⟨{name}⟩", self.title)
            };
            let read = (parameter.read)(&value.text().trim().to_lowercase());
            chosen = Some(read.map_err(|expected| Error::new(format!("⟨{name}⟩: {expected}")))?);
        }
        Ok(chosen)
    }
}

impl Board {
    /// A grid without clues, with the usual value of its parameter.
    pub(crate) fn usual(genre: &'static Genre, size: Size) -> Result<Self> {
        let mut board = Self::new(genre, size)?;
        board.parameter = genre.parameter.map(|it| (it.usual)(&board)).unwrap_or_default();
        Ok(board)
    }

    /// The value of a parameter that is one number.
    pub(crate) fn quota(&self) -> u32 {
        self.parameter[0]
    }

    /// Replaces the parameter's value by a typed one.
    pub(crate) fn set_parameter(&mut self, text: &str) -> Result<()> {
        let Some(Parameter { name, read, .. }) = self.genre.parameter else { return Ok(()) };
        let refused = |expected| Error::new(format!("`{name}` is not understood; {expected}"));
        self.parameter = read(&text.trim().to_lowercase()).map_err(refused)?;
        Ok(())
    }

    /// Settles the parameter, once the puzzle's own text is read. `said` is a comment's line, with its number.
    /// The usual value is that of the `unedited` puzzle, and a guess gives a note.
    pub(super) fn settle_parameter(
        &mut self,
        unedited: Option<&Self>,
        option: &ParameterOption,
        said: Option<(usize, u32)>,
    ) -> Result<Option<String>> {
        let chosen = self.genre.chosen_parameter(option)?;
        let Some((Parameter { name, usual, is_guess, write, words, .. }, unedited)) =
            self.genre.parameter.zip(unedited)
        else {
            return Ok(None);
        };
        let is_guessed = self.parameter.is_empty() && chosen.is_none() && is_guess(unedited);
        self.parameter = match (&self.parameter[..], chosen) {
            ([], Some(chosen)) => chosen,
            ([], None) => match (usual(unedited), said) {
                (usual, Some((line, said))) if usual != [said] => bail!(
                    "line {line} speaks of {}, and the puzzle does not say how many it has; give ⟨{name}⟩ {said}, or ⟨{name}⟩ {}",
                    words(&[said]),
                    write(&usual)
                ),
                (usual, _) => usual,
            },
            (own, Some(other)) if own != other => {
                bail!("this puzzle has {}, and ⟨{name}⟩ says {}", words(own), write(&other))
            }
            _ => return Ok(None),
        };
        Ok(is_guessed.then(|| {
            let line = format!("{name} = {}", write(&self.parameter));
            format!("`{line}` is a guess; write such a line below the grid to state the {name}")
        }))
    }
}
