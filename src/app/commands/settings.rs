//! How a request is to be carried out, whatever its verb.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::grouped;
use crate::kit::family::EngineChoice;
use crate::solver::sat::SolverName;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) engine: EngineChoice,
    pub(crate) solver: SolverName,
    /// Seconds for each puzzle.
    pub(crate) timeout: Option<f64>,
    pub(crate) seed: Option<u64>,
    /// For each puzzle. 0 and 1 both mean the calling thread alone.
    pub(crate) threads: usize,
    pub(crate) detail: Detail,
    /// Of rules, hints and labels.
    pub(crate) lang: Language,
}

/// How much a report holds. Some findings take a further search, which a terse reader need not wait for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Detail {
    Verdict,
    /// Also a puzzle's solving path.
    #[default]
    Usual,
    /// Also whether a solved puzzle has more solutions, and how many if that is quick to count.
    Full,
}

impl Settings {
    /// Refuses what the flags of a command line cannot say.
    pub(super) fn check(&self) -> Result<()> {
        if self.threads > limits::THREADS {
            bail!("⟨threads⟩ may be at most {}", grouped(limits::THREADS));
        } else if self.timeout.is_some_and(|seconds| seconds < 0.0) {
            bail!("⟨timeout⟩ cannot be negative");
        }
        Ok(())
    }

    pub(super) fn generation_seed(&self) -> Result<u64> {
        self.seed.ok_or_else(|| Error::new("a generation run needs a ⟨seed⟩"))
    }

    pub(crate) fn time_limit(&self) -> Option<Duration> {
        let limit = |seconds: f64| Duration::try_from_secs_f64(seconds.max(0.0));
        self.timeout.map(|seconds| limit(seconds).unwrap_or(Duration::MAX))
    }

    pub(super) fn engine(&self) -> EngineChoice {
        self.engine.given(self.solver)
    }
}
