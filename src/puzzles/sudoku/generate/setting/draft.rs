//! A puzzle that is being set: the clues that were added to its base, and the test of whether they are enough.

use itertools::Itertools;

use crate::base::budget::{Budget, Halt};
use crate::kit::deduction::{Difficulty, Grade};
use crate::kit::family::Random;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::generate::easing::rating_up_to;
use crate::puzzles::sudoku::generate::search::{Outcome, Search};
use crate::puzzles::sudoku::rules::{Kind, Rule};
use crate::solver::search::Solution;

/// The steps in which a puzzle must be shown to be unique. More would give puzzles that no person can solve.
const PROOF_STEPS: u32 = 6000;
/// The same for a hard puzzle. An easier one must yield to propagation alone.
const HARD_STEPS: u32 = 100;

/// What stays the same while a puzzle is set.
#[derive(Clone, Copy)]
pub(super) struct Brief<'a> {
    /// The rules and clues that are kept, whatever else is added.
    pub(super) base: &'a Sudoku,
    /// What is drawn. The kinds of one entry, such as the two colours of dots, count as one.
    pub(super) palette: &'a [Vec<&'static Kind>],
    /// Whether each entry of the palette must have a clue, even a needless one.
    pub(super) uses_all: bool,
    /// The sets of cells that may become givens together.
    pub(super) orbits: &'a [Vec<usize>],
    /// The highest rating that is allowed.
    pub(super) ceiling: Option<Difficulty>,
    pub(super) budget: Budget<'a>,
}

pub(super) struct Draft<'a> {
    pub(super) brief: Brief<'a>,
    pub(super) clues: Vec<Rule>,
    pub(super) givens: Vec<&'a [usize]>,
    /// Some of its solutions. The first is the one that it will have, unless a clue rules that out.
    pub(super) solutions: Vec<Solution>,
    /// The steps that its searches were allowed, less those that the earlier ones left.
    steps: u32,
    /// It is built anew only when the clues change.
    search: Option<(Vec<Rule>, Search<'a>)>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(brief: Brief<'a>, solution: Solution) -> Self {
        let solutions = vec![solution];
        Self { brief, clues: Vec::new(), givens: Vec::new(), solutions, steps: 0, search: None }
    }

    pub(super) fn puzzle(&self) -> Sudoku {
        Sudoku { candidates: self.candidates(), ..self.without_givens() }
    }

    fn without_givens(&self) -> Sudoku {
        let base = self.brief.base;
        Sudoku { rules: [&base.rules[..], &self.clues].concat(), ..base.clone() }
    }

    pub(super) fn candidates(&self) -> Vec<u32> {
        let mut candidates = self.brief.base.candidates.clone();
        for &cell in self.givens.iter().copied().flatten() {
            candidates[cell] = 1 << (self.solutions[0][cell] - 1);
        }
        candidates
    }

    /// The search under the present clues, with so many steps to spend, and the known solutions.
    pub(super) fn search(
        &mut self,
        steps: u32,
    ) -> Result<(&mut Search<'a>, &mut Vec<Solution>), Halt> {
        self.steps = self.steps_taken() + steps;
        let kept = match self.search.take().filter(|old| old.0 == self.clues) {
            Some(old) => old,
            None => (self.clues.clone(), Search::new(self.without_givens(), self.brief.budget)?),
        };
        let search = &mut self.search.insert(kept).1;
        search.steps_left = steps;
        Ok((search, &mut self.solutions))
    }

    pub(super) fn steps_taken(&self) -> u32 {
        self.steps - self.search.as_ref().map_or(0, |kept| kept.1.steps_left)
    }

    /// Whether a player would be left with nothing but trial and error.
    pub(super) fn needs_guessing(&mut self) -> Result<bool, Halt> {
        let candidates = self.candidates();
        let (search, known) = self.search(0)?;
        Ok(!search.yields_to_suppositions(&candidates, &known[0]))
    }

    /// The cells at which a solver is stuck. There are none if the first solution is the only one, and is
    /// not too hard to find.
    pub(super) fn stuck_cells(&mut self, random: &mut Random) -> Result<Vec<usize>, Halt> {
        let (Brief { ceiling, budget, .. }, candidates) = (self.brief, self.candidates());
        let steps = match ceiling.map(Difficulty::grade) {
            Some(Grade::Easy | Grade::Medium) => 1,
            Some(Grade::Hard) => HARD_STEPS,
            _ => PROOF_STEPS,
        };
        let (search, known) = self.search(steps)?;
        let solution = known[0].clone();
        match search.other(&candidates, &known[..1], Some(&solution), random)? {
            Outcome::Found(other) => {
                Ok(other.iter().zip(&solution).positions(|(a, b)| a != b).collect())
            }
            Outcome::GaveUp => Ok(search.open_cells(&candidates)),
            Outcome::NoOther => match ceiling.filter(|&it| it < Difficulty::MOST) {
                Some(ceiling) => {
                    let rating = rating_up_to(ceiling, &self.puzzle(), &solution, budget)?;
                    Ok(rating.err().unwrap_or_default())
                }
                None => Ok(Vec::new()),
            },
        }
    }

    /// Takes away each given, and then each clue, that the puzzle can do without. One clue of each sort stays.
    pub(super) fn prune(&mut self, random: &mut Random) -> Result<(), Halt> {
        for index in (0..self.givens.len()).rev() {
            let given = self.givens.remove(index);
            if !self.stuck_cells(random)?.is_empty() {
                self.givens.insert(index, given);
            }
        }
        self.clues.sort_by_key(|clue| std::cmp::Reverse(clue.cells.len()));
        for index in (0..self.clues.len()).rev() {
            let clue = self.clues.remove(index);
            if !self.is_whole() || !self.stuck_cells(random)?.is_empty() {
                self.clues.insert(index, clue);
            }
        }
        Ok(())
    }

    /// The cells that the clues of some kinds cover.
    pub(super) fn extent(&self, kinds: &[&Kind]) -> usize {
        let rules = self.brief.base.rules.iter().chain(&self.clues);
        rules.filter(|rule| kinds.contains(&rule.kind)).map(|rule| rule.cells.len().min(5)).sum()
    }

    /// Whether it has a clue of each sort that was asked for.
    pub(super) fn is_whole(&self) -> bool {
        !self.brief.uses_all || self.brief.palette.iter().all(|kinds| self.extent(kinds) > 0)
    }
}
