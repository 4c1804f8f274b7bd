//! The user's own answers, from `--answer` or `--against`, shared out among the puzzles.

use std::ffi::OsString;
use std::ops::Range;

use crate::budget::Halt;
use crate::cli::inputs::Origin;
use crate::cli::interrupt;
use crate::cli::job::{Job, describe};
use crate::cli::settings::Settings;
use crate::error::{Error, Result};
use crate::puzzles::Written;
use crate::text::counted;

/// Some of the text, after the number of lines before it.
type Part = (usize, Range<usize>);

pub(super) struct Answers {
    pub(super) origin: Origin,
    text: String,
    /// For a batch, each puzzle's part.
    parts: Vec<Part>,
}

impl Answers {
    pub(super) fn read(
        argument: &OsString,
        is_literal: impl Fn(&str) -> bool,
        settings: &Settings,
    ) -> Result<Self> {
        let origin = Origin::of(argument, is_literal, settings)?;
        let wait = || interrupt::budget(None).check();
        let text = origin
            .open(settings.encoding)
            .map_err(Halt::from)
            .and_then(|source| source.read_text(wait));
        let text = text.map_err(|halt| {
            origin.locate(if let Halt::Failed(error) = halt {
                *error
            } else {
                Error::new(describe(&halt))
            })
        })?;
        Ok(Self { parts: split(&text), origin, text })
    }

    /// The answers that belong to this job's puzzle.
    pub(super) fn of(&self, job: &Job) -> Result<Vec<Written>> {
        if job.batch.is_lone {
            return Ok(job.puzzle.read_answers(&self.text));
        }
        let Some((lines_before, part)) = self.parts.get(job.index) else {
            return Err(Error::new(format!("this puzzle has no answer; {}", self.layout())));
        };
        let mut answers = job.puzzle.read_answers(&self.text[part.clone()]);
        answers.iter_mut().for_each(|written| written.line += lines_before);
        Ok(answers)
    }

    /// Refuses answers that no puzzle of a batch has taken.
    pub(super) fn finish(&self, puzzles: u64) -> Result<()> {
        match self.parts.get(puzzles as usize) {
            Some((lines_before, _)) if puzzles > 1 => {
                let cause = format!(
                    "this answer has no puzzle, since there are only {puzzles}; {}",
                    self.layout()
                );
                Err(self.origin.locate(Error::new(cause).at_line(lines_before + 1)))
            }
            _ => Ok(()),
        }
    }

    fn layout(&self) -> String {
        format!(
            "a batch needs a line or a paragraph for each puzzle, and {} were given",
            counted(self.parts.len(), "such answer")
        )
    }
}

/// Paragraphs if there are several, and otherwise lines.
fn split(text: &str) -> Vec<Part> {
    let (mut lines, mut paragraphs): (Vec<Part>, Vec<Part>) = Default::default();
    let mut start = 0;
    for (number, line) in text.split_inclusive('\n').enumerate() {
        let span = start..start + line.len();
        start = span.end;
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        match paragraphs.last_mut() {
            Some((_, paragraph)) if paragraph.end == span.start => paragraph.end = span.end,
            _ => paragraphs.push((number, span.clone())),
        }
        lines.push((number, span));
    }
    if paragraphs.len() > 1 { paragraphs } else { lines }
}
