//! The bytes of an input, block by block.

use std::io::{self, Read};

use super::{Decoding, Flow, refuse_colour};
use crate::base::error::{Error, Result, bail};
use crate::base::limits;

pub(super) const BLOCK_BYTES: usize = 32 << 10;

/// Where a source's bytes come from.
pub(crate) trait Feed: Send {
    /// The block is empty at the end, and `None` while a pipe that is still open has nothing.
    fn next_block(&mut self) -> io::Result<Option<Vec<u8>>>;
}

impl<R: Read + Send> Feed for R {
    fn next_block(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut block = vec![0; BLOCK_BYTES];
        let length = loop {
            match self.read(&mut block) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        block.truncate(length);
        Ok(Some(block))
    }
}

pub(crate) struct Source {
    feed: Box<dyn Feed>,
    pub(crate) decoding: Decoding,
    /// The size in bytes, where it is known.
    pub(crate) length: Option<u64>,
    pub(crate) bytes_read: u64,
    /// The formats that its reader takes, among those that others refuse.
    pub(crate) also_read: &'static [&'static str],
}

impl Source {
    pub(crate) fn new(feed: impl Feed + 'static, length: Option<u64>) -> Self {
        Self {
            feed: Box::new(feed),
            decoding: Decoding::default(),
            length,
            bytes_read: 0,
            also_read: &[],
        }
    }

    pub(crate) fn literal(text: &str) -> Self {
        Self::in_memory(text.into())
    }

    pub(crate) fn in_memory(bytes: Vec<u8>) -> Self {
        let length = Some(bytes.len() as u64);
        Self::new(io::Cursor::new(bytes), length)
    }

    /// Appends the next block to `bytes`.
    pub(super) fn read_into(&mut self, bytes: &mut Vec<u8>) -> Result<Flow> {
        let Some(block) = self.feed.next_block().map_err(unreadable)? else {
            return Ok(Flow::Idle);
        };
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
        let text = self.decoding.decode(&bytes)?;
        refuse_colour(&text)?;
        Ok(text)
    }
}

pub(crate) fn unreadable(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => Error::new("there is no such file"),
        _ => Error::new(format!("this cannot be read: {error}")),
    }
}
