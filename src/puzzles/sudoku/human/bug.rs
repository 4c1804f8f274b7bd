//! The bivalue universal grave (BUG): a grid with two candidates in every open cell, and each candidate
//! twice in every house. It has no solution or two, so a unique puzzle can never reach it.

use itertools::iproduct;

use super::candidate_set::CandidateSet;
use super::pencil_marks::{
    Candidate, HOUSES, PencilMarks, first, houses_holding, is_pair, members,
};
use super::step::{Effect, Step};
use super::uniqueness::{Extras, Inference};
use super::wording::Wording;
use crate::base::language::tr;

const LARGEST_SUBSET: u32 = 5;

pub(super) fn find(marks: &PencilMarks) -> Option<Step> {
    let candidates = extra_candidates(marks)?;
    let digits = (0..9).filter(|&digit| candidates.0[digit] != 0).map(|digit| 1 << digit).sum();
    let extras = Extras { cells: candidates.cells(), digits };
    let subset = |size| Some((56 + size as u8, extras.in_naked_subset(marks, size)?));
    let (tenths, (removed, inference)) = (extras.in_one_cell(marks).map(|found| (56, found)))
        .or_else(|| {
            Some((57, extras.of_one_digit(marks).or_else(|| conjugate_pair(marks, candidates))?))
        })
        .or_else(|| (2..=LARGEST_SUBSET).find_map(subset))?;
    let reason = Box::new(move |words: Wording| {
        let name = |at: Candidate| {
            tr!(
                words.1,
                "{digit} in {cell}",
                digit = words.digit(at.digit()),
                cell = words.cell(at.cell())
            )
        };
        tr!(
            words.1,
            "Without {candidates}, every open cell would have two candidates, each twice in every row, column and box, and any solution would have a twin. {inference}",
            candidates = words.1.all_of(candidates.iter().map(name)),
            inference = inference.describe(extras, words)
        )
    });
    let (effect, cells) = (Effect::Remove(removed), extras.cells | inference.cells());
    Some(Step { technique: "BUG", tenths, effect, cells, reason })
}

/// The candidates without which the board would be a BUG.
fn extra_candidates(marks: &PencilMarks) -> Option<CandidateSet> {
    let crowded = marks.open & !marks.cells_with(2);
    let is_even = |places: u128| places == 0 || is_pair(places);
    let (mut candidates, mut bug) = (CandidateSet::default(), marks.clone());
    for (digit, house) in iproduct!(0..9, HOUSES) {
        let places = marks.places[digit] & house;
        if is_even(places) {
            continue;
        } else if places & crowded == 0 {
            return None;
        } else if (places & crowded).is_power_of_two() {
            let extra = Candidate::new(first(places & crowded), digit);
            candidates.insert(extra);
            bug.remove(extra);
        }
    }
    let is_bug = bug.cells_with(2) == bug.open
        && iproduct!(bug.places, HOUSES).all(|(places, house)| is_even(places & house));
    (is_bug && candidates.cells() != 0).then_some(candidates)
}

/// BUG type 4: the extra candidates are in two cells, which are a digit's only places in a house.
fn conjugate_pair(
    marks: &PencilMarks,
    candidates: CandidateSet,
) -> Option<(CandidateSet, Inference)> {
    let cells = Some(candidates.cells()).filter(|&cells| is_pair(cells))?;
    houses_holding(cells).find_map(|house| {
        members(marks.options_in(cells)).find_map(|digit| {
            let is_conjugate =
                candidates.0[digit] == 0 && marks.places[digit] & HOUSES[house] == cells;
            let removed = (CandidateSet::of(!(1 << digit), cells) & !candidates)
                .left_on(marks)
                .filter(|_| is_conjugate)?;
            Some((removed, Inference::ConjugatePair { house, digit }))
        })
    })
}
