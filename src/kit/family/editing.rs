//! What a puzzle provides so that a setter can draw clues on it.

use serde::{Deserialize, Serialize};

use super::{Converted, Target};
use crate::base::error::{Error, Result};
use crate::base::language::{Language, tr};

pub(crate) trait Editable {
    /// The first is the one that a setter starts with.
    fn tools(&self, language: Language) -> Vec<Tool>;

    /// The puzzle's text after one use of a tool from that list.
    fn edited(&self, tool: &str, stroke: Stroke) -> Result<Converted>;

    /// The puzzle's text with more clues, each named as `explain` names those that would leave one solution.
    fn with_clues(&self, clues: &[String]) -> Result<Converted>;

    /// The formats in which it can be a link to another site.
    fn link_formats(&self) -> &'static [Target] {
        &[]
    }
}

/// The refusal of a puzzle that is not [`Editable`].
pub(crate) fn no_grid() -> Error {
    Error::new("this kind of puzzle has no grid to draw on")
}

pub(crate) struct Tool {
    pub(crate) name: &'static str,
    pub(crate) label: String,
    /// Sentences on how it is used.
    pub(crate) help: String,
    pub(crate) takes_cells: bool,
    pub(crate) value: ValueNeed,
    /// Where a value is so short that a further key starts a new one.
    pub(crate) most_characters: Option<usize>,
}

/// Whether a tool takes a text, such as a cage's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum ValueNeed {
    None,
    Optional,
    Required,
}

#[derive(Clone, Copy)]
pub(crate) struct Stroke<'a> {
    /// Different cells of the grid, in the order in which they were drawn. Only a tool that takes no cells gets none.
    pub(crate) cells: &'a [usize],
    pub(crate) value: &'a str,
}

impl Tool {
    /// Every family has a tool of this name.
    pub(crate) const ERASE: &str = "erase";

    pub(crate) fn on_cells(name: &'static str, label: String, help: String) -> Self {
        Self { name, label, help, takes_cells: true, value: ValueNeed::None, most_characters: None }
    }

    pub(crate) fn erase(language: Language) -> Self {
        let help = tr!(language, "Tap a cell to take its clue away.");
        Self::on_cells(Self::ERASE, tr!(language, "Erase"), help)
    }
}
