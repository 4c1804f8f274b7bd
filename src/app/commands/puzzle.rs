//! The built-in puzzles, for Rust programs.

use std::fmt;
use std::time::Duration;

use super::{Context, Detail, Details, Family, Job, Rating, Report, Settings, Status, Verb};
use crate::base::budget::{Budget, CancelToken, Halt};
use crate::kit::family::{self, first_confirmed, read_one};
use crate::puzzles::{GenerateOptions, ReadOptions};
use crate::{Count, Error};

/// One puzzle of a built-in family. It displays as text that [`Self::parse`] reads.
pub struct Puzzle {
    rules: Box<dyn family::Puzzle>,
    text: String,
    notes: Vec<String>,
    time_limit: Option<Duration>,
    cancel_token: Option<CancelToken>,
}

impl Puzzle {
    /// Reads the one puzzle in `text`, which may have any layout that the command line reads.
    pub fn parse(family: impl Into<Family>, text: &str) -> Result<Self, Error> {
        let reader = family.into().options::<ReadOptions>()?.reader(None)?;
        let (rules, notes) = read_one(&*reader, text)?;
        Ok(Self::new(rules, text.into(), notes))
    }

    /// A new puzzle. The same options and seed give the same one, within a release. A search that
    /// takes too long fails with `OutOfTime`; a [`Request`](crate::Request) can set that limit.
    pub fn generate(family: impl Into<Family>, seed: u64) -> Result<Self, Error> {
        let generator = family.into().options::<GenerateOptions>()?.generator(1, seed, None)?;
        let puzzle = first_confirmed(&*generator, seed, Budget::default())?.puzzle;
        let text = puzzle.puzzle_record();
        Ok(Self::new(puzzle, text, Vec::new()))
    }

    /// Any one solution, in the `line` format, or `None` if there is none.
    pub fn solve(&self) -> Result<Option<String>, Error> {
        let mut line = None;
        let (_, end) = self.ask(Verb::Solve { all: false, limit: None }, &mut |solution| {
            line = Some(self.rules.line(solution))
        });
        end.map(|()| line).map_err(Error::from)
    }

    /// The number of solutions. It is a lower bound if the search was stopped, or the number does not fit `u64`.
    pub fn count(&self) -> Result<Count, Error> {
        let (report, end) = self.ask(Verb::Count { limit: None }, &mut |_| ());
        match (end, report.count.unwrap_or_default().parse()) {
            (Err(halt @ Halt::Failed(_)), _) => Err(Error::from(halt)),
            (Ok(()), Ok(count)) => Ok(Count::Exactly(count)),
            (_, count) => Ok(Count::AtLeast(count.unwrap_or(u64::MAX))),
        }
    }

    /// Whether there is exactly one solution.
    pub fn is_unique(&self) -> Result<bool, Error> {
        let (report, end) = self.ask(Verb::Unique {}, &mut |_| ());
        end.map(|()| report.status == Status::Unique).map_err(Error::from)
    }

    /// How hard it is for a person, or `None` unless it has exactly one solution.
    /// It fails for a kind of puzzle that has no ratings.
    pub fn rate(&self) -> Result<Option<Rating>, Error> {
        match self.ask(Verb::Rate { by_rules: false }, &mut |_| ()) {
            (_, Err(halt)) => Err(Error::from(halt)),
            (Report { details: Details::Rating(rating), .. }, _) => Ok(Some(rating)),
            _ => Ok(None),
        }
    }

    /// What the reader left out or assumed. Show these to whoever gave the text.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Sets the time that each question may take, or lifts the limit with `None`.
    pub fn set_time_limit(&mut self, limit: impl Into<Option<Duration>>) {
        self.time_limit = limit.into();
    }

    /// Lets another thread stop this puzzle's questions, by cancelling `token`.
    pub fn set_cancel_token(&mut self, token: CancelToken) {
        self.cancel_token = Some(token);
    }

    fn new(rules: Box<dyn family::Puzzle>, text: String, mut notes: Vec<String>) -> Self {
        notes.extend_from_slice(rules.warnings());
        notes.extend(rules.caveats());
        Self { rules, text, notes, time_limit: None, cancel_token: None }
    }

    fn ask(&self, verb: Verb, visit: &mut dyn FnMut(&[u32])) -> (Report, Result<(), Halt>) {
        let timeout = self.time_limit.map(|limit| limit.as_secs_f64());
        let settings = Settings { timeout, detail: Detail::Verdict, ..Settings::default() };
        let context = Context { settings, token: self.cancel_token.as_ref(), ..Context::default() };
        let mut report = Report::default();
        let end = Job::new(&*self.rules, 0, &verb, &context).answer(&mut report, &mut |solution| {
            visit(solution);
            Ok(())
        });
        (report, end)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({})", self.rules.title())
    }
}
