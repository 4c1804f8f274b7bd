//! Which engine answers a puzzle.

use super::Puzzle;
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::solver::search::{Count, Engine, Run, SatEngine, Shard, Visit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EngineChoice {
    /// The engine that suits the input
    #[default]
    Auto,
    /// The constraint model, solved by a SAT solver
    Sat,
    /// The plain reference: slow, but easy to trust
    Backtrack,
    /// An algorithm made for this kind of puzzle
    Native,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EngineName {
    Sat,
    Backtrack,
    Native,
}

/// What a verb asks of a puzzle. Different engines suit different questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Solve,
    Unique,
    /// A solution for each value of each variable.
    Candidates,
    Count {
        limit: Option<u64>,
    },
    /// One shard's part of a count.
    CountShare,
    List {
        limit: Option<u64>,
    },
}

impl Question {
    /// Whether it takes many solutions, rather than one or two.
    pub(crate) fn enumerates(self) -> bool {
        !matches!(self, Self::Solve | Self::Unique | Self::Candidates)
    }

    /// The most solutions that it takes.
    pub(crate) fn limit(self) -> Option<u64> {
        match self {
            Self::Solve | Self::Unique => Some(2),
            Self::Count { limit } | Self::List { limit } => limit,
            Self::CountShare | Self::Candidates => None,
        }
    }
}

impl EngineChoice {
    /// `position` is the puzzle's place in its batch, from 0.
    pub(crate) fn resolve(
        self,
        puzzle: &dyn Puzzle,
        question: Question,
        position: usize,
    ) -> EngineName {
        match self {
            Self::Sat => EngineName::Sat,
            Self::Backtrack => EngineName::Backtrack,
            Self::Native => EngineName::Native,
            Self::Auto => match puzzle.suited_engine(question, position) {
                // Backtracking cannot divide a count among shards.
                EngineName::Backtrack if question == Question::CountShare => EngineName::Sat,
                engine => engine,
            },
        }
    }
}

impl EngineName {
    pub(crate) const ALL: [Self; 3] = [Self::Sat, Self::Backtrack, Self::Native];

    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Sat => "sat",
            Self::Backtrack => "backtrack",
            Self::Native => "native",
        }
    }

    /// This engine, set to work on `puzzle`, unless it declines the puzzle's rules.
    pub(crate) fn on(self, puzzle: &dyn Puzzle) -> Result<Box<dyn Engine + '_>> {
        let engine: Box<dyn Engine> = match self {
            Self::Sat => {
                puzzle.sat_engine().unwrap_or_else(|| Box::new(SatEngine(|| puzzle.tuned_model())))
            }
            Self::Backtrack => Box::new(Reference(puzzle)),
            Self::Native => puzzle.native()?,
        };
        Ok(in_order(puzzle, engine))
    }
}

/// Turns an engine that lists by values into one that lists in the puzzle's order.
pub(crate) fn in_order<'a>(
    puzzle: &'a dyn Puzzle,
    engine: Box<dyn Engine + 'a>,
) -> Box<dyn Engine + 'a> {
    if puzzle.is_ordered_by_line() { Box::new(ByLine { puzzle, engine }) } else { engine }
}

struct ByLine<'a> {
    puzzle: &'a dyn Puzzle,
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

struct Reference<'a>(&'a dyn Puzzle);

impl Engine for Reference<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.0.backtrack(run.budget, visit)
    }
}
