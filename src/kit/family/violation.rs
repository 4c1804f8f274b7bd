//! A broken rule, as data.

use crate::kit::scene::{ClueId, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    /// A clause without a capital or a full stop, in the language that was asked for.
    pub(crate) sentence: String,
    /// A shorter one without notation, for where the places are marked.
    pub(crate) gist: Option<String>,
    /// The places at fault.
    pub(crate) spots: Vec<Spot>,
    /// The clue that is not met, if it is about one.
    pub(crate) clue: Option<ClueId>,
}

impl Violation {
    pub(crate) fn at(sentence: String, spots: Vec<Spot>, clue: Option<ClueId>) -> Self {
        Self { spots, clue, ..sentence.into() }
    }

    pub(crate) fn brief(mut self) -> Self {
        Self { sentence: self.gist.take().unwrap_or(self.sentence), ..self }
    }
}

/// One that is about no place in particular.
impl From<String> for Violation {
    fn from(sentence: String) -> Self {
        Self { sentence, gist: None, spots: Vec::new(), clue: None }
    }
}
