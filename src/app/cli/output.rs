//! Where results go: standard output, or a file that is replaced only once the new one is whole.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::interrupt;
use super::messages::{message, say};
use super::status::Exit;
use crate::base::error::{Error, Result};

pub(super) struct Output {
    sink: Sink,
    name: String,
    /// The first write that failed. Nothing is written after it.
    failure: Option<io::Error>,
}

enum Sink {
    Standard,
    StandardError,
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Direct(File),
    /// Dropping the draft removes it, and leaves `target` as it was.
    Replacement {
        draft: NamedTempFile,
        target: PathBuf,
    },
}

/// What became of an output.
#[derive(PartialEq, Eq)]
pub(super) enum Ending {
    Delivered,
    /// Its reader went away.
    PipeClosed,
    /// It was not whole, so the file was left as it was.
    Withheld(String),
}

impl Ending {
    /// Says what the user must know of this ending, and gives the exit status of a run that had earned `exit`.
    pub(super) fn conclude(self, exit: Exit) -> Exit {
        let is_interrupted = interrupt::is_stopping() && self != Self::PipeClosed;
        if is_interrupted {
            say(&message("note", "interrupted before the work was done"));
        }
        match self {
            // Whoever closed the pipe had what they wanted.
            Self::PipeClosed => {}
            Self::Withheld(name) => say(&message(
                "note",
                format!("{name} is left as it was, since there is no whole result to put there"),
            )),
            Self::Delivered => {}
        }
        if is_interrupted { exit.max(Exit::Unknown) } else { exit }
    }
}

impl Output {
    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self {
                sink: Sink::Standard,
                name: "standard output".into(),
                failure: None,
            });
        };
        let name = path.display().to_string();
        let sink = open_file(path).map_err(|error| unwritable(&name, &error))?;
        Ok(Self { sink, name, failure: None })
    }

    /// A failure stops all work, and is reported by [`Self::close`].
    pub(super) fn write(&mut self, bytes: &[u8]) {
        if self.failure.is_some() {
            return;
        }
        let written = match &mut self.sink {
            Sink::Standard => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Sink::StandardError => io::stderr().write_all(bytes),
            Sink::Direct(file) => file.write_all(bytes),
            Sink::Replacement { draft, .. } => draft.as_file_mut().write_all(bytes),
        };
        if let Err(error) = written {
            self.failure = Some(error);
            interrupt::stop();
        }
    }

    pub(super) fn is_terminal(&self) -> bool {
        match &self.sink {
            Sink::Standard => io::stdout().is_terminal(),
            Sink::StandardError => io::stderr().is_terminal(),
            Sink::Direct(file) => file.is_terminal(),
            Sink::Replacement { .. } => false,
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Puts a file in place if `is_whole`.
    pub(super) fn close(self, is_whole: bool) -> Result<Ending> {
        let closed = match (self.failure, self.sink) {
            (Some(error), _) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Ok(Ending::PipeClosed);
            }
            (Some(error), _) => Err(error),
            (None, Sink::Replacement { .. }) if !is_whole => {
                return Ok(Ending::Withheld(self.name));
            }
            (None, Sink::Replacement { draft, target }) => draft
                .as_file()
                .sync_all()
                .and_then(|()| draft.persist(target).map(drop).map_err(|failure| failure.error)),
            (None, _) => Ok(()),
        };
        closed.map(|()| Ending::Delivered).map_err(|error| unwritable(&self.name, &error))
    }
}

fn open_file(path: &Path) -> io::Result<Sink> {
    let (existing, descriptor) = (fs::metadata(path).ok(), descriptor_named(path));
    match descriptor {
        // Opening these again would not move the shell's place in the file, so it would write over us.
        Some(1) => return Ok(Sink::Standard),
        Some(2) => return Ok(Sink::StandardError),
        _ => {}
    }
    if descriptor.is_some() || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return File::options().append(true).open(path).map(Sink::Direct);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    // Through a symbolic link, it is the file behind it that is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target
        .parent()
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| io::Error::other("its folder does not exist"))?;
    // `create_new` gives the usual permissions, where a temporary file would be private.
    let draft = tempfile::Builder::new()
        .prefix(".puzzlesat-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(Sink::Replacement { draft, target })
}

/// The open descriptor that a path such as `/dev/stderr` or `/dev/fd/3` stands for, through any links.
fn descriptor_named(path: &Path) -> Option<u32> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(std::path::absolute(path).ok(), follow).take(MOST_LINKS).find_map(
        |path| {
            let folder = fs::canonicalize(path.parent()?).ok()?;
            let is_own = |name: &str| fs::canonicalize(name).is_ok_and(|own| own == folder);
            ["/dev/fd", "/proc/thread-self/fd"].into_iter().find(|name| is_own(name))?;
            path.file_name()?.to_str()?.parse().ok()
        },
    )
}

fn unwritable(name: &str, error: &io::Error) -> Error {
    Error::unwritable(error).in_file(name)
}
