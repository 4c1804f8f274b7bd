//! What a puzzle provides so that it can be printed.

use super::{Puzzle, Review, View};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::kit::drawing::Drawing;
use crate::solver::search::Solution;

pub(crate) trait Pictured {
    /// The puzzle, or with a solution that has passed `check`, that solution.
    fn picture(&self, _solution: Option<&[u32]>, _language: Language) -> Result<Picture> {
        bail!("this family has no pictures")
    }

    /// With the values that each variable takes over all solutions.
    fn candidates_picture(&self, _candidates: &[Vec<u32>], _language: Language) -> Result<Picture> {
        bail!("this family has no pictures of candidates")
    }

    /// The puzzle with a player's `entries`, to be played with a pointer.
    fn view(&self, _entries: &str, language: Language) -> Result<View> {
        self.picture(None, language).map(View::fixed)
    }

    /// `view` is that of the same entries.
    fn review(&self, _entries: &str, view: &View, _language: Language) -> Result<Review> {
        Ok(Review::of_view(view))
    }

    /// One picture of all its solutions, where the question is how many there are.
    fn picture_of_all(&self, _solutions: &[Solution], _language: Language) -> Option<Picture> {
        None
    }

    /// A very small puzzle of the same kind, to show worked out beside the rules.
    fn example(&self) -> Option<Box<dyn Puzzle>> {
        None
    }
}

pub(crate) struct Picture {
    /// The title of a booklet of such puzzles.
    pub(crate) family: String,
    /// Sentences for a solver. They are printed once a page if all puzzles share them.
    pub(crate) rules: String,
    /// Whether the drawing would pass for another puzzle without its rules.
    pub(crate) needs_rules: bool,
    /// A few words above the drawing: `move 1 stick`.
    pub(crate) label: String,
    /// One drawing, or several where it would not fit a page.
    pub(crate) parts: Vec<Drawing>,
    /// Sentences below the drawing.
    pub(crate) notes: Vec<String>,
    /// Where the answer is not written into the drawing: a few words that ask for it, and how many lines it needs.
    pub(crate) answer_room: Option<(String, usize)>,
}

impl Picture {
    pub(crate) fn new(family: String, rules: String, parts: Vec<Drawing>) -> Self {
        let (label, notes) = Default::default();
        Self { family, rules, needs_rules: false, parts, label, notes, answer_room: None }
    }
}
