//! `generate`: draws puzzles in rounds, drops repeats, confirms guarantees, and hands them on in order.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, DefaultHasher, Hasher};
use std::time::Duration;

use itertools::Itertools;

use super::{Context, Detail, Details, Report, SolutionReport, Status};
use crate::budget::{Budget, Halt, Instant};
use crate::error::Error;
use crate::family::{
    FRUITLESS_DRAWS, Generated, Generator, Guarantee, Random, Rating, random, seed_for,
};
use crate::search::{Shard, Solution, parallel};
use crate::text::{counted, grouped};

/// Rounds grow until they take about this long, so that output streams and threads seldom wait.
const ROUND_TIME: Duration = Duration::from_millis(100);
/// The rarest puzzle of a small family comes up far less often than the average one.
const FRUITLESS_DRAWS_PER_PUZZLE: u64 = 50;
const LARGEST_ROUND: u64 = 8192;

pub(crate) struct Generation<'a> {
    pub(crate) generator: &'a dyn Generator,
    pub(crate) count: u64,
    pub(crate) seed: u64,
    pub(crate) context: Context<'a>,
    /// Whether a puzzle with several solutions needs them all, for an answer key.
    pub(crate) has_key: bool,
}

pub(crate) struct NewPuzzle {
    pub(crate) generated: Generated,
    pub(crate) rating: Option<Rating>,
    /// Its other solutions, or `None` if they are too many for a key.
    pub(crate) others: Option<Vec<Solution>>,
}

/// Takes a round's puzzles that belong to this shard, each with its number from 1, and how many it had in all.
type Deliver<'a, T> = &'a mut dyn FnMut(Vec<(u64, T)>, u64) -> Result<(), Error>;

/// Why a run ended before it had its puzzles, and a sentence on that.
pub(crate) struct Shortfall(pub(crate) Halt, pub(crate) String);

/// Fingerprints are hashes already.
type Seen = HashSet<u64, BuildHasherDefault<IdentityHasher>>;

#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, fingerprint: u64) {
        self.0 = fingerprint;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Generation<'_> {
    /// `prepare` runs on the worker threads, so that rendering is parallel too.
    pub(crate) fn run<T: Send>(
        &self,
        prepare: impl Fn(NewPuzzle) -> T + Sync,
        deliver: Deliver<T>,
    ) -> Result<(), Shortfall> {
        let mut found = 0;
        let end = self.produce(&mut found, &prepare, deliver);
        let got = match found {
            0 => "no puzzle".into(),
            _ => format!("only {} of the {}", grouped(found), counted(self.count, "puzzle")),
        };
        Err(match end {
            Ok(()) if found == self.wanted() => return Ok(()),
            Ok(()) => {
                let cause = format!(
                    "found {got}, and no different ones turn up; {}",
                    self.generator.advice(true)
                );
                Shortfall(Error::new(&cause).into(), cause)
            }
            Err(Halt::OutOfTime) => {
                let (limit, advice) =
                    (self.time_limit().as_secs_f64(), self.generator.advice(false));
                Shortfall(
                    Halt::OutOfTime,
                    format!("found {got} within {limit} s for each (⟨timeout⟩); {advice}"),
                )
            }
            Err(halt) => Shortfall(halt.clone(), halt.to_string()),
        })
    }

    pub(crate) fn report(&self, NewPuzzle { generated, rating, .. }: &NewPuzzle) -> Report {
        let (puzzle, is_unique) =
            (&*generated.puzzle, self.generator.guarantee() != Guarantee::Solvable);
        Report {
            solutions: Some(vec![SolutionReport::new(puzzle, &generated.solution)]),
            status: if is_unique { Status::Unique } else { Status::Solved },
            engine: Some(if is_unique { "sat" } else { "rules" }.into()),
            details: Details::Generated {
                puzzle: puzzle.puzzle_record(),
                title: puzzle.title(),
                seed: self.seed.to_string(),
                rating: rating.map(Into::into),
            },
            ..Report::default()
        }
    }

    /// How many puzzles this shard has to find.
    pub(crate) fn wanted(&self) -> u64 {
        self.shares().0.part_of(self.count)
    }

    /// The share of the draws that this process makes, and the share of their puzzles that it delivers.
    /// Where draws can fail or repeat, each shard must make them all to know which puzzles are its own.
    fn shares(&self) -> (Shard, Shard) {
        let shard = self.context.shard.unwrap_or(Shard::WHOLE);
        if self.generator.never_repeats() { (shard, Shard::WHOLE) } else { (Shard::WHOLE, shard) }
    }

    fn time_limit(&self) -> Duration {
        self.context.settings.time_limit().unwrap_or(self.generator.patience())
    }

    /// Takes the draws in the order of their numbers, so the size of a round changes nothing.
    /// It ends early, without a halt, once many draws in a row give nothing new.
    fn produce<T: Send>(
        &self,
        found: &mut u64,
        prepare: &(impl Fn(NewPuzzle) -> T + Sync),
        deliver: Deliver<T>,
    ) -> Result<(), Halt> {
        let (threads, mut seen) = (self.context.settings.threads.max(1), Seen::default());
        let (mut next_draw, mut fruitless, mut round) = (0, 0, threads as u64);
        let (wanted, (drawn_share, delivered_share)) = (self.wanted(), self.shares());
        let is_over = |found, fruitless| {
            found == wanted || fruitless >= FRUITLESS_DRAWS + FRUITLESS_DRAWS_PER_PUZZLE * found
        };
        let (seed, mut last_success) = (seed_for(self.generator, self.seed), Instant::now());
        while !is_over(*found, fruitless) {
            let (start, before) = (Instant::now(), *found);
            let draws = next_draw..next_draw + round.min((wanted - before).max(fruitless));
            next_draw = draws.end;
            // Rounds that gave nothing were the next puzzle's time too.
            let time =
                self.time_limit().checked_sub(last_success.elapsed()).ok_or(Halt::OutOfTime)?;
            let candidates = in_parallel(draws.collect(), threads, |draw| {
                let budget = Budget::new(Some(time), self.context.token);
                let new = self.draw(random(seed, drawn_share.position(draw)), &seen, budget)?;
                Ok(new.map(|(fingerprint, new)| {
                    (fingerprint, self.confirm(new, budget).map(|kept| kept.map(prepare)))
                }))
            });
            let (mut puzzles, mut end) = (Vec::new(), Ok(()));
            for candidate in candidates {
                let puzzle = candidate.and_then(|new| {
                    new.filter(|new| seen.insert(new.0)).map_or(Ok(None), |new| new.1)
                });
                match puzzle {
                    Ok(Some(puzzle)) => {
                        if delivered_share.owns(*found) {
                            puzzles.push((drawn_share.position(*found) + 1, puzzle));
                        }
                        (*found, fruitless) = (*found + 1, 0);
                    }
                    Ok(None) => fruitless += 1,
                    Err(halt) => end = Err(halt),
                }
                if end.is_err() || is_over(*found, fruitless) {
                    break;
                }
            }
            deliver(puzzles, *found - before)?;
            end?;
            if *found > before {
                last_success = Instant::now();
            }
            if start.elapsed() < ROUND_TIME {
                round = (round * 2).min(LARGEST_ROUND);
            }
        }
        Ok(())
    }

    /// A puzzle that no earlier round gave, with its fingerprint.
    fn draw(
        &self,
        mut random: Random,
        seen: &Seen,
        budget: Budget,
    ) -> Result<Option<(u64, Generated)>, Halt> {
        let Some(generated) = self.generator.draw(&mut random, budget)? else {
            return budget.check().map(|()| None);
        };
        let (mut line, mut hasher) = (String::with_capacity(96), DefaultHasher::new());
        generated.puzzle.write_puzzle_line(&mut line);
        // A collision only drops a puzzle that could have been kept.
        hasher.write(line.as_bytes());
        Ok((!seen.contains(&hasher.finish())).then(|| (hasher.finish(), generated)))
    }

    /// The puzzle, if it keeps its generator's guarantee.
    fn confirm(&self, mut generated: Generated, budget: Budget) -> Result<Option<NewPuzzle>, Halt> {
        let guarantee = self.generator.guarantee();
        budget.check()?;
        if !generated.keeps(guarantee, budget)? {
            return Ok(None);
        }
        let (mut rating, mut others) = (None, Some(Vec::new()));
        if guarantee == Guarantee::Solvable && self.has_key {
            others = generated.other_solutions(self.generator.most_in_key(), budget)?;
        } else if guarantee != Guarantee::Solvable && self.context.settings.detail > Detail::Verdict
        {
            rating = generated.rate(budget)?;
        }
        Ok(Some(NewPuzzle { generated, rating, others }))
    }
}

/// [`parallel::map`] over runs of items, since one item can be less work than fetching it.
fn in_parallel<T: Send, R: Send>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let length = items.len().div_ceil(threads * 32).max(1);
    let runs = items.into_iter().chunks(length).into_iter().map(Vec::from_iter).collect();
    parallel::map(runs, threads, |run| run.into_iter().map(&work).collect_vec())
        .into_iter()
        .flatten()
        .collect()
}
