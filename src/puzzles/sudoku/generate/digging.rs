//! From a full grid to a puzzle, by taking clues away.

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use super::grading::ease;
use super::probe::any_solution;
use super::request::Request;
use super::variants::Variant;
use crate::budget::{Budget, Halt};
use crate::family::Random;
use crate::puzzles::sudoku::native::Native;
use crate::puzzles::sudoku::{Sudoku, encode};
use crate::search::{Run, SatEngine, solve};

/// Guesses that one removal may cost before the clue is kept, or the question goes to varisat.
const GUESSES: u32 = 24;
/// Steps of the search for more holes, before another grid is tried.
const STEPS: usize = 3000;

#[derive(Clone)]
pub(super) struct Dig<'a> {
    request: &'a Request,
    /// The solution, as a puzzle without holes.
    full: &'a Sudoku,
    budget: Budget<'a>,
    candidates: Vec<u32>,
    holes: usize,
    /// Whether a removal that the quick search cannot decide goes to varisat.
    is_thorough: bool,
}

/// A puzzle within the request with this `solution`, which `full` has as its clues, unless this grid gave none.
pub(super) fn dig(
    request: &Request,
    full: &Sudoku,
    solution: &[u32],
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Sudoku>, Halt> {
    let (candidates, cells) = (full.candidates.clone(), full.geometry.cells());
    let is_thorough = request.is_minimal || request.geometry.size() <= 9;
    let mut dig = Dig { request, full, budget, candidates, holes: 0, is_thorough };
    let least = request.holes[0];
    let target = if request.is_dug_out {
        cells
    } else {
        request.holes.choose(random).copied().unwrap_or(least)
    };
    let mut orbits = request.orbits.iter().map(Vec::as_slice).collect_vec();
    orbits.shuffle(random);
    let size = request.geometry.size();
    for &orbit in orbits.iter().filter(|_| request.row_holes > 0) {
        if orbit.iter().any(|cell| dig.holes_in_row(cell / size) < request.row_holes) {
            dig.remove_while_unique(&[orbit], target, random)?;
        }
    }
    dig.remove_while_unique(&orbits, target, random)?;
    if dig.holes < least && !dig.is_thorough {
        dig.is_thorough = true;
        dig.remove_while_unique(&orbits, least, random)?;
    }
    if dig.holes < least && request.is_unique && request.geometry.size() > 4 {
        dig = dig.search(&mut orbits, if request.is_minimal { target } else { least }, random)?;
    }
    if let Some(range) = &request.rating {
        let spare = orbits.iter().rev().copied().filter(|_| !request.is_minimal);
        if !ease(range, &mut dig.candidates, solution, spare, budget)? {
            return Ok(None);
        }
        dig.holes = (0..cells).filter(|&cell| !dig.is_clue(cell)).count();
    }
    let fits = request.holes.contains(&dig.holes)
        && (0..size).all(|row| dig.holes_in_row(row) >= request.row_holes);
    // A symmetric pattern can lose no orbit, but it might still lose one clue.
    let has_spare_clue =
        fits && request.is_minimal && orbits.len() < cells && dig.has_spare_clue(random)?;
    Ok((fits && !has_spare_clue).then(|| dig.sudoku(dig.candidates.clone())))
}

impl<'a> Dig<'a> {
    /// Tries each of `orbits` in turn, and never passes `most` holes.
    fn remove_while_unique(
        &mut self,
        orbits: &[&[usize]],
        most: usize,
        random: &mut Random,
    ) -> Result<(), Halt> {
        for &orbit in orbits {
            if self.is_clue(orbit[0])
                && self.holes + orbit.len() <= most
                && (!self.request.is_unique || self.is_spare(orbit, random)?)
            {
                orbit
                    .iter()
                    .for_each(|&cell| self.candidates[cell] = self.request.geometry.all_digits());
                self.holes += orbit.len();
            }
        }
        Ok(())
    }

    /// Walks among the grid's puzzles: put two orbits back, take out all that can go, and keep the result if it is no worse.
    fn search(
        mut self,
        orbits: &mut [&'a [usize]],
        most: usize,
        random: &mut Random,
    ) -> Result<Self, Halt> {
        for _ in 0..STEPS {
            if self.holes >= self.request.holes[0] {
                break;
            }
            let mut next = self.clone();
            orbits.shuffle(random);
            // The orbits that are put back come last, so that others get the chance to go instead.
            for orbit in orbits.iter().rev().filter(|orbit| !self.is_clue(orbit[0])).take(2) {
                orbit.iter().for_each(|&cell| next.candidates[cell] = self.full.candidates[cell]);
                next.holes -= orbit.len();
            }
            orbits.sort_by_key(|orbit| !self.is_clue(orbit[0]));
            next.remove_while_unique(orbits, most, random)?;
            if next.holes >= self.holes {
                self = next;
            }
        }
        Ok(self)
    }

    fn has_spare_clue(&self, random: &mut Random) -> Result<bool, Halt> {
        let clues = (0..self.candidates.len())
            .filter(|&cell| self.is_clue(cell))
            .map(|cell| self.is_spare(&[cell], random));
        clues.process_results(|mut spare| spare.any(|is_spare| is_spare))
    }

    /// Whether the solution stays unique without the clues in `cells`: any other would differ in one of them.
    fn is_spare(&self, cells: &[usize], random: &mut Random) -> Result<bool, Halt> {
        self.budget.check()?;
        if self.request.variants.contains(&Variant::Killer) {
            // Its cages alone leave one solution.
            return Ok(true);
        }
        let all = self.request.geometry.all_digits();
        for (index, &differing) in cells.iter().enumerate() {
            let mut candidates = self.candidates.clone();
            cells[index..].iter().for_each(|&cell| candidates[cell] = all);
            candidates[differing] ^= self.candidates[differing];
            if self.may_have_solution(candidates, random)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Exact, unless the dig is not thorough and the quick search gives up.
    fn may_have_solution(&self, candidates: Vec<u32>, random: &mut Random) -> Result<bool, Halt> {
        let geometry = self.request.geometry;
        if !self.full.is_variant() {
            if let Some(native) = Native::new(geometry, &candidates) {
                return native.has_solution(self.budget);
            }
            match any_solution(geometry, candidates.clone(), &mut { GUESSES }, random) {
                Ok(solution) => return Ok(solution.is_some()),
                Err(_) if !self.is_thorough => return Ok(true),
                Err(_) => {}
            }
        }
        let sudoku = self.sudoku(candidates);
        let engine = SatEngine(|| Ok(encode::tuned_model(&sudoku)));
        Ok(solve(&engine, Run { budget: self.budget, ..Run::default() })?.is_some())
    }

    fn is_clue(&self, cell: usize) -> bool {
        self.candidates[cell].is_power_of_two()
    }

    fn holes_in_row(&self, row: usize) -> usize {
        self.request.geometry.houses()[row].iter().filter(|&&cell| !self.is_clue(cell)).count()
    }

    fn sudoku(&self, candidates: Vec<u32>) -> Sudoku {
        Sudoku { candidates, ..self.full.clone() }
    }
}
