//! Which engine answers a puzzle.

use super::Puzzle;
use crate::budget::Halt;
use crate::error::{Result, bail};
use crate::search::{Engine, Run, SatEngine, Visit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum EngineChoice {
    /// The engine that suits the input
    #[default]
    Auto,
    /// The constraint model, solved by varisat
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

impl EngineChoice {
    pub(crate) fn resolve(self) -> EngineName {
        match self {
            Self::Auto | Self::Sat => EngineName::Sat,
            Self::Backtrack => EngineName::Backtrack,
            Self::Native => EngineName::Native,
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
            Self::Native => bail!("there is no native engine for this puzzle; use --engine sat"),
        })
    }
}

struct Reference<'a>(&'a dyn Puzzle);

impl Engine for Reference<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.0.backtrack(run.budget, visit)
    }
}
