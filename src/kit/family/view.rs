//! A puzzle as a pointer plays it: a picture with the player's entries, and the places that take one.

use serde::Serialize;

use super::{Outcome, Picture};
use crate::kit::drawing::Point;

pub(crate) struct View {
    /// The places lie in its first part.
    pub(crate) picture: Picture,
    pub(crate) places: Vec<EntryPlace>,
    pub(crate) choices: Vec<Choice>,
    pub(crate) input: Input,
    /// Solved, or open.
    pub(crate) outcome: Outcome,
}

pub(crate) struct EntryPlace {
    /// With a choice's suffix, it makes an entry.
    pub(crate) name: String,
    /// The answer variable, if there is one.
    pub(crate) variable: Option<usize>,
    pub(crate) corner: Point,
    pub(crate) size: Point,
    /// It takes the first so many choices. One that takes none is there to be marked.
    pub(crate) choices: usize,
}

#[derive(Serialize)]
pub(crate) struct Choice {
    label: String,
    suffix: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Input {
    /// A place is selected, and then a choice's label is typed.
    Type,
    /// Each tap gives a place its next choice.
    Tap,
    /// The same, and dragging gives that choice to further places.
    Drag,
}

impl View {
    /// A picture that takes no entries.
    pub(crate) fn fixed(picture: Picture) -> Self {
        let outcome = Outcome::Open { clash: None };
        Self { picture, places: Vec::new(), choices: Vec::new(), input: Input::Tap, outcome }
    }

    /// The places that are whole cells of a grid, row by row.
    pub(crate) fn into_cells(self) -> Vec<EntryPlace> {
        self.places.into_iter().filter(|place| place.size == (1.0, 1.0)).collect()
    }
}

impl Choice {
    pub(crate) fn new(label: impl ToString, suffix: impl ToString) -> Self {
        Self { label: label.to_string(), suffix: suffix.to_string() }
    }

    /// `=5`, labelled `5`.
    pub(crate) fn value(symbol: impl ToString) -> Self {
        let symbol = symbol.to_string();
        Self::new(&symbol, format!("={symbol}"))
    }
}
