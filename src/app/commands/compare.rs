//! `compare`: every engine on the same puzzle, and whether they find the same solutions.

use std::borrow::Cow;
use std::time::Duration;

use itertools::Itertools;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Details, Job, Report, Status};
use crate::base::budget::{Halt, Instant};
use crate::base::error::bail;
use crate::base::limits;
use crate::base::text::grouped;
use crate::kit::family::{EngineName, Puzzle};
use crate::solver::search::{Engine, Run, Solution};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EngineRun {
    pub(crate) engine: Cow<'static, str>,
    pub(crate) count: String,
    pub(crate) exact: bool,
    pub(crate) seconds: f64,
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

impl Job<'_> {
    pub(super) fn compare_engines(
        &self,
        limit: Option<u64>,
        report: &mut Report,
    ) -> Result<Status, Halt> {
        report.engine = Some("all".into());
        let engines = EngineName::ALL
            .into_iter()
            .filter_map(|name| Some((name, self.puzzle.engine(name).ok()?)))
            .collect_vec();
        let mut listings = Vec::new();
        for (index, (name, engine)) in engines.iter().enumerate() {
            // One slow engine must not leave the others without time.
            let run = Run {
                budget: self.run.budget.share(engines.len() - index),
                progress: Default::default(),
                ..self.run
            };
            listings.push(Listing::new(*name, &**engine, limit, run)?);
        }
        report.details =
            Details::Engines { engines: listings.iter().map(Listing::summary).collect() };
        report.reason = first_difference(self.puzzle, &listings);
        match listings
            .into_iter()
            .filter_map(|listing| listing.halt)
            .find(|halt| *halt != Halt::Enough)
        {
            _ if report.reason.is_some() => Ok(Status::Differ),
            // An engine that declined to go on leaves the comparison unknown, and the input is not at fault.
            Some(halt) => {
                report.reason = Some(halt.to_string());
                Ok(Status::Unknown)
            }
            None => Ok(Status::Agree),
        }
    }
}

impl Listing {
    fn new(
        name: EngineName,
        engine: &dyn Engine,
        limit: Option<u64>,
        run: Run,
    ) -> Result<Listing, Halt> {
        let (start, mut solutions) = (Instant::now(), Vec::new());
        let mut keep = |solution: &[u32]| {
            solutions.push(solution.to_vec());
            if solutions.len() * (solution.len() + 10) > limits::HELD_VALUES {
                bail!(
                    "there are over {} solutions, too many to hold; compare the first few with ⟨limit⟩",
                    grouped(solutions.len())
                );
            }
            if Some(solutions.len() as u64) == limit { Err(Halt::Enough) } else { Ok(()) }
        };
        // What ends one engine's work must leave the others theirs.
        let end = run.budget.enforce(|| engine.list(run, &mut keep));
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

    fn summary(&self) -> EngineRun {
        let (count, exact) = (self.solutions.len().to_string(), self.halt.is_none());
        EngineRun {
            engine: self.engine.as_str().into(),
            count,
            exact,
            seconds: self.time.as_secs_f64(),
        }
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
    use crate::puzzles::queens::Queens;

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
