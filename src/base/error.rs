//! The one error type: a cause, and the place that it applies to.

use std::fmt;

/// Why a request could not be carried out: bad input, a limit, or an internal fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Error {
    cause: String,
    file: Option<String>,
    line: Option<usize>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    BadInput,
    Fault,
    OutOfTime,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Bad usage or input. `cause` says what is wrong, then what would be right.
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), file: None, line: None, kind: Kind::BadInput }
    }

    /// A defect of this program rather than of its input.
    pub(crate) fn fault(cause: impl fmt::Display) -> Self {
        Self { kind: Kind::Fault, ..Self::new(format!("internal fault: {cause}")) }
    }

    /// For a time limit that ends before there is a puzzle to report on.
    pub(crate) fn out_of_time() -> Self {
        Self { kind: Kind::OutOfTime, ..Self::new("the time ran out while the input was read") }
    }

    pub(crate) fn unwritable(error: impl fmt::Display) -> Self {
        Self::new(format!("this cannot be written: {error}"))
    }

    /// Names the line, from 1, unless a line or a whole file was named already.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        if self.file.is_none() {
            self.line.get_or_insert(line);
        }
        self
    }

    /// For an error in a part of a file.
    pub(crate) fn after_lines(self, lines: usize) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }

    /// For an error in a text that was rewritten.
    pub(crate) fn renumbered(self, original: impl Fn(usize) -> usize) -> Self {
        Self { line: self.line.map(original), ..self }
    }

    pub(crate) fn reworded(self, reword: impl Fn(&str) -> String) -> Self {
        Self { cause: reword(&self.cause), ..self }
    }

    pub(crate) fn without_line(self) -> Self {
        Self { line: None, ..self }
    }

    /// Names the file, unless one was named already.
    pub(crate) fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file.get_or_insert_with(|| file.to_string());
        self
    }

    pub(crate) fn is_fault(&self) -> bool {
        self.kind == Kind::Fault
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.kind == Kind::OutOfTime
    }

    #[cfg(test)]
    pub(crate) fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

/// Returns early with an [`Error`] whose cause is a format string.
macro_rules! bail {
    ($($format:tt)*) => {
        return Err($crate::base::error::Error::new(format!($($format)*)).into())
    };
}
pub(crate) use bail;
