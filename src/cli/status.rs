//! What became of a puzzle, and the exit status that follows.

use itertools::Itertools;

use crate::error::Error;
use crate::text::{counted, grouped};

/// A run exits with the highest of its puzzles'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Yes = 0,
    No = 1,
    BadInput = 2,
    Unknown = 3,
    Fault = 4,
}

impl Exit {
    pub(super) fn of_error(error: &Error) -> Self {
        if error.is_fault() { Self::Fault } else { Self::BadInput }
    }
}

/// The `status` of JSON output, and its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Status {
    pub(super) exit: Exit,
    pub(super) word: &'static str,
}

impl Status {
    pub(super) const NONE: Self = Self::no("none");
    pub(super) const INVALID: Self = Self { exit: Exit::BadInput, word: "invalid" };
    pub(super) const UNKNOWN: Self = Self { exit: Exit::Unknown, word: "unknown" };
    pub(super) const FAULT: Self = Self { exit: Exit::Fault, word: "fault" };

    pub(super) const fn yes(word: &'static str) -> Self {
        Self { exit: Exit::Yes, word }
    }

    pub(super) const fn no(word: &'static str) -> Self {
        Self { exit: Exit::No, word }
    }
}

/// How many puzzles ended in each status.
#[derive(Default)]
pub(super) struct Tally(Vec<(Status, u64)>);

impl Tally {
    pub(super) fn add(&mut self, status: Status, count: u64) {
        match self.0.iter_mut().find(|entry| entry.0 == status) {
            Some(entry) => entry.1 += count,
            None => self.0.push((status, count)),
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(status, count)| self.add(status, count));
        self
    }

    pub(super) fn total(&self) -> u64 {
        self.0.iter().map(|entry| entry.1).sum()
    }

    pub(super) fn has_answer(&self) -> bool {
        self.0.iter().any(|entry| entry.0.exit <= Exit::No)
    }

    pub(super) fn exit(&self) -> Exit {
        self.0.iter().map(|entry| entry.0.exit).max().unwrap_or_default()
    }

    /// Leaves out the puzzles that were stopped.
    pub(super) fn exit_of_finished(&self) -> Exit {
        self.0
            .iter()
            .map(|entry| entry.0.exit)
            .filter(|&exit| exit != Exit::Unknown)
            .max()
            .unwrap_or_default()
    }

    /// `50 puzzles: 49 unique, 1 multiple.`
    pub(super) fn summary(&self) -> String {
        let part = |&(status, count): &(Status, u64)| {
            format!(
                "{} {}",
                grouped(count),
                if status == Status::NONE { "without a solution" } else { status.word }
            )
        };
        format!(
            "{}: {}.",
            counted(self.total(), "puzzle"),
            self.0.iter().sorted().map(part).join(", ")
        )
    }
}
