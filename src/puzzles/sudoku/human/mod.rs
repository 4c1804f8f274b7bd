//! Solving a 9x9 as a person does, easiest technique first, on Sudoku Explainer's scale.

mod aligned_exclusion;
mod bug;
mod candidate_set;
mod chains;
mod fish;
mod locked_candidates;
mod pencil_marks;
mod singles;
mod step;
mod subset_search;
mod subsets;
mod techniques;
#[cfg(test)]
mod tests;
mod trial;
mod unique_loops;
mod uniqueness;
mod wings;
mod wording;

use std::ops::RangeInclusive;

use super::Sudoku;
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::base::language::{Language, tr};
use crate::kit::deduction::{Deduction, Difficulty, Rating};
use crate::kit::family::Rater;
use crate::solver::diagnosis::Fact;
use candidate_set::CandidateSet;
use pencil_marks::{BOXES, Candidate, HOUSES, PencilMarks, members};
use step::{Effect, Step};
use techniques::TECHNIQUES;
use wording::Wording;

/// Solves a puzzle that has one solution, one step at a time.
struct TechniqueSolver<'a> {
    marks: PencilMarks,
    /// The solution's candidates. Every step is checked against them.
    solution: CandidateSet,
    budget: Budget<'a>,
}

impl<'a> TechniqueSolver<'a> {
    fn new(candidates: &[u32], solution: &[u32], budget: Budget<'a>) -> Self {
        let (mut marks, mut correct) = (PencilMarks::empty(), CandidateSet::default());
        for (cell, (&allowed, &digit)) in candidates.iter().zip(solution).enumerate() {
            let right = Candidate::new(cell, digit as usize - 1);
            correct.insert(right);
            if allowed.is_power_of_two() {
                marks.place(right);
            } else {
                members(!allowed & 0b1_1111_1111)
                    .for_each(|digit| marks.remove(Candidate::new(cell, digit)));
            }
        }
        Self { marks, solution: correct, budget }
    }

    /// Takes the easiest step, unless the grid is full or that is harder than `ceiling`.
    fn step(&mut self, ceiling: Difficulty) -> Result<Option<Step>, Halt> {
        if self.marks.open == 0 {
            return Ok(None);
        }
        let mut techniques =
            TECHNIQUES.iter().take_while(|(tenths, _)| *tenths.start() <= ceiling.tenths);
        let step = match techniques.find_map(|(_, technique)| technique(&self.marks)) {
            None if trial::LEAST <= ceiling.tenths => {
                Some(trial::find(&self.marks, &self.solution, self.budget)?)
            }
            step => step,
        };
        let Some(step) = step.filter(|step| step.tenths <= ceiling.tenths) else { return Ok(None) };
        if !step.effect.is_right(&self.solution) {
            let fault = format!("a step by {} contradicts the solution", step.technique);
            return Err(Error::fault(fault).into());
        }
        // Reading the clock costs as much as finding a single, so only harder steps check the budget.
        if step.tenths > 23 {
            self.budget.check()?;
        }
        step.effect.apply(&mut self.marks);
        Ok(Some(step))
    }
}

impl Step {
    fn rating(&self) -> Rating {
        Rating {
            difficulty: Difficulty { tenths: self.tenths },
            technique: self.technique,
            is_estimate: self.technique == trial::TECHNIQUE,
        }
    }

    fn deduction(&self, words: Wording) -> Deduction {
        let fact = |candidate: Candidate, is_equal| Fact {
            variable: candidate.cell(),
            value: candidate.digit() as u32 + 1,
            is_equal,
        };
        // The box that holds most of the step's cells.
        let house =
            BOXES.rev().max_by_key(|&house| (HOUSES[house] & self.cells).count_ones()).unwrap_or(0);
        let (language, technique) = (words.1, words.1.text(self.technique));
        Deduction {
            rating: self.rating(),
            reason: language.paragraph([(self.reason)(words), words.conclusion(self.effect)]),
            place: words.house(house),
            area: members(HOUSES[house]).collect(),
            approach: tr!(language, "Use this technique: {technique}.", technique),
            grounds: None,
            facts: match self.effect {
                Effect::Place(candidate) => vec![fact(candidate, true)],
                Effect::Remove(set) => set.iter().map(|candidate| fact(candidate, false)).collect(),
            },
            mentioned: members(self.cells).collect(),
        }
    }
}

/// The rating of a unique 9x9, or `None` as soon as it is known to be above `ceiling`.
pub(super) fn rate_up_to(
    ceiling: Difficulty,
    candidates: &[u32],
    solution: &[u32],
    budget: Budget,
) -> Result<Option<Rating>, Halt> {
    let (mut solver, mut rating) =
        (TechniqueSolver::new(candidates, solution, budget), Rating::SOLVED);
    while let Some(step) = solver.step(ceiling)? {
        rating = rating.with(step.rating());
    }
    Ok((solver.marks.open == 0).then_some(rating))
}

/// Whether some technique has a difficulty within `range`.
pub(super) fn is_on_scale(range: &RangeInclusive<Difficulty>) -> bool {
    TECHNIQUES.iter().any(|(tenths, _)| {
        *tenths.start() <= range.end().tenths && range.start().tenths <= *tenths.end()
    })
}

impl Rater for Sudoku {
    fn rate(&self, solution: &[u32], budget: Budget) -> Result<Rating, Halt> {
        let rating = rate_up_to(Difficulty::MOST, &self.candidates, solution, budget)?;
        Ok(rating.ok_or_else(|| Error::fault("the techniques left a puzzle unfinished"))?)
    }

    fn deductions(
        &self,
        entries: &[Fact],
        solution: &[u32],
        most: usize,
        language: Language,
        budget: Budget,
    ) -> Result<Vec<Deduction>, Halt> {
        let mut solver = TechniqueSolver::new(&self.candidates, solution, budget);
        for entry in entries {
            let candidate = Candidate::new(entry.variable, entry.value as usize - 1);
            if entry.is_equal {
                solver.marks.place(candidate)
            } else {
                solver.marks.remove(candidate)
            }
        }
        let steps = std::iter::from_fn(|| solver.step(Difficulty::MOST).transpose());
        steps.take(most).map(|step| Ok(step?.deduction(Wording(self.alphabet, language)))).collect()
    }
}
