//! What a kind of puzzle provides so that it can be generated.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::explaining::solutions_by_sat;
use super::grading::rated_within;
use super::{Puzzle, solving};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::kit::deduction::{Grade, Rating};
use crate::solver::search::Solution;

pub(crate) const FRUITLESS_DRAWS: u64 = 5000;

/// The random number generator. A seed gives the same numbers on every platform.
pub(crate) type Random = ChaCha8Rng;

/// Each draw of a run has a stream of its own, so threads do not change what it gives.
pub(crate) fn random(seed: u64, draw: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(draw);
    random
}

/// Which of `count` things falls to this draw. They are shuffled once for a run, and its draws take them in turn.
#[cfg(feature = "pictures")]
pub(crate) fn dealt(random: &Random, count: usize) -> usize {
    let mut deck = Vec::from_iter(0..count);
    rand::seq::SliceRandom::shuffle(&mut deck[..], &mut Random::from_seed(random.get_seed()));
    deck[(random.get_stream() % count as u64) as usize]
}

/// What a generator draws from, given the user's seed.
pub(crate) fn seed_for(generator: &dyn Generator, seed: u64) -> u64 {
    // FNV-1a, since the standard library's hashes may differ between platforms.
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    generator.request().bytes().fold(seed, mix)
}

/// The first puzzle of a seed that keeps the generator's promise.
pub(crate) fn first_confirmed(
    generator: &dyn Generator,
    seed: u64,
    budget: Budget,
) -> Result<Generated, Halt> {
    let (seed, budget) =
        (seed_for(generator, seed), budget.or_within(generator.default_time_limit()));
    for draw in 0..generator.patience() {
        if let Some(generated) = generator.draw(&mut random(seed, draw), budget)?
            && generated.keeps(generator.guarantee(), budget)?
        {
            return Ok(generated);
        }
    }
    bail!("no such puzzle was found; {}", generator.advice(true))
}

pub(crate) trait Generator: Sync {
    /// A puzzle within the request, or `None` when this draw led to none.
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt>;

    fn guarantee(&self) -> Guarantee;

    /// The options that shape a draw. Different requests draw from different streams, so that
    /// the runs of one seed do not share their solutions.
    fn request(&self) -> String {
        String::new()
    }

    /// After this many draws without a puzzle, the request is assumed to have none.
    fn patience(&self) -> u64 {
        FRUITLESS_DRAWS
    }

    /// Whether a worksheet should have puzzles with one answer, although none is promised.
    fn prefers_one_answer(&self) -> bool {
        false
    }

    /// A key shows every solution of a puzzle that has up to this many.
    fn most_in_key(&self) -> usize {
        4
    }

    /// What the user could ask for instead. `found_no_more` says that no new puzzles were found, as opposed
    /// to their taking too long.
    fn advice(&self, found_no_more: bool) -> String;

    /// What the user should know about how the input was read.
    fn warnings(&self) -> &[String] {
        &[]
    }

    /// Whether every draw gives a puzzle, and there are too many for two draws ever to give the same.
    /// A shard then needs only its own draws.
    fn never_repeats(&self) -> bool {
        false
    }

    /// How long one puzzle may take, unless the user says otherwise.
    fn default_time_limit(&self) -> Duration {
        Duration::from_secs(30)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guarantee {
    Solvable,
    /// The generator has made it so, and varisat must agree.
    Unique,
    /// Only those draws are kept that varisat finds unique.
    UniqueByFiltering,
}

pub(crate) struct Generated {
    pub(crate) puzzle: Box<dyn PuzzleText>,
    pub(crate) solution: Solution,
    pub(crate) rating: Option<Rating>,
    /// A few words on how it was made.
    pub(crate) remark: Option<String>,
    pub(crate) subject: Option<Subject>,
}

/// What a solution is a picture of. Its name would give the puzzle away, so it goes with the answer.
#[derive(Clone, Copy)]
pub(crate) struct Subject {
    pub(crate) name: &'static str,
    /// A sentence on whose picture it is.
    pub(crate) credit: fn(Language) -> String,
}

/// A puzzle that can be written in forms that its reader reads back.
pub(crate) trait PuzzleText: Puzzle {
    /// Appends one line, without its end. Different puzzles have different lines.
    fn write_puzzle_line(&self, out: &mut String);

    /// One line that also holds what the puzzle takes from options.
    fn puzzle_record(&self) -> String {
        let mut line = String::new();
        self.write_puzzle_line(&mut line);
        line
    }

    /// Appends the `classic` form, with its line ends.
    fn write_puzzle_classic(&self, out: &mut String) {
        self.write_puzzle_line(out);
        out.push('\n');
    }

    /// For people, with its line ends.
    fn draw_puzzle(&self, styler: Styler) -> String;

    /// Text that is the same for two puzzles just when a solver would say that they have the same answer.
    fn answer_identity(&self, solution: &[u32]) -> String {
        self.line(solution)
    }

    /// Whether a worksheet is better without it.
    fn is_dull(&self, _solution: &[u32]) -> bool {
        false
    }
}

impl Generated {
    pub(crate) fn new(puzzle: impl PuzzleText + 'static, solution: Solution) -> Self {
        Self { puzzle: Box::new(puzzle), solution, rating: None, remark: None, subject: None }
    }

    /// A puzzle that is eased until it has the `grade`, if one is asked for. `ease` is as for [`rated_within`].
    pub(crate) fn graded<P: PuzzleText + 'static>(
        grade: Option<Grade>,
        (mut puzzle, solution): (P, Solution),
        budget: Budget,
        ease: impl FnMut(&mut P, &[usize]) -> bool,
    ) -> Result<Option<Self>, Halt> {
        let Some(grade) = grade else { return Ok(Some(Self::new(puzzle, solution))) };
        let rating = rated_within(&grade.range(), &mut puzzle, &solution, budget, ease)?;
        Ok(rating.map(|_| Self { rating, ..Self::new(puzzle, solution) }))
    }

    /// Rates a puzzle that is known to be unique.
    pub(crate) fn rate(&mut self, budget: Budget) -> Result<(), Halt> {
        if self.rating.is_none() {
            self.rating = solving::quick_rating(&*self.puzzle, &self.solution, budget)?;
        }
        Ok(())
    }

    /// What to print above it: `medium 2.3`.
    pub(crate) fn labels(&self, language: Language) -> impl Iterator<Item = String> {
        self.remark.clone().into_iter().chain(self.rating.map(|rating| rating.label(language)))
    }

    /// The solutions besides the one that was drawn, in order, or `None` if there are over `most` in all.
    pub(crate) fn other_solutions(
        &self,
        most: usize,
        budget: Budget,
    ) -> Result<Option<Vec<Solution>>, Halt> {
        let mut found = solutions_by_sat(&*self.puzzle, &[], most + 1, budget.into())?;
        for solution in &found {
            self.puzzle.check(solution).map_err(Error::fault)?;
        }
        let is_complete = found.len() <= most;
        found.retain(|solution| *solution != self.solution);
        found.sort();
        Ok(is_complete.then_some(found))
    }

    /// Whether the puzzle meets the `guarantee`. Uniqueness is always decided by varisat, which blocks the
    /// solution and solves again.
    pub(crate) fn keeps(&self, guarantee: Guarantee, budget: Budget) -> Result<bool, Halt> {
        let broken = |what: String| Error::fault(format!("a generated puzzle {what}"));
        self.puzzle
            .check(&self.solution)
            .map_err(|rule| broken(format!("has a wrong solution: {rule}")))?;
        if guarantee == Guarantee::Solvable {
            return Ok(true);
        }
        match &solutions_by_sat(&*self.puzzle, &[], 2, budget.into())?[..] {
            [only] if *only == self.solution => Ok(true),
            [_, _] if guarantee == Guarantee::UniqueByFiltering => Ok(false),
            _ => Err(broken("failed its proof of uniqueness".into()).into()),
        }
    }
}
