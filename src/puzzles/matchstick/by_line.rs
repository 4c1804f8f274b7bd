//! Lists solutions in the order of their lines, where their values sort otherwise.

use super::Matchstick;
use crate::base::budget::Halt;
use crate::base::error::bail;
use crate::base::limits;
use crate::kit::family::Notation;
use crate::solver::search::{Count, Engine, Run, Shard, Visit};

/// Turns an engine that lists by values into one that lists in the puzzle's order.
pub(super) fn in_order<'a>(
    puzzle: &'a Matchstick,
    engine: Box<dyn Engine + 'a>,
) -> Box<dyn Engine + 'a> {
    if puzzle.shown.is_flexible() { Box::new(ByLine { puzzle, engine }) } else { engine }
}

struct ByLine<'a> {
    puzzle: &'a Matchstick,
    engine: Box<dyn Engine + 'a>,
}

impl Engine for ByLine<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let mut solutions = Vec::new();
        self.engine.list(run, &mut |solution| {
            solutions.push(solution.to_vec());
            if solutions.len() * solution.len() > limits::HELD_VALUES {
                bail!("there are too many solutions to put in order; `count` counts them");
            }
            Ok(())
        })?;
        solutions.sort_by_cached_key(|solution| self.puzzle.line(solution));
        solutions.iter().try_for_each(|solution| visit(solution))
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.engine.find(run, visit)
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        self.engine.count(run, limit)
    }

    fn count_share(&self, run: Run, shard: Shard) -> Count {
        self.engine.count_share(run, shard)
    }
}
