//! Trial and error, for when no technique applies. It removes the wrong candidate that is quickest to refute.
//!
//! From 9.5, Sudoku Explainer uses nested chains. Here a refutation by search replaces them, counted as
//! two chain nodes for each digit that it places, so the rating is only an estimate.

use super::candidate_set::CandidateSet;
use super::chains::length_penalty;
use super::pencil_marks::{Candidate, HOUSES, PencilMarks, first, members};
use super::singles::only_place;
use super::step::{Effect, Step};
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::base::language::tr;

pub(super) const TECHNIQUE: &str = "trial and error";
pub(super) const LEAST: u8 = 95;

pub(super) fn find(
    marks: &PencilMarks,
    solution: &CandidateSet,
    budget: Budget,
) -> Result<Step, Halt> {
    let mut best: Option<(Candidate, usize)> = None;
    for allowance in (6..usize::BITS).map(|power| 1 << power) {
        for candidate in marks.candidates().filter(|&candidate| !solution.has(candidate)) {
            let limit = best.map_or(allowance, |(_, placed)| placed - 1);
            let mut left = limit;
            if is_refuted(marks.clone(), candidate, &mut left, budget)? {
                best = Some((candidate, limit - left));
            }
        }
        if let Some((candidate, placed)) = best {
            return Ok(Step {
                technique: TECHNIQUE,
                tenths: LEAST + length_penalty(2 * placed),
                effect: Effect::Remove(CandidateSet::only(candidate)),
                cells: 1 << candidate.cell(),
                reason: Box::new(move |words| {
                    tr!(
                        words.1,
                        "No technique applies. If {claim}, every way on ends in a contradiction, after {trials} in all.",
                        claim = words.claim(candidate, true),
                        trials = words.1.counted(placed, "trial digit")
                    )
                }),
            });
        }
    }
    Err(Error::fault("no wrong candidate could be refuted").into())
}

/// Whether `next` leads to a contradiction within the placements that are `left`.
fn is_refuted(
    mut marks: PencilMarks,
    mut next: Candidate,
    left: &mut usize,
    budget: Budget,
) -> Result<bool, Halt> {
    // A placement settles its digit in three houses. If any other house loses its last place for a
    // digit, that is a contradiction.
    let needed = |marks: &PencilMarks, digit: usize| {
        HOUSES.iter().filter(|&house| marks.places[digit] & house != 0).count()
    };
    loop {
        let Some(fewer) = left.checked_sub(1) else { return Ok(false) };
        *left = fewer;
        let touched = marks.options[next.cell()];
        let before: usize = members(touched).map(|digit| needed(&marks, digit)).sum();
        marks.place(next);
        let after: usize = members(touched).map(|digit| needed(&marks, digit)).sum();
        let Some(cell) = members(marks.open).min_by_key(|&cell| marks.options[cell].count_ones())
        else {
            return Ok(false);
        };
        if marks.options[cell] == 0 || after + 3 < before {
            return Ok(true);
        } else if marks.options[cell].is_power_of_two() {
            next = Candidate::new(cell, first(marks.options[cell]));
        } else if let Some((_, single)) = only_place(&marks, 0..27) {
            next = single;
        } else {
            budget.check()?;
            for guess in marks.candidates_of(cell) {
                if !is_refuted(marks.clone(), guess, left, budget)? {
                    return Ok(false);
                }
            }
            return Ok(true);
        }
    }
}
