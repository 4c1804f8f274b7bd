//! Adds clues until one solution is left. While there are many, any of them may become the puzzle's, so the
//! grid is fitted to good clues rather than the clues to a grid.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::draft::Draft;
use super::true_clues::{Offer, bits, holds, offers};
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::kit::family::Random;
use crate::puzzles::sudoku::generate::search::Outcome;
use crate::solver::search::Solution;

/// So many solutions are compared to choose a clue, and so many steps may go into finding them.
const SAMPLE: usize = 16;
const SAMPLE_STEPS: u32 = 2500;
/// What a bit of the sample that a clue rules out is worth, against one that such clues tell in general.
const WEIGHT_OF_SAMPLE: f32 = 2.0;

impl Draft<'_> {
    /// Givens are added only where no clue helps.
    pub(super) fn grow(&mut self, random: &mut Random) -> Result<(), Halt> {
        loop {
            self.sample(random)?;
            let is_ambiguous = self.solutions.len() > 1;
            let stuck = if is_ambiguous { Vec::new() } else { self.stuck_cells(random)? };
            let is_done = !is_ambiguous && stuck.is_empty();
            // Each sort has its turn first, so one that has no clue by now will get none.
            let has_had_turns = self.clues.len() > self.brief.palette.len();
            if (is_done && self.is_whole()) || (has_had_turns && !self.is_whole()) {
                return Ok(());
            } else if !self.add_clue(&stuck, random) {
                if !self.is_whole() {
                    return Ok(());
                }
                self.add_given(&stuck, random)?;
            }
        }
    }

    /// Finds further solutions: first any, and then those that are like the first.
    pub(super) fn sample(&mut self, random: &mut Random) -> Result<(), Halt> {
        let candidates = self.candidates();
        for guide in [None, Some(self.solutions[0].clone())] {
            let (search, known) = self.search(SAMPLE_STEPS)?;
            while known.len() < SAMPLE {
                match search.other(&candidates, known, guide.as_deref(), random)? {
                    Outcome::Found(other) => known.push(other),
                    Outcome::NoOther => return Ok(()),
                    Outcome::GaveUp => break,
                }
            }
        }
        Ok(())
    }

    /// Adds the best clue that is true of one of the known solutions. It must rule out another, or else
    /// reach the cells where a solver is `stuck`. The sort that has had least so far has the first turn.
    pub(super) fn add_clue(&mut self, stuck: &[usize], random: &mut Random) -> bool {
        let (puzzle, known) = (self.puzzle(), self.solutions.len());
        let reach = |offer: &Offer| offer.clue.cells.iter().filter(|it| stuck.contains(it)).count();
        let worth = |offer: &Offer| {
            let reached = reach(offer) as f32 / offer.clue.cells.len() as f32;
            offer.merit
                + WEIGHT_OF_SAMPLE * (bits(known as f32 / offer.kept as f32) + 2.0 * reached)
        };
        for kinds in self.brief.palette.iter().sorted_by_key(|kinds| self.extent(kinds)) {
            let is_missing = self.brief.uses_all && self.extent(kinds) == 0;
            let best = (kinds.iter())
                .flat_map(|kind| offers(kind, &puzzle, &self.solutions, random))
                .filter(|offer| is_missing || offer.kept < known || reach(offer) > 0)
                .max_by(|a, b| worth(a).total_cmp(&worth(b)));
            if let Some(Offer { clue, .. }) = best {
                self.solutions.retain(|grid| holds(&clue, grid));
                self.clues.push(clue);
                return true;
            }
        }
        false
    }

    /// Adds the givens that leave the fewest of the known solutions, or else some where a solver is `stuck`.
    fn add_given(&mut self, stuck: &[usize], random: &mut Random) -> Result<(), Halt> {
        let agree =
            |orbit: &[usize], a: &Solution, b: &Solution| orbit.iter().all(|&it| a[it] == b[it]);
        let mut orbits = self.brief.orbits.iter().map(Vec::as_slice).collect_vec();
        orbits.retain(|orbit| !self.givens.contains(orbit));
        orbits.shuffle(random);
        let cost = |&(orbit, grid): &(&[usize], &Solution)| {
            let kept = self.solutions.iter().filter(|other| agree(orbit, grid, other)).count();
            (kept, !orbit.iter().any(|cell| stuck.contains(cell)))
        };
        let best = orbits.into_iter().cartesian_product(&self.solutions).min_by_key(cost);
        let (orbit, grid) = best.ok_or_else(|| Error::fault("a full grid is still open"))?;
        let grid = grid.clone();
        self.solutions.retain(|other| agree(orbit, &grid, other));
        self.givens.push(orbit);
        Ok(())
    }
}
