//! The symbols that each slot of an equation holds in some solution.

use super::{Matchstick, spell};
use crate::kit::family::Candidates;

impl Candidates for Matchstick {
    /// An empty slot is `_`.
    fn candidate_name(&self, _: usize, value: u32) -> String {
        Some(spell(&[value])).filter(|symbol| !symbol.is_empty()).unwrap_or_else(|| "_".into())
    }
}
