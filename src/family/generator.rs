//! What a kind of puzzle provides so that it can be generated.

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::explaining::solutions_by_sat;
use super::{Puzzle, solving};
use crate::budget::{Budget, Halt};
use crate::deduction::Rating;
use crate::error::{Error, Result, bail};
use crate::search::Solution;
use crate::style::Styler;

/// After this many draws without a puzzle, the request is assumed to have none.
pub(crate) const FRUITLESS_DRAWS: u64 = 5000;

/// The random number generator. A seed gives the same numbers on every platform.
pub(crate) type Random = ChaCha8Rng;

/// Each draw of a run has a stream of its own, so threads do not change what it gives.
pub(crate) fn random(seed: u64, draw: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(draw);
    random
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
    for draw in 0..FRUITLESS_DRAWS {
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
    /// How hard it is, to print above it: `medium 2.3`.
    pub(crate) label: Option<String>,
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
}

impl Generated {
    /// Rates and labels a puzzle that is known to be unique, if its kind has a rating.
    pub(crate) fn rate(&mut self, budget: Budget) -> Result<Option<Rating>, Halt> {
        let rating = solving::rating(&*self.puzzle, &self.solution, budget)?;
        self.label = rating.map(|it| it.label(Default::default())).or(self.label.take());
        Ok(rating)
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
