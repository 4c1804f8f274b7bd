//! The exit status that follows from what became of each puzzle.

use itertools::Itertools;

use crate::app::commands::Status;
use crate::base::error::Error;
use crate::base::ordering::Ordered;
use crate::base::text::{counted, grouped};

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
    pub(super) fn of(status: Status) -> Self {
        use Status::*;
        match status {
            Solved | Counted | Unique | Valid | Agree | Rated | Hint | Encoded | Converted
            | Verified | Drawn | Listed | Written | Matched => Self::Yes,
            None | Multiple | Wrong | Differ | Rejected => Self::No,
            Invalid => Self::BadInput,
            Unknown => Self::Unknown,
            Fault => Self::Fault,
        }
    }

    pub(super) fn of_error(error: &Error) -> Self {
        match error {
            _ if error.is_fault() => Self::Fault,
            _ if error.is_out_of_time() => Self::Unknown,
            _ => Self::BadInput,
        }
    }
}

/// How many puzzles ended in each way.
#[derive(Default)]
pub(super) struct Tally(Vec<((Status, Exit), u64)>);

impl Tally {
    pub(super) fn add(&mut self, ending: (Status, Exit), count: u64) {
        match self.0.iter_mut().find(|entry| entry.0 == ending) {
            Some(entry) => entry.1 += count,
            None => self.0.push((ending, count)),
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(ending, count)| self.add(ending, count));
        self
    }

    pub(super) fn total(&self) -> u64 {
        self.0.iter().map(|entry| entry.1).sum()
    }

    fn exits(&self) -> impl Iterator<Item = Exit> {
        self.0.iter().map(|&((_, exit), _)| exit)
    }

    pub(super) fn has_answer(&self) -> bool {
        self.exits().any(|exit| exit <= Exit::No)
    }

    pub(super) fn exit(&self) -> Exit {
        self.exits().max().unwrap_or_default()
    }

    /// Leaves out the puzzles that were stopped.
    pub(super) fn exit_of_finished(&self) -> Exit {
        self.exits().filter(|&exit| exit != Exit::Unknown).max().unwrap_or_default()
    }

    /// `50 puzzles: 49 unique, 1 multiple.`
    pub(super) fn summary(&self) -> String {
        let part = |&((status, _), count): &((Status, Exit), u64)| {
            let word = if status == Status::None { "without a solution" } else { status.word() };
            format!("{} {word}", grouped(count))
        };
        let parts = self.0.iter().ordered_by_key(|((status, exit), _)| (*exit, status.word()));
        format!("{}: {}.", counted(self.total(), "puzzle"), parts.map(part).join(", "))
    }
}
