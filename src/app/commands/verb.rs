//! The questions that can be asked of each puzzle of an input.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::Answers;
use crate::base::error::{Result, bail};
use crate::kit::family::{Question, Strength, Symmetry, Target};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "verb", rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Verb {
    /// Finds one solution, or lists them if `all` or `limit` is given.
    Solve {
        #[serde(default)]
        all: bool,
        limit: Option<NonZeroU64>,
    },
    Count {
        limit: Option<NonZeroU64>,
    },
    Unique {},
    Candidates {},
    Check {
        answer: Answers,
    },
    /// Compares the engines' first `limit` solutions, or else all solutions with those in `against`.
    Compare {
        limit: Option<NonZeroU64>,
        against: Option<Answers>,
    },
    Rate {
        /// Leaves a family's named techniques aside, so that its rating compares with any other.
        #[serde(default)]
        by_rules: bool,
    },
    Hint {
        entries: Option<Answers>,
        #[serde(default)]
        strength: Strength,
    },
    Explain {
        #[serde(default)]
        symmetry: Symmetry,
    },
    Cnf {},
    Convert {
        to: Target,
    },
}

impl Verb {
    /// Whether it lists solutions, so that a time limit cuts its output short.
    pub(crate) fn is_listing(&self) -> bool {
        matches!(self, Self::Solve { all, limit } if *all || limit.is_some())
    }

    /// Whether its output is for another program in every format, so that words would spoil it.
    pub(crate) fn writes_data(&self) -> bool {
        matches!(self, Self::Cnf {} | Self::Convert { .. })
    }

    /// Whether one engine gives the answer, rather than all of them or none.
    pub(crate) fn uses_one_engine(&self) -> bool {
        !matches!(self, Self::Check { .. } | Self::Compare { against: None, .. })
    }

    /// The most puzzles that it can take, if it must learn their number by [`Self::accept`].
    pub(crate) fn most_puzzles(&self) -> Option<usize> {
        match self {
            Self::Check { answer: answers } | Self::Compare { against: Some(answers), .. } => {
                Some(answers.most_puzzles())
            }
            Self::Hint { entries: Some(_), .. } => Some(1),
            _ => None,
        }
    }

    /// Learns the number of puzzles, or some number above [`Self::most_puzzles`], before any is answered.
    pub(crate) fn accept(&mut self, puzzles: usize) -> Result<()> {
        match self {
            Self::Check { answer: answers } | Self::Compare { against: Some(answers), .. } => {
                answers.share_among(puzzles)
            }
            Self::Hint { entries: Some(_), .. } if puzzles > 1 => {
                bail!("⟨entries⟩ belong to one puzzle, but there are several")
            }
            _ => Ok(()),
        }
    }

    /// What the automatic choice of engine is made for.
    pub(super) fn question(&self, is_share: bool) -> Question {
        let plain = |limit: &Option<NonZeroU64>| limit.map(NonZeroU64::get);
        match self {
            Self::Solve { limit, .. } if self.is_listing() => {
                Question::List { limit: plain(limit) }
            }
            Self::Count { .. } if is_share => Question::CountShare,
            Self::Count { limit } => Question::Count { limit: plain(limit) },
            Self::Compare { against: Some(_), .. } => Question::List { limit: None },
            Self::Unique {} | Self::Rate { .. } | Self::Hint { .. } | Self::Explain { .. } => {
                Question::Unique
            }
            Self::Candidates {} => Question::Candidates,
            _ => Question::Solve,
        }
    }
}
