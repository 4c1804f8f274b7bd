//! `check`: is this answer a solution?

use std::ffi::OsString;
use std::path::Path;

use serde_json::json;

use super::Verb;
use super::answers::Answers;
use crate::budget::Halt;
use crate::cli::job::Job;
use crate::cli::settings::{Format, Settings};
use crate::cli::status::Status;
use crate::error::{Error, Result};
use crate::paint::Tone;
use crate::puzzles::Flaw;
use crate::search::solve;
use crate::text::grouped;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The answer, written as `--format line` or `classic` would; or a file of answers, or - for standard input
    #[arg(long, value_name = "TEXT|FILE", allow_hyphen_values = true)]
    answer: Option<OsString>,
}

impl Options {
    pub(super) fn prepare(self, settings: &Settings) -> Result<Check> {
        let answer = self
            .answer
            .ok_or_else(|| Error::new("check needs --answer, with the answer itself or a file"))?;
        let names_file = |text: &str| {
            Path::new(text).extension().is_some_and(|ending| {
                ending.to_string_lossy().bytes().all(|byte| byte.is_ascii_lowercase())
                    && !ending.is_empty()
            })
        };
        Answers::read(&answer, |text| !names_file(text), settings).map(Check)
    }
}

pub(super) struct Check(Answers);

impl Verb for Check {
    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let answers = self.0.of(job)?;
        let count = answers.len();
        if count == 0 {
            return Err(self
                .0
                .origin
                .locate(Error::new(
                    "the answer is missing or unreadable; write it as `solve --format line` would",
                ))
                .into());
        }
        // Only a search can tell whether an answer is among the best.
        let best = if job.puzzle.has_objective() { solve(&*job.engine()?, job.run)? } else { None };
        if !job.puzzle.has_objective() {
            job.reply.engine = Some("rules");
        }
        for written in answers {
            let breach = match written.answer {
                Err(Flaw::Unreadable(error)) => {
                    let error = Error::new(format!("the answer cannot be read: {}", error.cause()));
                    return Err(self.0.origin.locate(error.at_line(written.line)).into());
                }
                Err(Flaw::Wrong(breach)) => Some(breach),
                Ok(answer) => job
                    .puzzle
                    .check(&answer)
                    .err()
                    .or_else(|| job.puzzle.shortfall(&answer, best.as_ref()?)),
            };
            if let Some(breach) = breach {
                let reason = if count > 1 {
                    format!("in the answer at line {}, {breach}", written.line)
                } else {
                    breach
                };
                job.reply.say(Tone::Bad, &format!("Wrong: {reason}."));
                if matches!(job.batch.format, Format::Line | Format::Classic) {
                    job.reply.tell("note", &reason);
                }
                return Ok(job.reply.verdict(Status::no("wrong"), || json!({"reason": reason})));
            }
        }
        let sentence = if count > 1 {
            format!("Valid: all {} answers are solutions.", grouped(count))
        } else {
            "Valid: this is a solution.".into()
        };
        job.reply.say(Tone::Good, &sentence);
        Ok(job.reply.verdict(Status::yes("valid"), || json!({})))
    }

    fn finish(&self, puzzles: u64) -> Result<()> {
        self.0.finish(puzzles)
    }

    fn searches(&self) -> bool {
        false
    }
}
