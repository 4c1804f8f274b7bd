//! Gives a quick job its input many times over, so that a run does not mostly time the process's start.

use std::path::Path;

use itertools::Itertools;

use crate::Result;
use crate::contender::Contender;

/// Copies are added until a run takes this long. They are chosen to take a second.
const ENOUGH_SECONDS: f64 = 0.7;
/// Each may be an argument, and a command line has a greatest length.
const MOST_COPIES: usize = 20_000;

#[derive(Clone, Copy)]
pub(crate) enum Repeat {
    /// The text of the file that is its standard input, or else its last argument.
    Text,
    /// Its last argument, as a further input.
    Argument,
}

impl Repeat {
    /// Raises the copies that `contender` is given to `copies`.
    fn grow(self, contender: &mut Contender, copies: usize, scratch: &Path) -> Result<()> {
        let last = contender.arguments.last_mut().ok_or("there is no input to repeat")?;
        match self {
            Self::Argument => {
                let more = vec![last.clone(); copies - contender.copies];
                contender.arguments.extend(more);
            }
            Self::Text => {
                let text = std::fs::read(contender.stdin.as_deref().unwrap_or(last.as_ref()))?;
                std::fs::write(scratch, text[..text.len() / contender.copies].repeat(copies))?;
                match &mut contender.stdin {
                    Some(stdin) => *stdin = scratch.into(),
                    None => *last = scratch.into(),
                }
            }
        }
        contender.copies = copies;
        Ok(())
    }
}

/// Adds copies if a run of `seconds` was too short, and says whether it did. It may write `scratch`.
pub(crate) fn lengthen(contender: &mut Contender, seconds: f64, scratch: &Path) -> Result<bool> {
    let is_short = seconds < ENOUGH_SECONDS && contender.copies < MOST_COPIES;
    let Some(repeat) = contender.repeat.filter(|_| is_short) else { return Ok(false) };
    let copies = (contender.copies as f64 / seconds).ceil() as usize;
    repeat.grow(contender, copies.min(MOST_COPIES), scratch)?;
    Ok(true)
}

/// The answers to the copies, without those that equal the one before. `None` if some are missing.
pub(crate) fn answers(output: &str, copies: usize) -> Option<Vec<String>> {
    if copies == 1 {
        return Some(vec![output.to_owned()]);
    }
    let lines = output.split_inclusive('\n').collect_vec();
    let is_whole = !lines.is_empty() && lines.len().is_multiple_of(copies);
    is_whole.then(|| lines.chunks(lines.len() / copies).dedup().map(<[_]>::concat).collect())
}
