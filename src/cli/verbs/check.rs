//! `check`: is this answer a solution?

use std::ffi::OsString;

use serde_json::json;

use super::Verb;
use super::answers::{Answers, names_file};
use crate::budget::Halt;
use crate::cli::job::Job;
use crate::cli::settings::{Format, Settings};
use crate::cli::status::Status;
use crate::error::{Error, Result};
use crate::paint::Tone;
use crate::puzzles::Flaw;
use crate::search::{Solution, solve};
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
        Answers::read("--answer", &answer, |text| !names_file(text), settings).map(Check)
    }
}

pub(super) struct Check(Answers);

impl Verb for Check {
    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let answers = self.0.of(job);
        let count = answers.len();
        if count == 0 {
            let cause =
                "the answer is missing or unreadable; write it as `solve --format line` would";
            return Err(self.0.locate(Error::new(cause)).into());
        }
        self.0.skipped(job, &answers).inspect(|skipped| job.reply.tell("note", skipped));
        job.reply.engine = Some("rules");
        let mut best = None;
        for written in answers {
            let breach = match written.answer {
                Err(Flaw::Unreadable(error) | Flaw::Ambiguous(error)) => {
                    return Err(self.0.locate(error.at_line(written.line)).into());
                }
                Err(Flaw::Wrong(breach)) => Some(breach),
                Ok(answer) => breach(job, &answer, &mut best)?,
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

    fn most_puzzles(&self, _: &Settings) -> Option<usize> {
        Some(self.0.most_puzzles())
    }

    fn accept(&mut self, puzzles: usize) -> Result<()> {
        self.0.share_among(puzzles)
    }

    fn searches(&self) -> bool {
        false
    }
}

/// Why `answer` is no solution. Only a search, whose result `best` keeps, can tell whether it is among the best.
fn breach(
    job: &mut Job,
    answer: &[u32],
    best: &mut Option<Solution>,
) -> Result<Option<String>, Halt> {
    let broken_rule = job.puzzle.check(answer).err();
    if broken_rule.is_some() || !job.puzzle.has_objective() {
        return Ok(broken_rule);
    }
    job.reply.engine = Some(job.engine_name.as_str());
    let best = match best {
        Some(best) => best,
        None => best.insert(
            solve(&*job.engine()?, job.run)?
                .ok_or_else(|| Error::fault("the engine missed a solution"))?,
        ),
    };
    job.vet(best)?;
    Ok(job.puzzle.shortfall(answer, best))
}
