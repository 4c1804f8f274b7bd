//! `unique`: solve, block that solution, and solve again.

use serde_json::json;

use super::Verb;
use super::advice::{say_reading, solution_noun, suggest_instead, the_only};
use crate::budget::Halt;
use crate::cli::job::{Batch, Job};
use crate::cli::settings::Format;
use crate::cli::status::Status;
use crate::paint::Tone;
use crate::puzzles::Question;
use crate::search::{Uniqueness, uniqueness};

pub(super) struct Unique;

impl Verb for Unique {
    fn question(&self, _: &Batch) -> Question {
        Question::Unique
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        say_reading(job);
        let mut outcome = uniqueness(&*job.engine()?, job.run)?;
        if let Uniqueness::Multiple(pair) = &mut outcome {
            pair.sort();
        }
        let (status, witnesses) = match &outcome {
            Uniqueness::None => {
                let status = job.no_solution("none", json!({"solutions": []}));
                suggest_instead(job);
                return Ok(status);
            }
            Uniqueness::Unique(solution) => (Status::yes("unique"), std::slice::from_ref(solution)),
            Uniqueness::Multiple(pair) => (Status::no("multiple"), &pair[..]),
        };
        let format = job.batch.format;
        if format == Format::Line || format == Format::Classic {
            witnesses.iter().try_for_each(|witness| job.vet(witness))?;
            job.reply.line(status.word);
        }
        if format == Format::Line {
            return Ok(status);
        }
        if let [first, second] = witnesses {
            let noun = solution_noun(job);
            job.reply.say(
                Tone::Bad,
                &format!("Not unique. Here are two {noun}s, with their differences marked."),
            );
            for (heading, solution, other) in
                [("\nOne solution", first, second), ("\nAnother", second, first)]
            {
                job.reply.say(Tone::Plain, heading);
                job.show(solution, Some(other))?;
            }
        } else {
            if format == Format::Text {
                let sentence = format!("Unique: this is {}.", the_only(job));
                job.reply.say(Tone::Good, &sentence);
            }
            job.show(&witnesses[0], None)?;
        }
        if format == Format::Json {
            job.reply.json(status, json!({}));
        }
        Ok(status)
    }
}
