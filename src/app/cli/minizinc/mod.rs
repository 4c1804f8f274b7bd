//! `minizinc`: the program as a solver that MiniZinc calls, by the FlatZinc specification.

mod definitions;
mod flatten;
mod install;
mod present;
mod protocol;
mod selectors;
mod sources;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::interrupt;
use super::origin::Origin;
use super::output::Output;
use super::settings::Settings;
use super::status::Exit;
use crate::base::budget::Halt;
use crate::base::error::{Error, Result};
use crate::kit::family::EngineChoice;
use crate::solver::flatzinc::Program;
use crate::solver::model::Method;
use crate::solver::search::Run;
pub(super) use flatten::{has_ending, origins};
pub(super) use present::present;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The FlatZinc to solve, as MiniZinc gives it
    #[arg(value_name = "FILE", required_unless_present = "install")]
    file: Option<OsString>,
    /// Write the solver's configuration and library to DIR [default: where MiniZinc looks for your solvers]
    #[arg(long, value_name = "DIR", num_args = 0..=1, conflicts_with = "file")]
    install: Option<Option<PathBuf>>,
    /// Print all solutions, or with an objective each better one
    #[arg(short = 'a')]
    all: bool,
    /// Stop after N solutions; 0 is all of them
    #[arg(short = 'n', value_name = "N")]
    most: Option<u64>,
    /// Print each better solution as it is found
    #[arg(short = 'i')]
    intermediate: bool,
    /// With 2 or more, race SAT against the native engine
    #[arg(short = 'p', value_name = "N", default_value_t = 1)]
    processes: usize,
    /// Let free search take turns with the search annotations, as it always does
    #[arg(short = 'f')]
    free: bool,
    /// Print statistics
    #[arg(short = 's')]
    statistics: bool,
    /// Vary which solution comes first
    #[arg(short = 'r', value_name = "SEED", allow_negative_numbers = true)]
    random_seed: Option<i128>,
    /// Stop after so many milliseconds; 0 is no limit
    #[arg(short = 't', value_name = "MS")]
    milliseconds: Option<u64>,
}

impl Options {
    pub(super) fn run(self, settings: &Settings) -> Result<Exit> {
        if let Some(folder) = self.install {
            return install::install(folder);
        }
        let (start, limit) =
            (Instant::now(), self.milliseconds.filter(|&it| it > 0).map(Duration::from_millis));
        let budget = interrupt::budget(limit.or(settings.timeout));
        let origin = Origin::of(&self.file.clone().unwrap_or_default(), |_| false, settings)?;
        let wait = || interrupt::budget(None).check().map_err(|halt| Error::new(halt.to_string()));
        let text = origin.open().and_then(|source| source.read_text(wait));
        let text = text.map_err(|error| origin.locate(error))?;
        let seed = self.random_seed.map(|seed| seed as u64).or(settings.seed);
        let run = Run { budget, seed, solver: settings.solver, ..Run::default() };
        let method = match settings.engine.given(settings.solver) {
            EngineChoice::Sat => Method::Sat,
            EngineChoice::Native => Method::Native,
            _ => Method::Auto,
        };
        let mut output = Output::open(settings.output.as_deref())?;
        let solve = || Ok(self.solve(&Program::read(&text)?, method, run, start, &mut output)?);
        match budget.enforce(solve) {
            Ok(()) => {}
            Err(Halt::Failed(error)) => return Err(origin.locate(*error)),
            Err(_) => output.write(protocol::UNKNOWN.as_bytes()),
        }
        output.close(true)?;
        Ok(Exit::Yes)
    }
}
