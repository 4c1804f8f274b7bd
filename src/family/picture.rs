//! What a puzzle provides so that it can be printed.

use crate::error::{Result, bail};
use crate::picture::Drawing;

pub(crate) trait Pictured {
    /// The puzzle, or with a solution that has passed `check`, that solution.
    fn picture(&self, _solution: Option<&[u32]>) -> Result<Picture> {
        bail!("this family has no pictures")
    }
}

pub(crate) struct Picture {
    /// The title of a booklet of such puzzles.
    pub(crate) family: &'static str,
    /// Sentences for a solver. They are printed once a page if all puzzles share them.
    pub(crate) rules: String,
    /// A few words above the drawing: `move 1 stick`.
    pub(crate) label: String,
    /// One drawing, or several where it would not fit a page.
    pub(crate) parts: Vec<Drawing>,
    /// Sentences below the drawing.
    pub(crate) notes: Vec<String>,
}
