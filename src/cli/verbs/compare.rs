//! `compare`: every engine on the same puzzle, and whether they find the same solutions.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use itertools::Itertools;
use num_bigint::BigUint;
use serde_json::{Value, json};

use super::against::Against;
use super::answers::Answers;
use super::{Verb, read_limit};
use crate::budget::Halt;
use crate::cli::job::{Job, describe};
use crate::cli::settings::Settings;
use crate::cli::status::Status;
use crate::error::{Result, bail};
use crate::limits;
use crate::paint::Tone;
use crate::puzzles::{EngineName, Puzzle};
use crate::search::{Engine, Run, Solution};
use crate::text::{aligned, counted, grouped};

pub(super) const AGREE: Status = Status::yes("agree");
pub(super) const DIFFER: Status = Status::no("differ");

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// Compare with the output of your own program instead: a file, or - for standard input
    #[arg(long, value_name = "FILE")]
    against: Option<OsString>,
    /// Compare only the engines' first N solutions
    #[arg(long, value_name = "N", value_parser = read_limit, conflicts_with = "against")]
    limit: Option<u64>,
}

impl Options {
    pub(super) fn prepare(self, settings: &Settings) -> Result<Box<dyn Verb>> {
        Ok(match self.against {
            Some(file) => {
                Box::new(Against::new(Answers::read("--against", &file, |_| false, settings)?))
            }
            None => Box::new(Compare { limit: self.limit }),
        })
    }
}

struct Compare {
    limit: Option<u64>,
}

/// What one engine found, in the puzzle's order.
struct Listing {
    engine: EngineName,
    solutions: Vec<Solution>,
    halt: Option<Halt>,
    time: Duration,
    /// Where the engine also counted without listing.
    count: Option<BigUint>,
}

impl Verb for Compare {
    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        job.reply.engine = Some("all");
        let engines = EngineName::ALL
            .into_iter()
            .filter_map(|name| Some((name, name.on(job.puzzle).ok()?)))
            .collect_vec();
        let mut listings = Vec::new();
        for (index, (name, engine)) in engines.iter().enumerate() {
            // One slow engine must not leave the others without time.
            let run = Run {
                budget: job.run.budget.share(engines.len() - index),
                progress: Default::default(),
                ..job.run
            };
            listings.push(self.list(*name, &**engine, run)?);
        }
        let difference = first_difference(job.puzzle, &listings);
        let stopped = listings
            .iter()
            .find_map(|listing| listing.halt.as_ref().filter(|halt| **halt != Halt::Enough));
        let (status, tone, sentence) = match (&difference, stopped) {
            (Some(difference), _) => {
                (DIFFER, Tone::Bad, format!("The engines differ: {difference}."))
            }
            (None, Some(halt)) => (
                Status::UNKNOWN,
                Tone::Marked,
                format!("Unknown: the engines agree as far as they went, but {}.", describe(halt)),
            ),
            (None, None) if listings[0].solutions.is_empty() => {
                (AGREE, Tone::Good, "The engines agree that there is no solution.".into())
            }
            (None, None) => (
                AGREE,
                Tone::Good,
                format!(
                    "The engines agree on {}.",
                    counted(listings[0].solutions.len(), "solution")
                ),
            ),
        };
        let header = ["engine", "solutions", "time"].map(String::from).to_vec();
        let table = aligned(
            &std::iter::once(header).chain(listings.iter().map(Listing::row)).collect_vec(),
            &[false, true, true],
        );
        job.reply.say(Tone::Plain, &table.join("\n"));
        job.reply.say(tone, &sentence);
        Ok(job.reply.verdict(status, || json!({"engines": listings.iter().map(Listing::json).collect_vec(), "reason": difference})))
    }

    fn searches(&self) -> bool {
        false
    }
}

impl Compare {
    fn list(&self, name: EngineName, engine: &dyn Engine, run: Run) -> Result<Listing, Halt> {
        let (start, mut solutions) = (Instant::now(), Vec::new());
        let end = engine.list(run, &mut |solution| {
            solutions.push(solution.to_vec());
            if solutions.len() * (solution.len() + 10) > limits::HELD_VALUES {
                bail!("there are over {} solutions, too many to hold; compare the first few with --limit", grouped(solutions.len()));
            }
            if Some(solutions.len() as u64) == self.limit { Err(Halt::Enough) } else { Ok(()) }
        });
        let time = start.elapsed();
        // A native engine counts by another method than it lists, so that is compared too.
        let count = (name == EngineName::Native && end.is_ok())
            .then(|| engine.count(run, None))
            .filter(|count| count.halt.is_none());
        match end {
            Err(Halt::Failed(error)) if error.is_fault() => Err(Halt::Failed(error)),
            _ => Ok(Listing {
                engine: name,
                solutions,
                halt: end.err(),
                time,
                count: count.map(|count| count.found),
            }),
        }
    }
}

impl Listing {
    fn row(&self) -> Vec<String> {
        let bound = if self.halt.is_some() { ">=" } else { "" };
        let time = format!("{:.2} ms", self.time.as_secs_f64() * 1e3);
        vec![self.engine.as_str().into(), format!("{bound}{}", grouped(self.solutions.len())), time]
    }

    fn json(&self) -> Value {
        let count = self.solutions.len().to_string();
        json!({"engine": self.engine.as_str(), "count": count, "exact": self.halt.is_none(), "seconds": self.time.as_secs_f64()})
    }
}

/// All engines list in the same order, so even a listing that was cut short can be compared as far as it goes.
fn first_difference(puzzle: &dyn Puzzle, listings: &[Listing]) -> Option<String> {
    let wrong = |listing: &Listing| {
        let listed = listing.solutions.len();
        if let Some(count) = listing.count.as_ref().filter(|count| **count != listed.into()) {
            return Some(format!(
                "{} lists {listed} solutions, but counts {count}",
                listing.engine.as_str()
            ));
        }
        let breach = listing.solutions.iter().find_map(|solution| puzzle.check(solution).err())?;
        Some(format!("{} gives a wrong solution, in which {breach}", listing.engine.as_str()))
    };
    let disagreement = |[a, b]: [&Listing; 2]| {
        let known =
            |listing: &Listing| listing.solutions.len() + usize::from(listing.halt.is_none());
        let at =
            (0..known(a).min(known(b))).find(|&at| a.solutions.get(at) != b.solutions.get(at))?;
        let [a, b] = [a, b].map(|listing| {
            let solution = listing
                .solutions
                .get(at)
                .map_or("nothing".into(), |solution| puzzle.line(solution));
            format!("{} gives {solution}", listing.engine.as_str())
        });
        Some(format!("as solution {}, {a} and {b}", at + 1))
    };
    listings
        .iter()
        .find_map(wrong)
        .or_else(|| listings.iter().array_combinations().find_map(disagreement))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Queens;

    #[test]
    fn missing_and_wrong_solutions_are_differences() {
        let (first, second) = (vec![2, 4, 1, 3], vec![3, 1, 4, 2]);
        let difference = |solutions: &[Solution], halt| {
            let listing = |engine, solutions: &[Solution], halt| Listing {
                engine,
                solutions: solutions.to_vec(),
                halt,
                time: Duration::ZERO,
                count: None,
            };
            let right = listing(EngineName::Sat, &[first.clone(), second.clone()], None);
            first_difference(
                &Queens::empty(4).unwrap(),
                &[right, listing(EngineName::Backtrack, solutions, halt)],
            )
        };
        let only_first = std::slice::from_ref(&first);
        assert_eq!(difference(only_first, Some(Halt::OutOfTime)), None);
        assert_eq!(
            difference(only_first, None).unwrap(),
            "as solution 2, sat gives 3 1 4 2 and backtrack gives nothing"
        );
        assert!(
            difference(&[vec![1, 2, 3, 4]], None)
                .unwrap()
                .starts_with("backtrack gives a wrong solution")
        );
    }
}
