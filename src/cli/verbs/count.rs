//! `count`: the exact number of solutions, or a lower bound.

use num_bigint::BigUint;
use serde_json::json;

use super::{Verb, read_limit};
use crate::budget::Halt;
use crate::cli::job::{Batch, Job, describe};
use crate::cli::settings::Format;
use crate::cli::status::Status;
use crate::error::bail;
use crate::paint::Tone;
use crate::puzzles::Question;
use crate::text::counted;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Count {
    /// Stop at N solutions
    #[arg(long, value_name = "N", value_parser = read_limit)]
    limit: Option<u64>,
}

impl Verb for Count {
    fn question(&self, batch: &Batch) -> Question {
        if batch.settings.shard.is_some() && batch.is_lone {
            Question::CountShare
        } else {
            Question::Count { limit: self.limit }
        }
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let shard = job.batch.settings.shard.filter(|_| job.batch.is_lone);
        let count = match shard {
            Some(_) if self.limit.is_some() => {
                bail!("the shares of one count cannot know when --limit is reached; leave it out")
            }
            Some(shard) => job.engine()?.count_share(job.run, shard),
            None => job.engine()?.count(job.run, self.limit),
        };
        let status = match count.halt {
            // An empty share says nothing of the puzzle, and a scheduler must not take it for a failure.
            None if count.found == BigUint::ZERO && shard.is_none() => {
                return Ok(job.no_solution("0", json!({"count": "0", "exact": true})));
            }
            None | Some(Halt::Enough) => Status::yes("counted"),
            Some(Halt::OutOfTime | Halt::Interrupted) => Status::UNKNOWN,
            Some(halt @ Halt::Failed(_)) => return Err(halt),
        };
        let solutions = || counted(&count.found, "solution");
        if status == Status::UNKNOWN && job.batch.settings.output.is_some() {
            // The file may be left as it was, and the bound must not be lost with it.
            job.reply.tell("note", &format!("there are at least {}", solutions()));
        }
        match (job.batch.format, &count.halt) {
            (Format::Text, None) => job.reply.say(
                Tone::Good,
                &format!("{}{}.", solutions(), if shard.is_some() { " in this share" } else { "" }),
            ),
            (Format::Text, Some(halt)) => job
                .reply
                .say(Tone::Marked, &format!("At least {}: {}.", solutions(), describe(halt))),
            (Format::Json, halt) => {
                let reason = halt.as_ref().map(describe);
                job.reply.json(status, json!({"count": count.found.to_string(), "exact": halt.is_none(), "reason": reason}));
            }
            (_, None) => job.reply.line(&count.found.to_string()),
            (_, Some(_)) => job.reply.line(&format!(">={}", count.found)),
        }
        Ok(status)
    }

    fn shares_one_puzzle(&self) -> bool {
        true
    }
}
