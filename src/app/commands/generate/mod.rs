//! `generate`: a run of new puzzles, each confirmed to keep its generator's guarantee.

mod levels;
mod plan;
mod rounds;
mod seen;

use std::time::Duration;

use super::{Context, Detail, Details, Report, SolutionReport, Status};
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::base::language::{Language, tr};
use crate::base::text::{counted, grouped};
use crate::kit::family::{Generated, Generator, Guarantee};
use crate::solver::search::{Shard, Solution};
pub(crate) use levels::Levels;
pub(crate) use plan::{PartOrder, Plan};
pub(crate) use seen::Seen;

pub(crate) struct Generation<'a> {
    pub(crate) generator: &'a dyn Generator,
    pub(crate) count: u64,
    pub(crate) seed: u64,
    pub(crate) context: Context<'a>,
    /// Whether a puzzle with several solutions needs them all, for an answer key.
    pub(crate) has_key: bool,
    /// Whether the puzzles are for print, where those that [`seen::Flaws`] describes are avoided.
    pub(crate) is_worksheet: bool,
}

pub(crate) struct NewPuzzle {
    pub(crate) generated: Generated,
    /// Its other solutions, or `None` if they are too many for a key.
    pub(crate) others: Option<Vec<Solution>>,
}

impl NewPuzzle {
    pub(crate) fn too_many_for_key(language: Language) -> String {
        tr!(language, "There are more solutions, and any of them is right.")
    }
}

/// Takes a round's puzzles that belong to this shard, each with its number from 1, and how many it had in all.
type Deliver<'a, T> = &'a mut dyn FnMut(Vec<(u64, T)>, u64) -> Result<(), Error>;

/// Why a run ended before it had its puzzles, and a sentence on that.
#[derive(Clone)]
pub(crate) struct Shortfall(pub(crate) Halt, pub(crate) String);

impl From<Error> for Shortfall {
    fn from(error: Error) -> Self {
        let cause = error.to_string();
        Self(error.into(), cause)
    }
}

impl Generation<'_> {
    /// No puzzle is one of those `seen`. `prepare` runs on the worker threads, so that rendering is parallel too.
    pub(crate) fn run<T: Send>(
        &self,
        seen: &mut Seen,
        prepare: impl Fn(NewPuzzle) -> T + Sync,
        deliver: Deliver<T>,
    ) -> Result<(), Shortfall> {
        let mut found = 0;
        let end = self.produce(&mut found, seen, &prepare, deliver);
        let got = match found {
            0 => "no puzzle".into(),
            _ => format!("only {} of the {}", grouped(found), counted(self.count, "puzzle")),
        };
        Err(match end {
            Ok(()) if found == self.wanted() => return Ok(()),
            Ok(()) => {
                let why = match found {
                    0 => format!(
                        "found no such puzzle in {} tries",
                        grouped(self.generator.patience())
                    ),
                    _ => format!("found {got}, and no different ones turn up"),
                };
                let cause = format!("{why}; {}", self.generator.advice(true));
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

    pub(crate) fn report(&self, NewPuzzle { generated, .. }: &NewPuzzle) -> Report {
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
                picture: generated
                    .subject
                    .map(|it| self.context.settings.lang.text(it.name).into()),
                rating: generated.rating.map(Into::into),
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
        self.context.settings.time_limit().unwrap_or(self.generator.default_time_limit())
    }

    /// The puzzle, if it keeps its generator's guarantee.
    fn confirm(&self, mut generated: Generated, budget: Budget) -> Result<Option<NewPuzzle>, Halt> {
        let guarantee = self.generator.guarantee();
        budget.check()?;
        if !generated.keeps(guarantee, budget)? {
            return Ok(None);
        }
        let mut others = Some(Vec::new());
        if guarantee == Guarantee::Solvable && (self.has_key || self.wants_one_answer()) {
            others = generated.other_solutions(self.generator.most_in_key(), budget)?;
        }
        let is_unique = guarantee != Guarantee::Solvable
            || (self.wants_one_answer() && others.as_ref().is_some_and(Vec::is_empty));
        if is_unique && self.context.settings.detail > Detail::Verdict {
            generated.rate(budget)?;
        }
        Ok(Some(NewPuzzle { generated, others }))
    }

    fn wants_one_answer(&self) -> bool {
        self.is_worksheet && self.generator.prefers_one_answer()
    }
}
