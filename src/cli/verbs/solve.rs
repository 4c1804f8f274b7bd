//! `solve`: one solution, or a list of them.

use num_bigint::BigUint;
use serde_json::json;

use super::advice::{remark, say_reading, simpler, solution_noun, suggest_instead, the_only};
use super::{Verb, read_limit};
use crate::budget::Halt;
use crate::cli::job::{Batch, Job, describe, none_sentence};
use crate::cli::settings::Format;
use crate::cli::status::Status;
use crate::paint::Tone;
use crate::puzzles::{EngineChoice, EngineName, Question};
use crate::search::{Engine, first_few};
use crate::text::{counted, grouped};

const SOLVED: Status = Status::yes("solved");

#[derive(Default, clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Solve {
    /// List every solution, in order
    #[arg(long)]
    all: bool,
    /// List no more than N solutions
    #[arg(long, value_name = "N", value_parser = read_limit)]
    limit: Option<u64>,
}

impl Verb for Solve {
    fn question(&self, _: &Batch) -> Question {
        if self.all || self.limit.is_some() {
            Question::List { limit: self.limit }
        } else {
            Question::Solve
        }
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        if job.batch.format == Format::Text {
            say_reading(job);
            job.reply.page.text += &job.puzzle.preface(job.batch.paint);
        }
        if self.all || self.limit.is_some() { self.list(job) } else { one(job) }
    }

    fn is_cut_by_time(&self) -> bool {
        self.all || self.limit.is_some()
    }
}

fn one(job: &mut Job) -> Result<Status, Halt> {
    let format = job.batch.format;
    let seeks_second =
        format == Format::Text || job.batch.album.is_some() || job.puzzle.warns_of_ambiguity();
    let mut found = 0;
    let engine = job.engine()?;
    let end = engine.find(job.run, &mut |solution| {
        found += 1;
        if found > 1 {
            job.vet(solution)?;
        } else if let Some(simpler) = simpler(job, solution)? {
            job.show(&simpler, None)?;
            found += 1;
        } else {
            job.show(solution, None)?;
        }
        if found > 1 || !seeks_second {
            return Err(Halt::Enough);
        }
        // Ruling out a second solution can take far longer than finding the first.
        if job.batch.is_lone {
            job.reply.page.flush();
        }
        Ok(())
    });
    let is_unique = match end {
        Ok(()) if found == 0 => return none(job),
        Err(halt) if found == 0 || matches!(halt, Halt::Failed(_)) => return Err(halt),
        Ok(()) => Some(true),
        Err(Halt::Enough) if !seeks_second => None,
        Err(Halt::Enough) => Some(false),
        Err(halt) => {
            job.annotate("There may be other solutions.");
            remark(job, &format!("There may be other solutions: {}.", describe(&halt)));
            None
        }
    };
    match is_unique {
        Some(true) if job.batch.format == Format::Text => {
            let sentence = format!("This is {}.", the_only(job));
            job.reply.say(Tone::Good, &sentence);
        }
        Some(false) => {
            job.annotate("There are more solutions.");
            let how_many = how_many(job, &*engine)
                .map_or("`count` says how many".into(), |count| {
                    format!("this is one of {}", grouped(count))
                });
            let noun = solution_noun(job);
            remark(
                job,
                &format!("There are more {noun}s: {how_many}, and `solve --all` lists them."),
            );
        }
        _ => {}
    }
    if format == Format::Json {
        job.reply.json(SOLVED, json!({"more": is_unique.map(|is_unique| !is_unique)}));
    }
    Ok(SOLVED)
}

/// The number of solutions, for a reader who must not take one for the answer, if it comes cheap.
fn how_many(job: &Job, engine: &dyn Engine) -> Option<BigUint> {
    if job.batch.format != Format::Text || !job.puzzle.warns_of_ambiguity() {
        return None;
    }
    // `auto` leaves small puzzles to SAT, which could count only by listing.
    if job.batch.settings.engine == EngineChoice::Auto && job.engine_name != EngineName::Native {
        return job.puzzle.native().ok()?.count_if_cheap(job.run);
    }
    engine.count_if_cheap(job.run)
}

impl Solve {
    fn list(&self, job: &mut Job) -> Result<Status, Halt> {
        let (engine, run) = (job.engine()?, job.run);
        let takes_any = !self.all && job.puzzle.is_order_costly();
        let mut shown = 0;
        let mut show = |solution: &[u32]| {
            shown += 1;
            if job.batch.format == Format::Text {
                job.reply.line(&format!("\nSolution {}", grouped(shown)));
            }
            job.show(solution, None)?;
            job.reply.page.keep_flowing();
            if Some(shown) == self.limit { Err(Halt::Enough) } else { Ok(()) }
        };
        let end = match self.limit.filter(|_| takes_any) {
            None => engine.list(run, &mut show),
            Some(limit) => {
                let (mut found, halt) =
                    first_few(&*engine, run, limit.try_into().unwrap_or(usize::MAX));
                found.sort();
                found.iter().try_for_each(|solution| show(solution)).and(halt.map_or(Ok(()), Err))
            }
        };
        let is_complete = match end {
            Ok(()) if shown == 0 => return none(job),
            Ok(()) => true,
            Err(Halt::Enough) => false,
            Err(halt) => return Err(halt),
        };
        let ending =
            if is_complete { "in all." } else { "shown, which is the limit; there may be more." };
        match job.batch.format {
            Format::Text => {
                let shown = counted(shown, &solution_noun(job));
                job.reply.line(&format!("\n{shown} {ending}"));
            }
            Format::Json => {
                job.reply.json(SOLVED, json!({"count": shown.to_string(), "exact": is_complete}))
            }
            Format::Line | Format::Classic => {}
        }
        Ok(SOLVED)
    }
}

fn none(job: &mut Job) -> Result<Status, Halt> {
    if let Some(album) = job.batch.album {
        job.depict(album, None)?;
        let sentence = none_sentence(job.puzzle.why_none().as_deref());
        job.annotate(&sentence);
        remark(job, &sentence);
        suggest_instead(job);
        return Ok(Status::NONE);
    }
    let status = job.no_solution(
        if job.batch.format == Format::Classic { "No solution\n" } else { "none" },
        json!({"solutions": []}),
    );
    suggest_instead(job);
    Ok(status)
}
