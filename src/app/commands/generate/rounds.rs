//! Draws puzzles in parallel rounds, drops repeats, and hands the rest on in order.

use std::ops::Range;
use std::time::Duration;

use super::seen::{Flaws, Seen, Standard, fingerprint};
use super::{Deliver, Generation, NewPuzzle};
use crate::base::budget::{Budget, Halt, Instant};
use crate::kit::family::{Generated, Random, random, seed_for};
use crate::solver::search::parallel;

/// Rounds grow until they take about this long, so that output streams and threads seldom wait.
const ROUND_TIME: Duration = Duration::from_millis(100);
/// The rarest puzzle of a small family comes up far less often than the average one.
const FRUITLESS_DRAWS_PER_PUZZLE: u64 = 50;
const LARGEST_ROUND: u64 = 8192;

/// A confirmed puzzle, as its caller prepared it, with what decides whether it is kept.
struct Candidate<T> {
    prepared: T,
    /// The fingerprint of its subject, or on a worksheet of its solution.
    solution: Option<u64>,
    is_picture: bool,
    flaws: Flaws,
}

impl Generation<'_> {
    /// Takes the draws in the order of their numbers, so the size of a round changes nothing.
    /// It ends early, without a halt, once many draws in a row give nothing new.
    pub(super) fn produce<T: Send>(
        &self,
        found: &mut u64,
        seen: &mut Seen,
        prepare: &(impl Fn(NewPuzzle) -> T + Sync),
        deliver: Deliver<T>,
    ) -> Result<(), Halt> {
        let (threads, mut standard) = (self.context.settings.threads.max(1), Standard::default());
        let (mut next_draw, mut fruitless, mut round) = (0, 0, threads as u64);
        let (wanted, (drawn_share, delivered_share)) = (self.wanted(), self.shares());
        let is_over = |found, fruitless| {
            found == wanted
                || fruitless >= self.generator.patience() + FRUITLESS_DRAWS_PER_PUZZLE * found
        };
        let (seed, mut last_success) = (seed_for(self.generator, self.seed), Instant::now());
        while !is_over(*found, fruitless) {
            let (start, before) = (Instant::now(), *found);
            let draws = next_draw..next_draw + round.min((wanted - before).max(fruitless));
            next_draw = draws.end;
            // Rounds that gave nothing were the next puzzle's time too.
            let time =
                self.time_limit().checked_sub(last_success.elapsed()).ok_or(Halt::OutOfTime)?;
            let candidates = in_parallel(draws, threads, |draw| {
                let budget = Budget::new(Some(time), self.context.token);
                let random = random(seed, drawn_share.position(draw));
                let new = budget.enforce(|| self.draw(random, seen, budget))?;
                Ok(new.map(|(fingerprint, new)| {
                    (
                        fingerprint,
                        budget
                            .enforce(|| self.confirm(new, budget))
                            .map(|kept| kept.map(|new| self.candidate(new, prepare))),
                    )
                }))
            });
            let (mut puzzles, mut end) = (Vec::new(), Ok(()));
            for candidate in candidates {
                let puzzle = candidate.and_then(|new| match new {
                    Some((print, kept)) if !seen.puzzles.contains(&print) => {
                        kept.map(|it| Some((print, it)))
                    }
                    _ => Ok(None),
                });
                match puzzle {
                    Ok(Some((print, None))) => {
                        seen.puzzles.insert(print);
                        fruitless += 1;
                    }
                    Ok(Some((
                        print,
                        Some(Candidate { prepared: puzzle, solution, is_picture, mut flaws }),
                    ))) => {
                        flaws.repeats_a_solution =
                            solution.is_some_and(|it| seen.solutions.contains(&it));
                        if !standard.accepts(flaws, seen.patience(*found, is_picture)) {
                            // Puzzles are still turning up, so the run is neither dry nor out of time.
                            (fruitless, last_success) = (0, Instant::now());
                            continue;
                        }
                        seen.puzzles.insert(print);
                        seen.solutions.extend(solution);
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
        let mut line = String::with_capacity(96);
        generated.puzzle.write_puzzle_line(&mut line);
        let print = fingerprint(&line);
        Ok((!seen.puzzles.contains(&print)).then_some((print, generated)))
    }

    fn candidate<T>(&self, new: NewPuzzle, prepare: impl Fn(NewPuzzle) -> T) -> Candidate<T> {
        let Generated { puzzle, solution, subject, .. } = &new.generated;
        // The page shows the example solved. Puzzles of one title have solutions of one shape.
        let is_example = || {
            puzzle
                .example()
                .is_some_and(|it| it.title() == puzzle.title() && it.check(solution).is_ok())
        };
        let flaws = Flaws {
            has_several_answers: self.wants_one_answer()
                && new.others.as_ref().is_none_or(|it| !it.is_empty()),
            repeats_a_solution: false,
            is_dull: self.is_worksheet && (puzzle.is_dull(solution) || is_example()),
        };
        let solution = match subject {
            Some(subject) => Some(fingerprint(subject.name)),
            None => self.is_worksheet.then(|| fingerprint(&puzzle.answer_identity(solution))),
        };
        Candidate { solution, is_picture: subject.is_some(), flaws, prepared: prepare(new) }
    }
}

/// [`parallel::map`] over runs of draws, since one draw can be less work than fetching it.
fn in_parallel<R: Send>(
    draws: Range<u64>,
    threads: usize,
    work: impl Fn(u64) -> R + Sync,
) -> Vec<R> {
    let draws = Vec::from_iter(draws);
    let runs = draws.chunks(draws.len().div_ceil(threads * 32).max(1)).collect();
    let results =
        parallel::map(runs, threads, |run| Vec::from_iter(run.iter().copied().map(&work)));
    results.into_iter().flatten().collect()
}
