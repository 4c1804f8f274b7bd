//! Solving, counting and testing uniqueness with any [`Engine`]. This layer does not depend on puzzles.

mod blocking;
mod cubes;
mod incremental;
mod optimise;
pub(crate) mod parallel;
mod progress;
mod sat_engine;
mod shard;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::base::budget::{Budget, Halt};
use crate::base::error::bail;
use crate::base::limits;
use crate::base::text::grouped;
use crate::solver::sat::SolverName;
pub(crate) use incremental::IncrementalSolver;
pub(crate) use optimise::{compile_best, improve, settle_objectives};
pub(crate) use progress::Progress;
pub(crate) use sat_engine::SatEngine;
pub(crate) use shard::Shard;

/// The values of a puzzle's answer variables.
pub(crate) type Solution = Vec<u32>;

/// Takes each solution as it is found, and ends the search by returning a [`Halt`].
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> Result<(), Halt>;

/// Finds a solution in which an answer variable is within a range, if there is one.
pub(crate) type RangeSearch<'a> =
    Box<dyn FnMut(usize, RangeInclusive<u32>) -> Result<Option<Solution>, Halt> + 'a>;

/// The resources and settings of one search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Run<'a> {
    pub(crate) budget: Budget<'a>,
    /// 0 and 1 both mean the calling thread alone.
    pub(crate) threads: usize,
    pub(crate) progress: Progress<'a>,
    /// Asks `find` to start from a random solution, where the engine can.
    pub(crate) seed: Option<u64>,
    /// What the SAT engine runs on.
    pub(crate) solver: SolverName,
}

impl<'a> From<Budget<'a>> for Run<'a> {
    fn from(budget: Budget<'a>) -> Self {
        Self { budget, ..Self::default() }
    }
}

/// A way to search one puzzle. What it finds never depends on the number of threads.
pub(crate) trait Engine {
    /// Visits every solution once, in the puzzle's order.
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt>;

    /// Visits every solution once, in whichever order gives the first few soonest.
    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.list(run, visit)
    }

    /// Counts the solutions, but no more than `limit`.
    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        Count::by_visiting(limit, |visit| self.list(run, visit))
    }

    /// The exact count, if the engine estimates that counting is quick.
    fn count_if_cheap(&self, _run: Run) -> Option<BigUint> {
        None
    }

    /// Counts one share of the solutions. Where the work cannot be divided, the first share has it all.
    fn count_share(&self, run: Run, shard: Shard) -> Count {
        if shard.owns(0) {
            self.count(run, None)
        } else {
            Count { found: BigUint::ZERO, halt: None }
        }
    }
}

/// A number of solutions: exact, or a lower bound when the search halted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) found: BigUint,
    pub(crate) halt: Option<Halt>,
}

impl Count {
    pub(crate) fn by_visiting(
        limit: Option<u64>,
        search: impl FnOnce(Visit) -> Result<(), Halt>,
    ) -> Self {
        let mut found = 0;
        let end = search(&mut |_| {
            found += 1;
            if Some(found) == limit { Err(Halt::Enough) } else { Ok(()) }
        });
        Self { found: found.into(), halt: end.err() }
    }
}

/// Up to `wanted` solutions. There are no others when fewer come back without a halt.
pub(crate) fn first_few(
    engine: &dyn Engine,
    run: Run,
    wanted: usize,
) -> (Vec<Solution>, Option<Halt>) {
    let mut found = Vec::new();
    let end = engine.find(run, &mut |solution| {
        found.push(solution.to_vec());
        if found.len() >= wanted {
            return Err(Halt::Enough);
        } else if found.len() * solution.len() > limits::HELD_VALUES {
            bail!(
                "only {} solutions of this size can be held; ask for fewer",
                grouped(found.len())
            );
        }
        Ok(())
    });
    (found, end.err().filter(|halt| *halt != Halt::Enough))
}

/// Like [`first_few`], but a halt is an error, and the solutions found before it are dropped.
pub(crate) fn up_to(engine: &dyn Engine, run: Run, wanted: usize) -> Result<Vec<Solution>, Halt> {
    let (found, halt) = first_few(engine, run, wanted);
    halt.map_or(Ok(found), Err)
}

/// Any one solution, or `None` when there is none.
pub(crate) fn solve(engine: &dyn Engine, run: Run) -> Result<Option<Solution>, Halt> {
    Ok(up_to(engine, run, 1)?.pop())
}
