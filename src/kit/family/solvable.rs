//! The engines that a puzzle can be given to.

use super::{EngineName, Modelled, Question};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::solver::search::{Engine, Run, SatEngine, Visit};

pub(crate) trait Solvable: Modelled + Sync {
    /// The engine of that name, set to work on this puzzle, unless it declines the puzzle's rules.
    fn engine(&self, name: EngineName) -> Result<Box<dyn Engine + '_>> {
        standard_engine(self, name)
    }

    /// Visits every solution, in order, by plain backtracking.
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        self.model()?.backtrack(budget, visit)
    }

    /// An algorithm made for this kind of puzzle, unless it lacks this one's rules.
    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Err(Error::new("there is no native engine for this puzzle; use ⟨engine⟩ sat"))
    }

    /// The automatic choice of engine for the puzzle at `position` in its batch. It must depend on nothing
    /// else, such as a clock or the number of threads, since the shards of one job have to agree.
    fn suited_engine(&self, _question: Question, _position: usize) -> EngineName {
        EngineName::Sat
    }

    /// Whether solving it may take gigabytes, so that a batch must not work on two such puzzles at once.
    fn is_large(&self) -> bool {
        false
    }

    /// Whether finding the first solutions in order is far harder than finding any.
    fn is_order_costly(&self) -> bool {
        false
    }
}

/// What a name stands for unless the family says otherwise.
pub(crate) fn standard_engine(
    puzzle: &(impl Solvable + ?Sized),
    name: EngineName,
) -> Result<Box<dyn Engine + '_>> {
    Ok(match name {
        EngineName::Sat => Box::new(SatEngine(|| puzzle.tuned_model())),
        EngineName::Backtrack => Box::new(Backtracker(puzzle)),
        EngineName::Native => puzzle.native()?,
    })
}

struct Backtracker<'a, P: ?Sized>(&'a P);

impl<P: Solvable + ?Sized> Engine for Backtracker<'_, P> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.0.backtrack(run.budget, visit)
    }
}
