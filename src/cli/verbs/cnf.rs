//! `cnf`: the puzzle's unreduced encoding, as DIMACS.

use serde_json::json;

use super::Verb;
use crate::budget::Halt;
use crate::cli::job::{Job, describe};
use crate::cli::settings::{Format, Settings};
use crate::cli::status::Status;
use crate::error::{Result, bail};

pub(super) struct Cnf;

impl Verb for Cnf {
    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let status = Status::yes("encoded");
        let title = format!("puzzlesat: {}", job.puzzle.title());
        let dimacs = match job.puzzle.encode()?.into_dimacs(
            &title,
            |index| job.puzzle.variable_name(index),
            job.run,
        ) {
            // Words would spoil a stream of DIMACS.
            Err(halt @ (Halt::OutOfTime | Halt::Interrupted))
                if job.batch.format == Format::Text =>
            {
                job.reply.tell("note", &describe(&halt));
                return Ok(Status::UNKNOWN);
            }
            dimacs => dimacs?,
        };
        job.reply.engine = Some("sat");
        match job.batch.format {
            Format::Json => job.reply.json(status, json!({"dimacs": dimacs})),
            _ => job.reply.page.text += &dimacs,
        }
        Ok(status)
    }

    fn most_puzzles(&self, settings: &Settings) -> Option<usize> {
        (settings.format() != Format::Json).then_some(1)
    }

    fn accept(&mut self, puzzles: usize) -> Result<()> {
        if puzzles > 1 {
            bail!(
                "a DIMACS file holds one formula, but there are several puzzles; give one, or use --format json"
            );
        }
        Ok(())
    }

    fn has_heading(&self) -> bool {
        false
    }
}
