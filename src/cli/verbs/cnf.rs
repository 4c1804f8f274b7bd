//! `cnf`: the puzzle's unreduced encoding, as DIMACS.

use serde_json::json;

use super::Verb;
use crate::budget::Halt;
use crate::cli::job::Job;
use crate::cli::settings::{Format, Settings};
use crate::cli::status::Status;
use crate::error::{Result, bail};

pub(super) struct Cnf;

impl Verb for Cnf {
    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let status = Status::yes("encoded");
        let title = format!("puzzlesat: {}", job.puzzle.title());
        let dimacs = job.puzzle.encode()?.into_dimacs(
            &title,
            |index| job.puzzle.variable_name(index),
            job.run.budget,
        )?;
        job.reply.engine = Some("sat");
        match job.batch.format {
            Format::Json => job.reply.json(status, json!({"dimacs": dimacs})),
            _ => job.reply.page.text += &dimacs,
        }
        Ok(status)
    }

    fn accept(&self, is_lone: bool, settings: &Settings) -> Result<()> {
        if !is_lone && settings.format() != Format::Json {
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
