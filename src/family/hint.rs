//! Checks a player's entries, and gives one hint for any puzzle.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Deduction, EngineName, Puzzle, Rating};
use crate::budget::Halt;
use crate::diagnosis::{ClueSolver, Fact, minimal_subset};
use crate::error::Error;
use crate::search::{Run, Solution, up_to};
use crate::style::{Styler, Tone};
use crate::text::{joined, wrapped};

#[derive(Clone, Debug)]
pub(crate) enum Hint {
    /// The puzzle has no solution, whatever the entries.
    Unsolvable,
    Wrong {
        entries: Vec<Fact>,
        reason: String,
    },
    /// Nothing is left to do.
    Solved,
    Deduction(Deduction),
    Fact {
        fact: Fact,
        /// Whether every solution with the entries has it.
        is_forced: bool,
        reason: String,
    },
}

/// A puzzle, with what a player has entered so far.
pub(crate) struct Attempt<'a> {
    pub(crate) puzzle: &'a dyn Puzzle,
    pub(crate) entries: &'a [Fact],
    pub(crate) engine: EngineName,
    pub(crate) run: Run<'a>,
}

/// Whether a player's entries can still be completed to a solution.
pub(crate) enum Solvability {
    Unsolvable,
    /// Disjoint sets of entries that no solution has together. Some solution has all the others.
    Wrong(Vec<Vec<Fact>>),
    /// A solution with all the entries.
    Open {
        solution: Solution,
        is_proper: bool,
    },
}

impl Attempt<'_> {
    pub(crate) fn solvability(&self) -> Result<Solvability, Halt> {
        let found = up_to(&*self.engine.on(self.puzzle)?, self.run, 2)?;
        let is_proper = found.len() == 1;
        let Some(solution) = found.into_iter().next() else { return Ok(Solvability::Unsolvable) };
        let wrong =
            self.entries.iter().copied().filter(|entry| !entry.holds(&solution)).collect_vec();
        let solution = if wrong.is_empty() {
            solution
        } else if is_proper {
            return Ok(Solvability::Wrong(wrong.into_iter().map(|entry| vec![entry]).collect()));
        } else {
            let mut clue_solver = self.puzzle.clue_solver(self.engine, self.run)?;
            match clue_solver.solutions(self.entries, 1)?.pop() {
                Some(solution) => solution,
                None => return Ok(Solvability::Wrong(self.conflicts(&mut clue_solver)?)),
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
        conflicts
            .sort_by_key(|conflict| self.entries.iter().position(|entry| conflict.contains(entry)));
        Ok(conflicts)
    }

    pub(crate) fn hint(&self) -> Result<Hint, Halt> {
        let (solution, is_proper) = match self.solvability()? {
            Solvability::Unsolvable => return Ok(Hint::Unsolvable),
            Solvability::Wrong(conflicts) => return Ok(self.blame(&conflicts)),
            Solvability::Open { solution, is_proper } => (solution, is_proper),
        };
        if let (true, Ok(rater)) = (is_proper, self.puzzle.rater()) {
            let deduction = rater.deductions(self.entries, &solution, 1, self.run.budget)?.pop();
            return Ok(deduction.map_or(Hint::Solved, Hint::Deduction));
        }
        let entry_grid = self.puzzle.entry_grid();
        if let Some((fact, reason)) = entry_grid.and_then(|grid| grid.forced(self.entries)) {
            return Ok(Hint::Fact { fact, is_forced: true, reason });
        }
        let is_new_move = |fact: &Fact| {
            let is_given = entry_grid.is_some_and(|grid| grid.given(fact.variable).is_some());
            self.puzzle.is_move(*fact) && !is_given && !self.entries.contains(fact)
        };
        let facts = solution.iter().enumerate().map(|(variable, &value)| Fact::is(variable, value));
        let moves = facts.filter(is_new_move).collect_vec();
        let Some(&first) = moves.first() else { return Ok(Hint::Solved) };
        let shared = if is_proper {
            Some(first)
        } else {
            self.puzzle.clue_solver(self.engine, self.run)?.shared(self.entries, moves, 1)?.pop()
        };
        let with_entries = if self.entries.is_empty() { "" } else { " with these entries" };
        let noun = self.puzzle.solution_noun();
        let scope = match shared {
            Some(_) if is_proper => format!("In the only {noun}"),
            Some(_) => format!("In every {noun}{with_entries}"),
            None => format!("No step is common to all solutions{with_entries}. In one of them"),
        };
        let fact = shared.unwrap_or(first);
        let reason = format!("{scope}: {}.", self.puzzle.describe(fact));
        Ok(Hint::Fact { fact, is_forced: shared.is_some(), reason })
    }

    /// Gives each conflict a reason of its own, which rests only on it and on entries that are right.
    pub(crate) fn blame(&self, conflicts: &[Vec<Fact>]) -> Hint {
        let wrong: HashSet<&Fact> = conflicts.iter().flatten().collect();
        let (entries, right): (Vec<Fact>, Vec<Fact>) =
            self.entries.iter().partition(|entry| wrong.contains(entry));
        let reason = |conflict: &Vec<Fact>| {
            let names = joined(conflict.iter().map(|&entry| written(self.puzzle, entry)), "and");
            let clash = self.puzzle.entry_grid().and_then(|entry_grid| {
                entry_grid
                    .clash(conflict)
                    .or_else(|| entry_grid.clash(&[&right[..], conflict].concat()))
            });
            let clash = clash.map_or(String::new(), |clash| format!(" Look: {clash}."));
            format!("No solution has {names}.{clash}")
        };
        Hint::Wrong { entries, reason: conflicts.iter().map(reason).join(" ") }
    }
}

/// A fact as an entry, where the puzzle takes entries.
pub(crate) fn written(puzzle: &dyn Puzzle, fact: Fact) -> String {
    puzzle.entry_grid().map_or_else(|| puzzle.describe(fact), |grid| grid.write_entry(fact))
}

impl Hint {
    /// For people, with its line ends.
    pub(crate) fn draw(&self, attempt: &Attempt, styler: Styler) -> String {
        let (entry_grid, entries) = (attempt.puzzle.entry_grid(), attempt.entries);
        let marked =
            |facts: &[Fact]| entry_grid.map(|grid| grid.draw_entries(entries, facts, styler));
        let (drawing, heading, reason) = match self {
            Self::Unsolvable => return styler.apply(Tone::Bad, "No solution.") + "\n",
            Self::Solved => {
                return styler.apply(Tone::Good, "Solved: nothing is left to do.") + "\n";
            }
            Self::Wrong { entries, reason } => {
                (marked(entries), styler.apply(Tone::Bad, "Wrong."), reason)
            }
            Self::Fact { fact, reason, .. } => {
                (marked(&[*fact]), styler.apply(Tone::Good, "Hint."), reason)
            }
            Self::Deduction(deduction) => {
                let Rating { technique, difficulty, .. } = deduction.rating;
                let drawing =
                    entry_grid.map(|grid| grid.draw_deduction(entries, deduction, styler));
                let heading = format!("Hint: {technique} ({difficulty}).");
                (drawing, styler.apply(Tone::Good, heading), &deduction.reason)
            }
        };
        format!("{}{heading}\n{}", drawing.unwrap_or_default(), wrapped(reason, 0))
    }
}
