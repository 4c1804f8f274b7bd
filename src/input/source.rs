//! Where bytes come from: a file, a pipe, or a command-line argument.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use encoding_rs::Encoding;

use super::{Flow, decode, refuse_colour};
use crate::error::{Error, Result, bail};
use crate::limits;

const BLOCK_BYTES: usize = 32 << 10;
/// How long a pipe may be silent before its reader gets on with other things.
const PATIENCE: Duration = Duration::from_millis(20);

pub(crate) struct Source {
    feed: Feed,
    /// The encoding that the user named, if any.
    pub(crate) encoding: Option<&'static Encoding>,
    /// The size in bytes, where it is known.
    pub(crate) length: Option<u64>,
    pub(crate) bytes_read: u64,
}

enum Feed {
    Ready(Box<dyn Read + Send>),
    /// A thread does the blocking reads, so that a silent pipe holds up neither output nor Ctrl-C.
    Pipe(Receiver<io::Result<Vec<u8>>>),
}

impl Source {
    pub(crate) fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        let metadata = path.metadata().map_err(unreadable)?;
        if metadata.is_dir() {
            bail!("this is a folder; name the files in it");
        }
        let file = File::open(path).map_err(unreadable)?;
        if !metadata.is_file() {
            return Ok(Self::pipe(file, encoding));
        }
        Ok(Self {
            feed: Feed::Ready(Box::new(file)),
            encoding,
            length: Some(metadata.len()),
            bytes_read: 0,
        })
    }

    pub(crate) fn pipe(
        mut reader: impl Read + Send + 'static,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        let (sender, receiver) = sync_channel(4);
        std::thread::spawn(move || {
            loop {
                let block = read_block(&mut reader);
                let is_last = !block.as_ref().is_ok_and(|block| !block.is_empty());
                if sender.send(block).is_err() || is_last {
                    break;
                }
            }
        });
        Self { feed: Feed::Pipe(receiver), encoding, length: None, bytes_read: 0 }
    }

    pub(crate) fn literal(text: &str) -> Self {
        Self::in_memory(text.into())
    }

    pub(crate) fn in_memory(bytes: Vec<u8>) -> Self {
        let length = Some(bytes.len() as u64);
        let feed = Feed::Ready(Box::new(io::Cursor::new(bytes)));
        Self { feed, encoding: None, length, bytes_read: 0 }
    }

    /// Appends the next block to `bytes`.
    pub(super) fn read_into(&mut self, bytes: &mut Vec<u8>) -> Result<Flow> {
        let block = match &mut self.feed {
            Feed::Ready(reader) => read_block(reader),
            Feed::Pipe(receiver) => match receiver.recv_timeout(PATIENCE) {
                Ok(block) => block,
                Err(RecvTimeoutError::Timeout) => return Ok(Flow::Idle),
                Err(RecvTimeoutError::Disconnected) => return Ok(Flow::End),
            },
        };
        let block = block.map_err(unreadable)?;
        self.bytes_read += block.len() as u64;
        bytes.extend_from_slice(&block);
        Ok(if block.is_empty() { Flow::End } else { Flow::More })
    }

    /// Appends the next block of a file that is wanted whole.
    pub(crate) fn gather(&mut self, bytes: &mut Vec<u8>) -> Result<Flow> {
        if self.length.unwrap_or(0).max(self.bytes_read) > limits::FILE_BYTES as u64 {
            bail!("this file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
        }
        self.read_into(bytes)
    }

    /// All of the text. While a pipe is silent, `wait` may end the reading.
    pub(crate) fn read_text<E: From<Error>>(
        mut self,
        wait: impl Fn() -> Result<(), E>,
    ) -> Result<String, E> {
        let mut bytes = Vec::new();
        while self.gather(&mut bytes)? != Flow::End {
            wait()?;
        }
        let text = decode(&bytes, self.encoding)?;
        refuse_colour(&text)?;
        Ok(text)
    }
}

fn read_block(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut block = vec![0; BLOCK_BYTES];
    let length = loop {
        match reader.read(&mut block) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => break result?,
        }
    };
    block.truncate(length);
    Ok(block)
}

fn unreadable(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => Error::new("there is no such file"),
        _ => Error::new(format!("this cannot be read: {error}")),
    }
}
