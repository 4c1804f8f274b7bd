//! What follows from a genre's other rules, and players and solvers lean on.

use crate::kit::grid::prelude::*;

/// Hints and the engines use its parts. It is neither printed, checked nor certified.
pub(crate) struct Consequence {
    pub(crate) parts: fn(&mut Parts),
    pub(crate) sketch: fn(&mut Draft, &mut Board) -> Option<Solution>,
}

impl Rule for Consequence {
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        (self.parts)(parts);
    }

    fn state(&self, _: &Board, _: &mut Model, _: &[Int]) -> Result<()> {
        Ok(())
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        self.parts(&mut Parts::of_model(board, model, answer));
        Ok(())
    }

    fn check(&self, _: Filled) -> Checked {
        Ok(())
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        (self.sketch)(draft, board)
    }
}
