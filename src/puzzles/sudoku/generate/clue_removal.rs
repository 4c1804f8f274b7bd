//! Turns a full grid into a puzzle by removing clues. An orbit is a set of cells that the requested
//! symmetry maps onto each other, so their clues are removed together.

use std::cell::RefCell;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use super::easing::add_clues_until_rated;
use super::random_search::any_solution;
use super::request::Request;
use super::search::{Outcome, Search};
use super::singles::Singles;
use super::variants::Variant;
use crate::base::budget::{Budget, Halt};
use crate::base::ordering::Order;
use crate::kit::deduction::Grade;
use crate::kit::family::Random;
use crate::puzzles::sudoku::native::Native;
use crate::puzzles::sudoku::{Sudoku, tuned};
use crate::solver::search::{Run, SatEngine, solve};

/// Guesses that one removal may cost before the clue is kept, or the question goes to varisat.
const GUESSES: u32 = 24;
/// The same for the steps of a variant's search.
const SEARCH_STEPS: u32 = 1000;
/// Steps of the search for more holes, before another grid is tried.
const STEPS: usize = 3000;

/// What decides whether a clue can go. One that deduces no more than a grade allows builds that grade in.
enum Judge<'a> {
    Singles(Singles),
    Propagation(RefCell<Search<'a>>),
    /// A killer's cages alone leave one solution.
    Cages,
    Classic,
    Search(RefCell<Search<'a>>),
}

impl<'a> Judge<'a> {
    fn of(request: &Request, full: &Sudoku, budget: Budget<'a>) -> Result<Self, Halt> {
        let grade = request.built_in_grade();
        let search = || {
            let blank = Sudoku { rules: full.rules.clone(), ..Sudoku::empty(full.geometry) };
            Search::new(blank, budget).map(RefCell::new)
        };
        Ok(match grade.and_then(|grade| Singles::of(full, grade)) {
            Some(singles) => Self::Singles(singles),
            None if request.variants.contains(&Variant::Killer) => Self::Cages,
            None if !full.is_variant() => Self::Classic,
            None if grade.is_some() && full.geometry.size() >= 9 => Self::Propagation(search()?),
            None => Self::Search(search()?),
        })
    }
}

#[derive(Clone)]
struct Remover<'a, 'b> {
    judge: &'a Judge<'b>,
    solution: &'a [u32],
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
    let judge = &Judge::of(request, full, budget)?;
    let mut remover =
        Remover { judge, solution, request, full, budget, candidates, holes: 0, is_thorough };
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
    let is_easy_by_design =
        matches!(judge, Judge::Singles(_)) && request.grade() == Some(Grade::Easy);
    if let Some(range) = request.rating.as_ref().filter(|_| !is_easy_by_design) {
        // That takes far less time than a rating.
        let is_too_easy = request.grade() >= Some(Grade::Hard)
            && full.is_variant()
            && Singles::of(full, Grade::Medium).is_some_and(|singles| {
                let holes = (0..cells).filter(|&cell| !remover.is_clue(cell)).collect_vec();
                singles.reach(&holes, &remover.candidates)
            });
        let restorable = orbits.iter().rev().copied().filter(|_| !request.is_minimal).collect_vec();
        let mut puzzle = Sudoku { candidates: remover.candidates, ..full.clone() };
        if is_too_easy || !add_clues_until_rated(range, &mut puzzle, solution, &restorable, budget)?
        {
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

impl<'a> Remover<'a, '_> {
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
            self.budget.check()?;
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

    /// Whether the puzzle can do without the clues in `cells`: any other solution would differ in one of them.
    fn is_redundant(&self, cells: &[usize], random: &mut Random) -> Result<bool, Halt> {
        let all = self.request.geometry.all_digits();
        let mut candidates = self.candidates.clone();
        cells.iter().for_each(|&cell| candidates[cell] = all);
        match self.judge {
            Judge::Singles(singles) => return Ok(singles.reach(cells, &candidates)),
            Judge::Propagation(search) => {
                return Ok(search.borrow_mut().open_cells(&candidates).is_empty());
            }
            Judge::Cages => return Ok(true),
            Judge::Classic | Judge::Search(_) => {}
        }
        for &cell in cells {
            candidates[cell] = all ^ self.candidates[cell];
            if self.may_have_solution(&candidates, random)? {
                return Ok(false);
            }
            candidates[cell] = self.candidates[cell];
        }
        Ok(true)
    }

    /// Exact if `is_thorough`. Otherwise it also says yes when the quick search gives up.
    fn may_have_solution(&self, candidates: &[u32], random: &mut Random) -> Result<bool, Halt> {
        let geometry = self.request.geometry;
        if let Judge::Search(search) = self.judge {
            let mut search = search.borrow_mut();
            search.steps_left = SEARCH_STEPS;
            match search.other(candidates, &[], Some(self.solution), random)? {
                Outcome::GaveUp => {}
                outcome => return Ok(outcome != Outcome::NoOther),
            }
        } else if let Some(native) = Native::new(geometry, candidates) {
            return native.has_solution(self.budget);
        } else {
            self.budget.check()?;
            match any_solution(geometry, candidates.to_vec(), &mut { GUESSES }, random) {
                Ok(solution) => return Ok(solution.is_some()),
                Err(_) if !self.is_thorough => return Ok(true),
                Err(_) => {}
            }
        }
        let sudoku = self.sudoku(candidates.to_vec());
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
