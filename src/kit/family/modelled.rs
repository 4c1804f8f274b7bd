//! A puzzle's rules, stated twice: as a model, and as a check that shares no logic with it.

use crate::base::error::Result;
use crate::solver::model::Model;

pub(crate) trait Modelled {
    /// The rules as they stand, with the setter's clues added as named clues.
    fn model(&self) -> Result<Model>;

    /// Names a rule that `solution` breaks, and where. It may have any length and any values.
    /// This shares no logic with the model, so that each checks the other.
    fn check(&self, solution: &[u32]) -> Result<(), String>;

    /// A model with the same solutions that solves faster. It may change in any release.
    fn tuned_model(&self) -> Result<Model> {
        self.model()
    }

    /// The model that certificates hold. For a puzzle that a release could store, it must never change.
    fn frozen_model(&self) -> Result<Model> {
        self.model()
    }
}
