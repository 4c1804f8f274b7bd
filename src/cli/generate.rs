//! `generate`: draws puzzles in rounds, drops repeats, confirms promises, and writes them in order.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, DefaultHasher, Hasher};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::booklet::Entry;
use super::output::{Ending, Output};
use super::pictures::Pictures;
use super::progress_bar::ProgressMeter;
use super::settings::{Format, Settings};
use super::{Exit, interrupt, message, say};
use crate::budget::{Budget, Halt};
use crate::error::{Result, bail};
use crate::family::{FRUITLESS_DRAWS, Generated, Generator, Guarantee, Random, random, seed_for};
use crate::search::{Shard, Solution, parallel};
use crate::style::{Styler, Tone};
use crate::text::{counted, grouped};

/// Rounds grow until they take about this long, so that output streams and threads seldom wait.
const ROUND_TIME: Duration = Duration::from_millis(100);
/// The rarest puzzle of a small family comes up far less often than the average one.
const FRUITLESS_DRAWS_PER_PUZZLE: u64 = 50;
const LARGEST_ROUND: u64 = 8192;

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// How many puzzles, all different
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=crate::limits::GENERATED))]
    pub(super) count: u64,
    /// Write each puzzle's solution beside it, as a comment
    #[arg(long)]
    pub(super) solutions: bool,
}

pub(super) struct Generation<'a> {
    pub(super) generator: &'a dyn Generator,
    pub(super) options: Options,
    pub(super) seed: u64,
    pub(super) settings: &'a Settings,
    /// That of the settings, which is too slow to work out for each of a million grids.
    pub(super) format: Format,
    pub(super) pictures: Option<&'a Pictures>,
}

/// A draw that gave a puzzle which no earlier round did.
struct Candidate {
    fingerprint: u64,
    /// Its output, if it keeps the promise.
    output: Result<Option<Rendered>, Halt>,
}

/// Fingerprints are hashes already.
type Seen = HashSet<u64, BuildHasherDefault<Verbatim>>;

#[derive(Default)]
struct Verbatim(u64);

impl Hasher for Verbatim {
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

/// A puzzle that is ready to be written.
enum Rendered {
    Text(String),
    /// Its pictures wait for its number.
    ForPictures(Generated, Others),
}

/// A puzzle's solutions besides the one that was drawn, or `None` if they are too many for a key.
pub(super) type Others = Option<Vec<Solution>>;

pub(super) const TOO_MANY_FOR_KEY: &str = "There are more solutions, and any of them is right.";

/// Why a run ended before it had its puzzles.
enum Shortfall {
    /// So many draws in a row gave nothing new.
    Fruitless(u64),
    Halted(Halt),
}

impl Generation<'_> {
    pub(super) fn run(&self) -> Result<Exit> {
        if self.settings.shard.is_some() && self.settings.seed.is_none() {
            bail!("shards make one run only if they share a seed; give --seed");
        }
        let mut output = Output::open(self.settings.output.as_deref())?;
        self.pictures.map_or(Ok(()), |pictures| pictures.admit(self.wanted(), &output))?;
        self.settings.report_seed(self.seed);
        self.generator.warnings().iter().for_each(|warning| say(&message("warning", warning)));
        let (meter, mut written) = (ProgressMeter::default(), 0);
        meter.expect(self.wanted());
        let end = meter.watch(|| {
            self.produce(&mut written, &mut |text, puzzles| {
                meter.suspend(|| output.write(text.as_bytes()));
                meter.add_done(puzzles);
            })
        });
        let is_whole = match self.pictures {
            Some(pictures) => end.is_ok() && pictures.deliver(&mut output)?,
            None => end.is_ok(),
        };
        let ending = output.close(is_whole)?;
        self.settings.report_output(&ending);
        let got = match written {
            0 => "no puzzle".into(),
            _ => format!(
                "only {} of the {}",
                grouped(written),
                counted(self.options.count, "puzzle")
            ),
        };
        let (cause, exit) = match end {
            Ok(()) => return Ok(ending.conclude(Exit::Yes)),
            Err(_) if interrupt::is_stopping() || ending == Ending::PipeClosed => {
                return Ok(ending.conclude(Exit::Yes));
            }
            Err(Shortfall::Halted(Halt::Failed(error))) => {
                (error.to_string(), Exit::of_error(&error))
            }
            Err(Shortfall::Fruitless(draws)) => (
                format!(
                    "found {got}, and the last {} draws gave nothing new; {}",
                    grouped(draws),
                    self.generator.advice(true)
                ),
                Exit::BadInput,
            ),
            Err(Shortfall::Halted(_)) => {
                let limit = self.time_limit().as_secs_f64();
                (
                    format!(
                        "found {got} within {limit} s for each (--timeout); {}",
                        self.generator.advice(false)
                    ),
                    Exit::Unknown,
                )
            }
        };
        say(&message("error", cause));
        Ok(ending.conclude(exit))
    }

    /// The share of the draws that this process makes, and the share of their puzzles that it writes.
    /// Where draws can fail or repeat, each shard must make them all to know which puzzles are its own.
    fn shares(&self) -> (Shard, Shard) {
        let shard = self.settings.shard.unwrap_or(Shard::WHOLE);
        if self.generator.never_repeats() { (shard, Shard::WHOLE) } else { (Shard::WHOLE, shard) }
    }

    fn wanted(&self) -> u64 {
        self.shares().0.part_of(self.options.count)
    }

    fn time_limit(&self) -> Duration {
        self.settings.timeout.unwrap_or(self.generator.patience())
    }

    /// Takes the draws in the order of their numbers, so the size of a round changes nothing.
    fn produce(
        &self,
        written: &mut u64,
        write: &mut dyn FnMut(&str, u64),
    ) -> Result<(), Shortfall> {
        let (threads, styler) = (self.settings.threads(), self.settings.styler());
        let (mut seen, mut text) = (Seen::default(), String::new());
        let (mut next_draw, mut fruitless, mut round) = (0, 0, threads as u64);
        let (wanted, (drawn_share, written_share)) = (self.wanted(), self.shares());
        let seed = seed_for(self.generator, self.seed);
        let mut last_success = Instant::now();
        while *written < wanted {
            let (start, before) = (Instant::now(), *written);
            let draws = next_draw..next_draw + round.min((wanted - before).max(fruitless));
            next_draw = draws.end;
            // Rounds that gave nothing were the next puzzle's time too.
            let time = self.time_limit().saturating_sub(last_success.elapsed());
            let candidates = in_parallel(draws.collect(), threads, |draw| {
                self.draw(random(seed, drawn_share.position(draw)), time, &seen, styler)
            });
            let mut halt = None;
            for candidate in candidates {
                let puzzle = candidate.and_then(|candidate| {
                    let new = candidate.filter(|candidate| seen.insert(candidate.fingerprint));
                    new.map_or(Ok(None), |candidate| candidate.output)
                });
                match puzzle {
                    Ok(Some(puzzle)) => {
                        if written_share.owns(*written) {
                            let number = drawn_share.position(*written) + 1;
                            self.push_numbered(number, puzzle, styler, &mut text)
                                .map_err(|error| Shortfall::Halted(error.into()))?;
                        }
                        (*written, fruitless) = (*written + 1, 0);
                    }
                    Ok(None) => fruitless += 1,
                    Err(stop) => halt = Some(Shortfall::Halted(stop)),
                }

                if fruitless >= FRUITLESS_DRAWS + FRUITLESS_DRAWS_PER_PUZZLE * *written {
                    halt = Some(Shortfall::Fruitless(fruitless));
                }
                if halt.is_some() || *written == wanted {
                    break;
                }
            }
            write(&text, *written - before);
            text.clear();
            halt.map_or(Ok(()), Err)?;
            if *written > before {
                last_success = Instant::now();
            } else if last_success.elapsed() > self.time_limit() {
                return Err(Shortfall::Halted(Halt::OutOfTime));
            }
            if start.elapsed() < ROUND_TIME {
                round = (round * 2).min(LARGEST_ROUND);
            }
        }
        Ok(())
    }

    fn push_numbered(
        &self,
        number: u64,
        puzzle: Rendered,
        styler: Styler,
        text: &mut String,
    ) -> Result<()> {
        let puzzle = match puzzle {
            Rendered::Text(puzzle) => puzzle,
            Rendered::ForPictures(generated, others) => {
                let mut entry =
                    Entry::new(number, &*generated.puzzle, Some(&generated.solution), true)?
                        .labelled(generated.label);
                if others.is_none() {
                    entry.remark(TOO_MANY_FOR_KEY);
                }
                let other =
                    |other: &Solution| Entry::new(number, &*generated.puzzle, Some(other), false);
                let mut entries = [Ok(entry)].into_iter().chain(others.iter().flatten().map(other));
                return self
                    .pictures
                    .map_or(Ok(()), |pictures| entries.try_for_each(|entry| pictures.add(entry?)));
            }
        };
        if self.format == Format::Text {
            let gap = if number > 1 { "\n" } else { "" };
            *text += &format!(
                "{gap}{} ",
                styler.apply(Tone::Strong, format_args!("# Puzzle {number}:"))
            );
        }
        *text += &puzzle;
        Ok(())
    }

    fn draw(
        &self,
        mut random: Random,
        time: Duration,
        seen: &Seen,
        styler: Styler,
    ) -> Result<Option<Candidate>, Halt> {
        let budget = interrupt::budget(Some(time));
        let Some(generated) = self.generator.draw(&mut random, budget)? else {
            return budget.check().map(|()| None);
        };
        let (mut line, mut hasher) = (String::with_capacity(96), DefaultHasher::new());
        generated.puzzle.write_puzzle_line(&mut line);
        // A collision only drops a puzzle that could have been kept.
        hasher.write(line.as_bytes());
        let fingerprint = hasher.finish();
        let is_new = !seen.contains(&fingerprint);
        Ok(is_new
            .then(|| Candidate { fingerprint, output: self.confirm(generated, budget, styler) }))
    }

    /// The puzzle's output, if it keeps the promise.
    fn confirm(
        &self,
        mut generated: Generated,
        budget: Budget,
        styler: Styler,
    ) -> Result<Option<Rendered>, Halt> {
        let guarantee = self.generator.guarantee();
        budget.check()?;
        if !generated.keeps(guarantee, budget)? {
            return Ok(None);
        }
        let is_terse =
            self.pictures.is_none() && matches!(self.format, Format::Line | Format::Classic);
        let rating = if is_terse || guarantee == Guarantee::Solvable {
            None
        } else {
            generated.rate(budget)?
        };
        let has_key = self
            .pictures
            .map_or(self.options.solutions && self.format == Format::Text, Pictures::has_key);
        let others = if has_key && guarantee == Guarantee::Solvable {
            generated.other_solutions(self.generator.most_in_key(), budget)?
        } else {
            Some(Vec::new())
        };
        Ok(Some(match self.pictures {
            Some(_) => Rendered::ForPictures(generated, others),
            None => Rendered::Text(self.render(&generated, &others, rating, styler)),
        }))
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
