//! Which engine answers a puzzle.

use super::Puzzle;
use crate::budget::Halt;
use crate::error::Result;
use crate::search::{Engine, Run, SatEngine, Visit};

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
        Ok(match self {
            Self::Sat => Box::new(SatEngine(|| puzzle.encode_reduced())),
            Self::Backtrack => Box::new(Reference(puzzle)),
            Self::Native => puzzle.native()?,
        })
    }
}

struct Reference<'a>(&'a dyn Puzzle);

impl Engine for Reference<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.0.backtrack(run.budget, visit)
    }
}
