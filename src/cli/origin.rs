//! What an argument names: standard input, a file, or the text itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use encoding_rs::Encoding;

use super::guard::{protect_input, protect_standard_input};
use crate::error::{Error, Result, bail};
use crate::input::{Feed, Source, unreadable};

/// How long a pipe may be silent before its reader gets on with other things.
const PATIENCE: Duration = Duration::from_millis(20);

/// An argument that holds puzzles, or answers.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    StandardInput,
    File(PathBuf),
    Literal(String),
    /// What another program made of a file. The user never sees its lines.
    Derived {
        name: String,
        text: Vec<u8>,
    },
}

impl Origin {
    /// A file of that name comes first. `is_literal` tells a puzzle from a mistyped name.
    /// It must not be the file that `output` will replace.
    pub(super) fn of(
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

    pub(super) fn open(&self, encoding: Option<&'static Encoding>) -> Result<Source> {
        let mut source = match self {
            Self::Literal(text) => return Ok(Source::literal(text)),
            Self::Derived { text, .. } => return Ok(Source::in_memory(text.clone())),
            Self::StandardInput => Source::new(Pipe::new(io::stdin()), None),
            Self::File(path) if path.is_dir() => bail!("this is a folder; name the files in it"),
            Self::File(path) => match (File::open(path).map_err(unreadable)?, self.length()) {
                (file, None) => Source::new(Pipe::new(file), None),
                (file, length) => Source::new(file, length),
            },
        };
        source.encoding = encoding;
        Ok(source)
    }

    /// `None` for text on the command line.
    pub(super) fn name(&self) -> Option<String> {
        match self {
            Self::StandardInput => Some("standard input".into()),
            Self::File(path) => Some(path.display().to_string()),
            Self::Literal(_) => None,
            Self::Derived { name, .. } => Some(name.clone()),
        }
    }

    /// Adds this place to an error.
    pub(super) fn locate(&self, error: Error) -> Error {
        match (self, self.name()) {
            (Self::Literal(text), _) if !text.contains('\n') => error.without_line(),
            (Self::Derived { name, .. }, _) => error.without_line().in_file(name),
            (_, Some(name)) => error.in_file(name),
            _ => error,
        }
    }

    pub(super) fn length(&self) -> Option<u64> {
        match self {
            Self::StandardInput => None,
            Self::File(path) => path
                .metadata()
                .ok()
                .filter(|metadata| metadata.is_file())
                .map(|metadata| metadata.len()),
            Self::Literal(text) => Some(text.len() as u64),
            Self::Derived { text, .. } => Some(text.len() as u64),
        }
    }
}

/// A thread does the blocking reads, so that a silent pipe holds up neither output nor Ctrl-C.
struct Pipe(Receiver<io::Result<Option<Vec<u8>>>>);

impl Pipe {
    fn new(mut reader: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = sync_channel(4);
        std::thread::spawn(move || {
            loop {
                let block = reader.next_block();
                let is_last = !matches!(&block, Ok(Some(block)) if !block.is_empty());
                if sender.send(block).is_err() || is_last {
                    break;
                }
            }
        });
        Self(receiver)
    }
}

impl Feed for Pipe {
    fn next_block(&mut self) -> io::Result<Option<Vec<u8>>> {
        match self.0.recv_timeout(PATIENCE) {
            Ok(block) => block,
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Vec::new())),
        }
    }
}
