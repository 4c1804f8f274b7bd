//! `compare --against`: where the output of the user's own program goes wrong.

use std::collections::HashMap;
use std::sync::Once;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::Verb;
use super::answers::Answers;
use super::compare::{AGREE, DIFFER};
use crate::budget::Halt;
use crate::cli::job::Job;
use crate::cli::settings::{Format, Settings};
use crate::cli::status::Status;
use crate::error::Result;
use crate::paint::Tone;
use crate::puzzles::Flaw;
use crate::search::Solution;
use crate::text::{counted, grouped};

/// Examples given of each kind of fault.
const EXAMPLES: usize = 10;

const USE_CHECK: &str =
    "`compare` expects every solution; to test one answer for each puzzle, use `check --answer`";

pub(super) struct Against {
    answers: Answers,
    /// A batch points to `check` once on standard error.
    advice: Once,
}

impl Against {
    pub(super) fn new(answers: Answers) -> Self {
        Self { answers, advice: Once::new() }
    }

    /// For a program that is right, but was not written to list every solution.
    fn point_to_check(&self, job: &mut Job) {
        if job.batch.format == Format::Text {
            job.reply.say(Tone::Good, &format!("Each of your answers is valid. {USE_CHECK}."));
        } else {
            let note = format!("each of your answers to this puzzle is valid. {USE_CHECK}");
            self.advice.call_once(|| job.reply.tell("note", &note));
        }
    }
}

/// One kind of fault: how often it occurs, and its first few cases.
#[derive(Default)]
struct Faults {
    count: u64,
    examples: Vec<String>,
}

impl Faults {
    fn add(&mut self, example: impl FnOnce() -> String) {
        self.count += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(example());
        }
    }
}

impl Verb for Against {
    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let puzzle = job.puzzle;
        let [mut missing, mut extra, mut repeated, mut invalid] = <[Faults; 4]>::default();
        let answers = self.answers.of(job);
        let (given, skipped) = (answers.len(), self.answers.skipped(job, &answers));
        let mut unmatched: HashMap<Solution, usize> = HashMap::new();
        for written in answers {
            let line = written.line;
            match written
                .answer
                .and_then(|answer| puzzle.check(&answer).map(|()| answer).map_err(Flaw::Wrong))
            {
                Err(Flaw::Unreadable(error)) => {
                    invalid.add(|| format!("line {line}: {}", error.cause()))
                }
                Err(Flaw::Ambiguous(error)) => {
                    return Err(self.answers.locate(error.at_line(line)).into());
                }
                Err(Flaw::Wrong(breach)) => invalid.add(|| format!("line {line}: {breach}")),
                Ok(answer) => match unmatched.get(&answer) {
                    Some(first) => repeated.add(|| {
                        format!("line {line} repeats line {first}: {}", puzzle.line(&answer))
                    }),
                    None => drop(unmatched.insert(answer, line)),
                },
            }
        }
        let (mut solutions, mut best) = (0u64, None);
        let end = job.engine()?.list(job.run, &mut |solution| {
            job.vet(solution)?;
            solutions += 1;
            best.get_or_insert_with(|| solution.to_vec());
            if unmatched.remove(solution).is_none() {
                missing.add(|| puzzle.line(solution));
            }
            Ok(())
        });
        match &end {
            Ok(()) => {
                for (answer, line) in unmatched.iter().sorted_by_key(|entry| entry.1) {
                    let why = best.as_ref().and_then(|best| puzzle.shortfall(answer, best));
                    extra.add(|| {
                        format!("line {line}: {}", why.unwrap_or_else(|| puzzle.line(answer)))
                    });
                }
            }
            // A fault that is already found stands, however many solutions are still to come.
            Err(Halt::OutOfTime) if missing.count + repeated.count + invalid.count > 0 => {}
            Err(halt) => return Err(halt.clone()),
        }
        match skipped {
            Some(skipped) if job.batch.format == Format::Text => {
                job.reply.say(Tone::Faint, &skipped)
            }
            Some(skipped) => job.reply.tell("note", &skipped),
            None => {}
        }
        let is_only_short =
            given > 0 && missing.count > 0 && extra.count + repeated.count + invalid.count == 0;
        let kinds =
            [("missing", missing), ("extra", extra), ("repeated", repeated), ("invalid", invalid)];
        let status = report(job, &kinds, given, solutions, end.is_ok());
        if is_only_short {
            self.point_to_check(job);
        }
        Ok(status)
    }

    fn most_puzzles(&self, _: &Settings) -> Option<usize> {
        Some(self.answers.most_puzzles())
    }

    fn accept(&mut self, puzzles: usize) -> Result<()> {
        self.answers.share_among(puzzles)
    }
}

fn report(
    job: &mut Job,
    kinds: &[(&str, Faults)],
    given: usize,
    solutions: u64,
    is_exact: bool,
) -> Status {
    let found = kinds.iter().filter(|(_, faults)| faults.count > 0).collect_vec();
    let bound = if is_exact { "" } else { "at least " };
    job.reply.say(
        Tone::Plain,
        &format!(
            "Your output has {}; the puzzle has {bound}{}.",
            counted(given, "answer"),
            counted(solutions, "solution")
        ),
    );
    for (kind, faults) in &found {
        job.reply.say(Tone::Strong, &format!("\n{} {kind}:", grouped(faults.count)));
        faults
            .examples
            .iter()
            .for_each(|example| job.reply.say(Tone::Plain, &format!("  {example}")));
        if faults.count > EXAMPLES as u64 {
            job.reply.say(
                Tone::Faint,
                &format!("  and {} more", grouped(faults.count - EXAMPLES as u64)),
            );
        }
    }
    let summary =
        found.iter().map(|(kind, faults)| format!("{} {kind}", grouped(faults.count))).join(", ");
    if found.is_empty() {
        job.reply.say(Tone::Good, "They agree.");
    } else if job.batch.format == Format::Text {
        job.reply.line("");
        job.reply.say(Tone::Bad, &format!("They differ: {summary}."));
    }
    job.reply.verdict(if found.is_empty() { AGREE } else { DIFFER }, || {
        let mut fields = Map::from_iter([
            ("count".into(), solutions.to_string().into()),
            ("exact".into(), is_exact.into()),
        ]);
        fields.extend(kinds.iter().map(|(kind, faults)| {
            (
                kind.to_string(),
                json!({"count": faults.count.to_string(), "examples": faults.examples}),
            )
        }));
        Value::Object(fields)
    })
}
