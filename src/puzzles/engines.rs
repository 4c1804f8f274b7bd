//! Which engine answers a puzzle.

use super::Puzzle;
use crate::budget::Halt;
use crate::error::{Error, Result};
use crate::limits;
use crate::search::{Count, Engine, Run, SatEngine, Shard, Visit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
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

/// What `--engine auto` needs to know of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Workload {
    /// A 9x9 with no further rules.
    ClassicSudoku,
    EmptyBoard {
        size: usize,
    },
    /// `selections` is the product of the stocks, each plus one.
    Table {
        selections: f64,
    },
    Other,
}

impl EngineChoice {
    /// A batch of more puzzles than this is bulk work.
    pub(crate) const BULK: usize = 100;

    /// The one rule of `--engine auto`: varisat, except where it is known to be far behind.
    pub(crate) fn resolve(self, puzzle: &dyn Puzzle, is_bulk: bool) -> EngineName {
        match (self, puzzle.workload()) {
            (Self::Backtrack, _) => EngineName::Backtrack,
            (Self::Native, _) => EngineName::Native,
            (Self::Auto, Workload::ClassicSudoku) if is_bulk => EngineName::Native,
            (Self::Auto, Workload::EmptyBoard { size }) if size > 10 => EngineName::Native,
            (Self::Auto, Workload::Table { selections }) if selections > 65_536.0 => {
                EngineName::Native
            }
            (Self::Auto | Self::Sat, _) => EngineName::Sat,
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
            Self::Sat => Box::new(SatEngine(|| puzzle.encode_reduced())),
            Self::Backtrack => Box::new(Reference(puzzle)),
            Self::Native => puzzle.native()?,
        };
        Ok(in_order(puzzle, engine))
    }
}

/// Turns an engine that lists by values into one that lists in the puzzle's order.
pub(super) fn in_order<'a>(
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
                return Err(Error::new(
                    "there are too many solutions to put in order; `count` counts them",
                )
                .into());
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
