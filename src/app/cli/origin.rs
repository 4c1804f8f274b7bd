//! What an argument names: standard input, a file, or the text itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::guard::{protect_input, protect_standard_input};
use super::messages::{message, say};
use super::settings::Settings;
use crate::base::error::{Error, Result, bail};
use crate::base::input::{Decoding, Feed, Source, unreadable};

/// How long a pipe may be silent before its reader gets on with other things.
const PATIENCE: Duration = Duration::from_millis(20);
const STANDARD_INPUT: &str = "standard input";

/// An argument that holds puzzles, or answers.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    StandardInput(Decoding),
    File(PathBuf, Decoding),
    Literal(String),
    /// What another program made of a file. The user never sees its lines.
    Derived {
        name: String,
        text: Result<Vec<u8>>,
    },
}

impl Origin {
    /// A file of that name comes first. `is_literal` tells a puzzle from a mistyped name.
    /// It must not be the file that the output will replace.
    pub(super) fn of(
        argument: &OsStr,
        is_literal: impl Fn(&str) -> bool,
        settings: &Settings,
    ) -> Result<Self> {
        let (path, output) = (Path::new(argument), settings.output.as_deref());
        match argument.to_str() {
            Some("-") => protect_standard_input(output).map(|()| Self::standard_input(settings)),
            Some(text) if (!path.exists() || path.is_dir()) && is_literal(text) => {
                Ok(Self::Literal(text.into()))
            }
            _ if !path.exists() => Err(Error::new("there is no such file").in_file(path.display())),
            _ => protect_input(path, output)
                .map(|()| Self::File(path.into(), decoding(path.display().to_string(), settings))),
        }
    }

    /// The text of the sketch that an argument holds or names, if it passes the `check`.
    pub(super) fn sketch(
        argument: &str,
        is_literal: &dyn Fn(&str) -> bool,
        check: &dyn Fn(&str) -> Result<()>,
        settings: &Settings,
    ) -> Result<String> {
        let origin = Self::of(argument.as_ref(), is_literal, settings)?;
        let text = origin.open().and_then(|source| source.read_text(|| Ok::<_, Error>(())));
        text.and_then(|text| check(&text).map(|()| text)).map_err(|error| origin.locate(error))
    }

    pub(super) fn standard_input(settings: &Settings) -> Self {
        Self::StandardInput(decoding(STANDARD_INPUT.into(), settings))
    }

    pub(super) fn decoding(&self) -> Option<&Decoding> {
        match self {
            Self::StandardInput(decoding) | Self::File(_, decoding) => Some(decoding),
            Self::Literal(_) | Self::Derived { .. } => None,
        }
    }

    pub(super) fn open(&self) -> Result<Source> {
        let mut source = match self {
            Self::Literal(text) => return Ok(Source::literal(text)),
            Self::Derived { text, .. } => return text.clone().map(Source::in_memory),
            Self::StandardInput(_) => Source::new(Pipe::new(io::stdin()), None),
            Self::File(path, _) if path.is_dir() => bail!("this is a folder; name the files in it"),
            Self::File(path, _) => match (File::open(path).map_err(unreadable)?, self.length()) {
                (file, None) => Source::new(Pipe::new(file), None),
                (file, length) => Source::new(file, length),
            },
        };
        source.decoding = self.decoding().cloned().unwrap_or_default();
        Ok(source)
    }

    /// `None` for text on the command line.
    pub(super) fn name(&self) -> Option<String> {
        match self {
            Self::StandardInput(_) => Some(STANDARD_INPUT.into()),
            Self::File(path, _) => Some(path.display().to_string()),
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
            Self::StandardInput(_) => None,
            Self::File(path, _) => path
                .metadata()
                .ok()
                .filter(|metadata| metadata.is_file())
                .map(|metadata| metadata.len()),
            Self::Literal(text) => Some(text.len() as u64),
            Self::Derived { text, .. } => Some(text.as_ref().map_or(0, Vec::len) as u64),
        }
    }
}

/// It tells the user of an encoding other than UTF-8.
fn decoding(name: String, settings: &Settings) -> Decoding {
    settings.decoding().telling(move |note| say(&message("note", format!("{name}: {note}"))))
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
