//! What an argument names: standard input, a file, or the text itself.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::Source;
use super::guard::{protect_input, protect_standard_input};
use crate::error::{Error, Result};

/// An argument that holds puzzles, or answers.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    StandardInput,
    File(PathBuf),
    Literal(String),
}

impl Origin {
    /// A file of that name comes first. `is_literal` tells a puzzle from a mistyped name.
    /// It must not be the file that `output` will replace.
    pub(crate) fn of(
        argument: &OsStr,
        is_literal: impl Fn(&str) -> bool,
        output: Option<&Path>,
    ) -> Result<Self> {
        let path = Path::new(argument);
        match argument.to_str() {
            Some("-") => protect_standard_input(output).map(|()| Self::StandardInput),
            Some(text) if (!path.exists() || path.is_dir()) && is_literal(text) => {
                Ok(Self::Literal(text.into()))
            }
            _ if !path.exists() => Err(Error::new("there is no such file").in_file(path.display())),
            _ => protect_input(path, output).map(|()| Self::File(path.into())),
        }
    }

    pub(crate) fn open(&self, encoding: Option<&'static Encoding>) -> Result<Source> {
        match self {
            Self::StandardInput => Ok(Source::pipe(std::io::stdin(), encoding)),
            Self::File(path) => Source::open(path, encoding),
            Self::Literal(text) => Ok(Source::literal(text)),
        }
    }

    /// `None` for text on the command line.
    pub(crate) fn name(&self) -> Option<String> {
        match self {
            Self::StandardInput => Some("standard input".into()),
            Self::File(path) => Some(path.display().to_string()),
            Self::Literal(_) => None,
        }
    }

    /// Adds this place to an error.
    pub(crate) fn locate(&self, error: Error) -> Error {
        match (self, self.name()) {
            (Self::Literal(text), _) if !text.contains('\n') => error.without_line(),
            (_, Some(name)) => error.in_file(name),
            _ => error,
        }
    }

    pub(crate) fn length(&self) -> Option<u64> {
        match self {
            Self::StandardInput => None,
            Self::File(path) => path
                .metadata()
                .ok()
                .filter(|metadata| metadata.is_file())
                .map(|metadata| metadata.len()),
            Self::Literal(text) => Some(text.len() as u64),
        }
    }
}
