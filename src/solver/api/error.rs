//! The library's one error type.

use std::fmt;

use crate::base::budget::Halt;

/// Why a question got no answer. Having no solution is an answer, not an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What sort of [`Error`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The model, the puzzle or an option is wrong or too large. The message names the place and the cause.
    Invalid,
    /// The time limit ran out.
    OutOfTime,
    /// A defect of this library, such as a solution that fails its own check.
    Fault,
    /// The [`CancelToken`](crate::CancelToken) was cancelled.
    Cancelled,
}

impl Error {
    /// What sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn with_message(self, message: String) -> Self {
        Self { message, ..self }
    }
}

impl From<crate::base::error::Error> for Error {
    fn from(error: crate::base::error::Error) -> Self {
        Halt::from(error).into()
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        let (kind, message) = match halt {
            Halt::Failed(error) if error.is_fault() => (ErrorKind::Fault, error.to_string()),
            Halt::Failed(error) => (ErrorKind::Invalid, error.to_string()),
            Halt::Undecided(why) => (ErrorKind::Invalid, *why),
            Halt::Interrupted => (ErrorKind::Cancelled, "the work was cancelled".into()),
            _ => (ErrorKind::OutOfTime, "the time limit ran out".into()),
        };
        Self { kind, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
