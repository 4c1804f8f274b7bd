//! A player's entries: whether they can still lead to a solution, and why not.

use std::collections::HashSet;

use itertools::Itertools;

use super::{EngineName, Hint, Puzzle, Violation, written};
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::base::language::{Language, tr};
use crate::base::ordering::Order;
use crate::kit::deduction::Deducer;
use crate::solver::diagnosis::{ClueSolver, Fact, minimal_subset};
use crate::solver::search::{Run, Solution, up_to};

/// The verdict on wrong entries waits for their reasons, so these share one part in so many of a step's work.
const HURRY: usize = 16;

/// A puzzle, with what a player has entered so far.
pub(crate) struct Attempt<'a> {
    pub(crate) puzzle: &'a dyn Puzzle,
    pub(crate) entries: &'a [Fact],
    pub(crate) engine: EngineName,
    pub(crate) language: Language,
    pub(crate) run: Run<'a>,
}

/// Whether a player's entries can still be completed to a solution.
pub(crate) enum Solvability {
    Unsolvable,
    /// Disjoint sets of entries that no solution has together. Some solution has all the others.
    /// With them is a solution of the puzzle.
    Wrong(Vec<Vec<Fact>>, Solution),
    /// A solution with all the entries.
    Open {
        solution: Solution,
        is_proper: bool,
    },
}

impl Attempt<'_> {
    pub(crate) fn solvability(&self) -> Result<Solvability, Halt> {
        let found = up_to(&*self.puzzle.engine(self.engine)?, self.run, 2)?;
        let is_proper = found.len() == 1;
        let Some(solution) = found.into_iter().next() else { return Ok(Solvability::Unsolvable) };
        let wrong =
            self.entries.iter().copied().filter(|entry| !entry.holds(&solution)).collect_vec();
        let solution = if wrong.is_empty() {
            solution
        } else if is_proper {
            let conflicts = wrong.into_iter().map(|entry| vec![entry]).collect();
            return Ok(Solvability::Wrong(conflicts, solution));
        } else {
            let mut clue_solver = self.puzzle.clue_solver(self.engine, self.run)?;
            match clue_solver.solutions(self.entries, 1)?.pop() {
                Some(solution) => solution,
                None => return Ok(Solvability::Wrong(self.conflicts(&mut clue_solver)?, solution)),
            }
        };
        self.puzzle
            .check(&solution)
            .map_err(|rule| Error::fault(format!("a hint rests on a wrong solution: {rule}")))?;
        Ok(Solvability::Open { solution, is_proper })
    }

    /// Removes one minimal conflict after another, until the remaining entries have a solution.
    fn conflicts(&self, clue_solver: &mut ClueSolver) -> Result<Vec<Vec<Fact>>, Halt> {
        let (mut left, mut conflicts) = (self.entries.to_vec(), Vec::new());
        while !left.is_empty() && clue_solver.solutions(&left, 1)?.is_empty() {
            let conflict = minimal_subset(left.clone(), |some| {
                Ok(clue_solver.solutions(some, 1)?.is_empty())
            })?;
            if conflict.is_empty() {
                return Err(
                    Error::fault("the engines disagree on whether there is a solution").into()
                );
            }
            left.retain(|entry| !conflict.contains(entry));
            conflicts.push(conflict);
        }
        conflicts.order_by_key(|conflict| {
            self.entries.iter().position(|entry| conflict.contains(entry))
        });
        Ok(conflicts)
    }

    /// Gives each conflict a reason of its own, which rests only on it and on entries that are right.
    pub(crate) fn point_out_mistake(
        &self,
        conflicts: &[Vec<Fact>],
        solution: &[u32],
    ) -> Result<Hint, Halt> {
        let (language, wrong): (_, HashSet<&Fact>) =
            (self.language, conflicts.iter().flatten().collect());
        let (entries, right): (Vec<Fact>, Vec<Fact>) =
            self.entries.iter().partition(|entry| wrong.contains(entry));
        let (book, mut sentences) = (self.puzzle.rulebook(solution, language).ok(), Vec::new());
        let clash = |entries: &[Fact]| self.puzzle.entry_grid()?.clash(entries, language);
        let look = |it: Violation| tr!(language, "Look: {clash}.", clash = it.sentence);
        // Entries that are each wrong for a long reason may also plainly clash with each other.
        if conflicts.iter().all(|conflict| clash(conflict).is_none()) {
            sentences.extend(clash(&entries).map(look));
        }
        let mut cause = None;
        for conflict in conflicts {
            let names = language.all_of(conflict.iter().map(|&entry| written(self.puzzle, entry)));
            sentences.push(tr!(language, "No solution has {entries}.", entries = names));
            let mut reason = None;
            if let (Some(book), Some((&last, others))) = (&book, conflict.split_last()) {
                let known = if others.is_empty() { &right } else { others };
                let deducer = Deducer::new(book, known, self.run.budget)?;
                reason = deducer.hurried(HURRY * conflicts.len()).refute(last)?.map(|it| it.reason);
            }
            let reason = reason.or_else(|| {
                clash(conflict).or_else(|| clash(&[&right[..], conflict].concat())).map(look)
            });
            cause = cause.or(reason.clone());
            sentences.extend(reason);
        }
        let violation = clash(self.entries);
        Ok(Hint::Wrong { entries, violation, reason: language.paragraph(sentences), cause })
    }
}
