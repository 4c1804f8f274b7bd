//! The model that is solved. No certificate holds it, so it may change in any release.

use super::Matchstick;
use super::frozen::state;
use crate::solver::model::Model;

/// Leaves out the symbols that would, on their own, take more sticks than the task has.
pub(super) fn model(puzzle: &Matchstick) -> Model {
    state(puzzle, puzzle.task.most_changes())
}
