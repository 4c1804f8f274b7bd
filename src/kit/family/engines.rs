//! Which engine answers a puzzle.

use super::Solvable;
use crate::solver::sat::SolverName;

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
    /// Whoever asks for another solver wants the engine that uses it.
    pub(crate) fn given(self, solver: SolverName) -> Self {
        if (self, solver) == (Self::Auto, SolverName::Cadical) { Self::Sat } else { self }
    }

    /// `position` is the puzzle's place in its batch, from 0.
    pub(crate) fn resolve(
        self,
        puzzle: &dyn Solvable,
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
}
