//! A broken rule, as data.

use crate::kit::scene::{ClueId, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    /// A clause without a capital or a full stop, in the language that was asked for.
    pub(crate) sentence: String,
    /// The places at fault.
    pub(crate) spots: Vec<Spot>,
    /// The clue that is not met, if it is about one.
    pub(crate) clue: Option<ClueId>,
}

/// One that is about no place in particular.
impl From<String> for Violation {
    fn from(sentence: String) -> Self {
        Self { sentence, spots: Vec::new(), clue: None }
    }
}
