//! `cnf`: the puzzle's unreduced encoding, as DIMACS.

use serde_json::json;

use super::Verb;
use crate::budget::Halt;
use crate::cli::job::{Batch, Job, describe};
use crate::cli::settings::{Format, Settings};
use crate::cli::status::Status;
use crate::error::{Result, bail};
use crate::puzzles::Question;
use crate::search::compile_best;

pub(super) struct Cnf;

impl Verb for Cnf {
    fn question(&self, _: &Batch) -> Question {
        Question::Solve
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let status = Status::yes("encoded");
        let title = format!("puzzlesat: {}", job.puzzle.title());
        let mut model = job.puzzle.encode()?;
        let compiled = match compile_best(&mut model, job.run) {
            // Words would spoil a stream of DIMACS.
            Err(halt @ (Halt::OutOfTime | Halt::Interrupted))
                if job.batch.format == Format::Text =>
            {
                job.reply.tell("note", &describe(&halt));
                return Ok(Status::UNKNOWN);
            }
            compiled => compiled?,
        };
        let names = (0..).map(|index| job.puzzle.variable_name(index));
        let dimacs = compiled.dimacs(
            &title,
            model.answer.into_iter().zip(names).map(|(variable, name)| (name, variable)),
            job.run.budget,
        )?;
        job.reply.engine = Some("sat");
        if job.batch.format == Format::Json {
            write_json(job, status, &dimacs);
        } else {
            write_in_pieces(job, &dimacs, str::to_owned);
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

/// The formula goes straight into its field, since building the object would copy it several times.
fn write_json(job: &mut Job, status: Status, dimacs: &str) {
    const FIELD: &str = r#""dimacs":""#;
    let start = job.reply.page.text.len();
    job.reply.json(status, json!({"dimacs": ""}));
    let object = job.reply.page.text.split_off(start);
    let Some((before, after)) = object.split_once(FIELD) else {
        unreachable!("it was just written")
    };
    job.reply.page.text.extend([before, FIELD]);
    write_in_pieces(job, dimacs, |piece| {
        let quoted = json!(piece).to_string();
        quoted[1..quoted.len() - 1].to_owned()
    });
    job.reply.page.text += after;
}

fn write_in_pieces(job: &mut Job, mut text: &str, escape: impl Fn(&str) -> String) {
    const PIECE_BYTES: usize = 1 << 20;
    while !text.is_empty() {
        let (piece, rest) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
        job.reply.page.text += &escape(piece);
        job.reply.page.flush_if_large();
        text = rest;
    }
}
