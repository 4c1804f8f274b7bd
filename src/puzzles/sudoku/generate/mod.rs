//! New Sudokus: a fresh random grid, with clues taken away for as long as it stays the only solution.

mod clue_removal;
mod count_4x4;
mod easing;
mod grids;
mod options;
mod random_search;
mod regions_and_cages;
mod request;
mod search;
mod setting;
mod singles;
mod variants;

use std::sync::OnceLock;
use std::time::Duration;

use rand::RngExt;

use super::Sudoku;
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::input::Source;
use crate::base::text::counted;
use crate::kit::family::{Generated, Generator, Guarantee, Random, grading, random};
use crate::solver::search::Solution;
pub(crate) use options::{GenerateOptions, read_ratings};
use request::Request;
pub(crate) use setting::read_sketch;
pub(crate) use variants::Variant;

/// A run of more full grids than this shuffles a stock of fresh ones, since a shuffle is far quicker.
const FRESH_GRIDS: u64 = 10_000;
const STOCK: usize = 1000;
/// Setting a puzzle takes long, and seldom fails.
const SET_PATIENCE: u64 = 100;

struct Sudokus {
    request: Request,
    seed: u64,
    /// Empty unless grids are shuffled. Each is made when it is first drawn.
    stock: Vec<OnceLock<Solution>>,
}

impl GenerateOptions {
    pub(crate) fn generator(
        &self,
        count: u64,
        seed: u64,
        _input: Option<Source>,
    ) -> Result<Box<dyn Generator>> {
        if let Some(Ok(symmetric)) =
            self.with_preferred_symmetry().map(|it| it.generator(count, seed, None))
        {
            return Ok(symmetric);
        }
        let request = self.request()?;
        if request.geometry.size() == 4 && request.variants.is_empty() && !request.is_set {
            let population = count_4x4::count_puzzles(&request);
            if population == 0 {
                bail!(
                    "there is no such 4x4 Sudoku; a unique one has up to 12 holes, and a minimal one 10 to 12"
                );
            } else if population < count {
                bail!(
                    "4x4 Sudoku has only {} of this kind; widen the request, or use a larger ⟨size⟩",
                    counted(population, "different puzzle")
                );
            }
        }
        let shuffles = request.holes == [0] && request.variants.is_empty() && count > FRESH_GRIDS;
        let stock = vec![OnceLock::new(); if shuffles { STOCK } else { 0 }];
        Ok(Box::new(Sudokus { request, seed, stock }))
    }
}

impl Sudokus {
    fn attempt(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        if self.request.is_set {
            return setting::set(&self.request, random, budget);
        }
        let (mut full, solution) = match self.request.variants[..] {
            [] => (Sudoku::empty(self.request.geometry), self.grid(random, budget)?),
            _ => variants::fresh(&self.request, random, budget)?,
        };
        full.candidates.iter_mut().zip(&solution).for_each(|(set, digit)| *set = 1 << (digit - 1));
        let puzzle = if self.request.holes == [0] {
            Some(full)
        } else {
            clue_removal::remove_clues(&self.request, &full, &solution, random, budget)?
        };
        Ok(puzzle.map(|puzzle| Generated::new(puzzle, solution)))
    }

    fn grid(&self, rng: &mut Random, budget: Budget) -> Result<Solution, Halt> {
        let geometry = self.request.geometry;
        if self.stock.is_empty() {
            return grids::fresh(geometry, rng, budget);
        }
        let index = rng.random_range(0..self.stock.len());
        let grid = match self.stock[index].get() {
            Some(grid) => grid,
            None => {
                // Streams from the far end, which no draw reaches.
                let grid = grids::fresh(geometry, &mut random(self.seed, !(index as u64)), budget)?;
                self.stock[index].get_or_init(|| grid)
            }
        };
        Ok(grids::shuffled(geometry, grid, rng))
    }
}

impl Generator for Sudokus {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        loop {
            let generated = self.attempt(random, budget)?;
            if generated.is_some() || !self.never_repeats() {
                return Ok(generated);
            }
        }
    }

    fn request(&self) -> String {
        let Request { variants, symmetry, holes, row_holes, is_minimal, is_unique, rating, .. } =
            &self.request;
        let size = self.request.geometry.size();
        let variants: Vec<_> = variants.iter().map(|variant| variant.name()).collect();
        format!("{:?}", (size, variants, symmetry, holes, row_holes, is_minimal, is_unique, rating))
    }

    fn never_repeats(&self) -> bool {
        let geometry = self.request.geometry;
        let keeps_many_clues = self.request.is_unique
            || self.request.holes.iter().all(|&holes| holes + 17 <= geometry.cells());
        // Some mixes of rules leave only a few grids.
        let has_many_grids = geometry.size() >= 9 && self.request.variants.len() <= 1;
        has_many_grids
            && !self.request.is_set
            && !self.request.is_rated_by_rules()
            && self.stock.is_empty()
            && keeps_many_clues
    }

    fn patience(&self) -> u64 {
        if self.request.is_set {
            return SET_PATIENCE;
        }
        grading::patience(self.request.is_rated_by_rules(), self.request.geometry.cells())
    }

    fn guarantee(&self) -> Guarantee {
        if self.request.is_unique { Guarantee::Unique } else { Guarantee::Solvable }
    }

    fn advice(&self, found_no_more: bool) -> String {
        match &self.request {
            Request { sketch: Some(_), .. } => "a sketch with fewer clues, or fewer demands on it, leaves more to choose from".into(),
            request @ Request { rating: Some(range), .. } if request.is_rated_by_rules() => grading::advice(range.start().grade(), "⟨size⟩"),
            Request { variants, .. } if !variants.is_empty() => "fewer rules, fewer holes or another ⟨size⟩ may do".into(),
            Request { rating: Some(_), .. } => "a hard puzzle needs many holes, and ratings beyond 9.0 are rare; allow more holes or other ratings".into(),
            Request { is_minimal: true, .. } => "a minimal 9x9 has about 53 to 60 holes, and one with a symmetry or above 16x16 is rare".into(),
            Request { is_unique: true, geometry, .. } if !found_no_more => request::advice(*geometry),
            _ => "a wider range of holes, or a larger ⟨size⟩, has more".into(),
        }
    }

    fn warnings(&self) -> &[String] {
        self.request.sketch.as_ref().map_or(&[], |sketch| &sketch.caveats)
    }

    fn default_time_limit(&self) -> Duration {
        Duration::from_secs(if self.request.geometry.size() <= 9 { 30 } else { 120 })
    }
}
