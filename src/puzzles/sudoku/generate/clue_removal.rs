//! Turns a full grid into a puzzle by removing clues. An orbit is a set of cells that the requested
//! symmetry maps onto each other, so their clues are removed together.

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use super::easing::add_clues_until_rated;
use super::random_search::any_solution;
use super::request::Request;
use super::variants::Variant;
use crate::base::budget::{Budget, Halt};
use crate::base::ordering::Order;
use crate::kit::family::Random;
use crate::puzzles::sudoku::native::Native;
use crate::puzzles::sudoku::{Sudoku, tuned};
use crate::solver::search::{Run, SatEngine, solve};

/// Guesses that one removal may cost before the clue is kept, or the question goes to varisat.
const GUESSES: u32 = 24;
/// Steps of the search for more holes, before another grid is tried.
const STEPS: usize = 3000;

#[derive(Clone)]
pub(super) struct Remover<'a> {
    request: &'a Request,
    /// The solution, as a puzzle without holes.
    full: &'a Sudoku,
    budget: Budget<'a>,
    candidates: Vec<u32>,
    holes: usize,
    /// Whether a removal that the quick search cannot decide goes to varisat.
    is_thorough: bool,
}

/// A puzzle that meets the request and has this `solution`, or `None` if this grid gave none.
/// `full` is the same solution as a puzzle without holes.
pub(super) fn remove_clues(
    request: &Request,
    full: &Sudoku,
    solution: &[u32],
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Sudoku>, Halt> {
    let (candidates, cells) = (full.candidates.clone(), full.geometry.cells());
    let is_thorough = request.is_minimal || request.geometry.size() <= 9;
    let mut remover = Remover { request, full, budget, candidates, holes: 0, is_thorough };
    let least = request.holes[0];
    let target = if request.removes_all_redundant {
        cells
    } else {
        request.holes.choose(random).copied().unwrap_or(least)
    };
    let mut orbits = request.orbits.iter().map(Vec::as_slice).collect_vec();
    orbits.shuffle(random);
    let size = request.geometry.size();
    for &orbit in orbits.iter().filter(|_| request.row_holes > 0) {
        if orbit.iter().any(|cell| remover.holes_in_row(cell / size) < request.row_holes) {
            remover.remove_while_unique(&[orbit], target, random)?;
        }
    }
    remover.remove_while_unique(&orbits, target, random)?;
    if remover.holes < least && !remover.is_thorough {
        remover.is_thorough = true;
        remover.remove_while_unique(&orbits, least, random)?;
    }
    if remover.holes < least && request.is_unique && request.geometry.size() > 4 {
        remover = remover.local_search(
            &mut orbits,
            if request.is_minimal { target } else { least },
            random,
        )?;
    }
    if let Some(range) = &request.rating {
        let restorable = orbits.iter().rev().copied().filter(|_| !request.is_minimal).collect_vec();
        let mut puzzle = Sudoku { candidates: remover.candidates, ..full.clone() };
        if !add_clues_until_rated(range, &mut puzzle, solution, &restorable, budget)? {
            return Ok(None);
        }
        remover.candidates = puzzle.candidates;
        remover.holes = (0..cells).filter(|&cell| !remover.is_clue(cell)).count();
    }
    let fits = request.holes.contains(&remover.holes)
        && (0..size).all(|row| remover.holes_in_row(row) >= request.row_holes);
    // Even when no whole orbit can be removed, a single clue may still be redundant.
    let has_redundant_clue =
        fits && request.is_minimal && orbits.len() < cells && remover.has_redundant_clue(random)?;
    Ok((fits && !has_redundant_clue).then(|| remover.sudoku(remover.candidates.clone())))
}

impl<'a> Remover<'a> {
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
                && (!self.request.is_unique || self.is_redundant(orbit, random)?)
            {
                orbit
                    .iter()
                    .for_each(|&cell| self.candidates[cell] = self.request.geometry.all_digits());
                self.holes += orbit.len();
            }
        }
        Ok(())
    }

    /// Looks for more holes: it puts two orbits back, removes all that it can, and keeps the result if it
    /// is no worse.
    fn local_search(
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
            orbits.order_by_key(|orbit| !self.is_clue(orbit[0]));
            next.remove_while_unique(orbits, most, random)?;
            if next.holes >= self.holes {
                self = next;
            }
        }
        Ok(self)
    }

    fn has_redundant_clue(&self, random: &mut Random) -> Result<bool, Halt> {
        let clues = (0..self.candidates.len())
            .filter(|&cell| self.is_clue(cell))
            .map(|cell| self.is_redundant(&[cell], random));
        clues.process_results(|mut restorable| restorable.any(|is_redundant| is_redundant))
    }

    /// Whether the solution stays unique without the clues in `cells`: any other would differ in one of them.
    fn is_redundant(&self, cells: &[usize], random: &mut Random) -> Result<bool, Halt> {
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

    /// Exact if `is_thorough`. Otherwise it also says yes when the quick search gives up.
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
        let engine = SatEngine(|| Ok(tuned::model(&sudoku)));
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
