//! `hint`: one next step, after a look at the player's own entries.

use std::ffi::OsString;

use itertools::Itertools;
use serde_json::{Value, json};

use super::Verb;
use super::answers::{Answers, names_file};
use crate::budget::Halt;
use crate::cli::job::{Batch, Job};
use crate::cli::settings::{Format, Settings};
use crate::cli::status::Status;
use crate::diagnosis::Fact;
use crate::error::{Error, Result, bail};
use crate::puzzles::{Attempt, Hint, Lesson, Puzzle, Question, read_entries, written};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// Your Sudoku or queens entries so far, such as "r1c2=5 r3c4-7" or a partly filled grid; or a file of them
    #[arg(long, value_name = "TEXT|FILE", allow_hyphen_values = true)]
    entries: Option<OsString>,
}

impl Options {
    pub(super) fn prepare(self, settings: &Settings) -> Result<Hints> {
        let read =
            |entries| Answers::read("--entries", &entries, |text| !names_file(text), settings);
        self.entries.map(read).transpose().map(Hints)
    }
}

pub(super) struct Hints(Option<Answers>);

impl Verb for Hints {
    fn question(&self, _: &Batch) -> Question {
        Question::Unique
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let (puzzle, entries) = (job.puzzle, self.entries(job.puzzle)?);
        let attempt = Attempt { puzzle, entries: &entries, engine: job.engine_name, run: job.run };
        let hint = attempt.hint()?;
        let names = |facts: &[Fact]| facts.iter().map(|&fact| written(puzzle, fact)).collect_vec();
        let given = Status::yes("hint");
        let (status, line, fields) = match &hint {
            Hint::Unsolvable => return Ok(job.no_solution("none", json!({}))),
            Hint::Solved => (Status::yes("solved"), "solved".into(), json!({})),
            Hint::Wrong { entries, reason } => {
                let line = format!("wrong {}", names(entries).join(" "));
                (Status::no("wrong"), line, json!({"entries": names(entries), "reason": reason}))
            }
            Hint::Lesson(lesson) => {
                (given, names(&lesson.facts).join(" "), lesson_json(puzzle, lesson))
            }
            Hint::Fact { fact, is_forced, reason } => (
                given,
                written(puzzle, *fact),
                json!({"entries": names(&[*fact]), "forced": is_forced, "reason": reason}),
            ),
        };
        match job.batch.format {
            Format::Json => job.reply.json(status, fields),
            Format::Text => {
                job.reply.page.text += &hint.draw(&attempt, job.batch.paint);
                if matches!(&hint, Hint::Lesson(lesson) if !lesson.facts[0].is_equal) {
                    job.reply.line(&format!("To go on, add to --entries: {line}"));
                }
            }
            _ => job.reply.line(&line),
        }
        Ok(status)
    }

    fn most_puzzles(&self, _: &Settings) -> Option<usize> {
        self.0.is_some().then_some(1)
    }

    fn accept(&mut self, puzzles: usize) -> Result<()> {
        if self.0.is_some() && puzzles > 1 {
            bail!("--entries belong to one puzzle, but there are several");
        }
        Ok(())
    }
}

impl Hints {
    fn entries(&self, puzzle: &dyn Puzzle) -> Result<Vec<Fact>> {
        let Some(entries) = &self.0 else { return Ok(Vec::new()) };
        let sheet =
            puzzle.sheet().ok_or_else(|| Error::new("--entries is for Sudoku and queens"))?;
        read_entries(sheet, entries.text()).map_err(|error| entries.locate(error))
    }
}

pub(super) fn lesson_json(puzzle: &dyn Puzzle, lesson: &Lesson) -> Value {
    json!({
        "entries": lesson.facts.iter().map(|&fact| written(puzzle, fact)).collect_vec(),
        "forced": true,
        "technique": lesson.rating.technique,
        "rating": lesson.rating.difficulty.points(),
        "estimate": lesson.rating.is_estimate,
        "cells": lesson.grounds.iter().map(|&variable| puzzle.variable_name(variable)).collect_vec(),
        "reason": lesson.reason,
    })
}
