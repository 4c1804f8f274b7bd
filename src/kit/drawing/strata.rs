//! What the shapes of a board's drawing belong to, so that a page can put its own between them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Strata {
    /// The first so many shapes are the paper and its fills.
    pub(crate) fills: usize,
    /// The grid's lines end with the first so many, and the clues follow.
    pub(crate) grid: usize,
    /// How far a cell's box lies within its bounds.
    pub(crate) inset: f32,
    pub(crate) owners: Vec<Owner>,
}

/// Some shapes, with the place at which they stand and the id of their clue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Owner {
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) place: Option<String>,
    pub(crate) clue: Option<String>,
}
