//! Aligned exclusion: two or three cells cannot together take all the candidates of a cell that sees them all.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{Candidate, Cells, Digits, PEERS, PencilMarks, members};
use super::step::{Effect, Step};
use super::wording::Wording;
use crate::base::language::tr;

pub(super) fn pair(marks: &PencilMarks) -> Option<Step> {
    let small = marks.cells_with(2);
    pairs(marks, small).find_map(|(a, b, excluders)| {
        eliminate(marks, &[a, b], excluders, "aligned pair exclusion", 62)
    })
}

pub(super) fn triple(marks: &PencilMarks) -> Option<Step> {
    let small = marks.cells_with(2) | marks.cells_with(3);
    pairs(marks, small).find_map(|(a, b, excluders)| {
        // The third cell also has few candidates, and shares a house with one of the others.
        members(small & (PEERS[a] | PEERS[b]) & !(1 << a | 1 << b)).find_map(|c| {
            let excluders = Some(excluders & PEERS[c]).filter(|&cells| has_several(cells))?;
            eliminate(marks, &[a, b, c], excluders, "aligned triple exclusion", 75)
        })
    })
}

fn has_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// Pairs of open cells, with the `small` cells that see both, where there are several.
fn pairs(marks: &PencilMarks, small: Cells) -> impl Iterator<Item = (usize, usize, Cells)> {
    members(marks.open)
        .flat_map(move |a| {
            members(marks.open & !1 << a).map(move |b| (a, b, small & PEERS[a] & PEERS[b]))
        })
        .filter(|&(_, _, excluders)| has_several(excluders))
}

fn eliminate(
    marks: &PencilMarks,
    base: &[usize],
    excluders: Cells,
    technique: &'static str,
    tenths: u8,
) -> Option<Step> {
    let cells: Cells = base.iter().map(|cell| 1 << cell).sum();
    let mut possible = [0; 3];
    fill(marks, base, excluders, &mut [0; 3], 0, &mut possible);
    let mut removed = CandidateSet::default();
    for (&cell, possible) in base.iter().zip(possible) {
        members(marks.options[cell] & !possible)
            .for_each(|digit| removed.insert(Candidate::new(cell, digit)));
    }
    let effect = Effect::Remove(removed.left_on(marks)?);
    let reason = Box::new(move |words: Wording| {
        tr!(
            words.1,
            "Try every way to fill {cells} together. Some of their candidates occur only in ways that repeat a digit, or leave nothing for {cells2}.",
            cells = words.cells(cells, "and"),
            cells2 = words.cells(excluders, "or")
        )
    });
    Some(Step { technique, tenths, effect, cells: cells | excluders, reason })
}

/// Adds to `possible` each way to fill `base` that starts with the first `done` of `taken`.
fn fill(
    marks: &PencilMarks,
    base: &[usize],
    excluders: Cells,
    taken: &mut [Digits; 3],
    done: usize,
    possible: &mut [Digits; 3],
) {
    let Some(&cell) = base.get(done) else {
        let used = taken[0] | taken[1] | taken[2];
        let is_new = (0..3).any(|index| taken[index] & !possible[index] != 0);
        if is_new && members(excluders).all(|excluder| marks.options[excluder] & !used != 0) {
            (0..3).for_each(|index| possible[index] |= taken[index]);
        }
        return;
    };
    let seen = (0..done)
        .filter(|&index| PEERS[cell] >> base[index] & 1 == 1)
        .fold(0, |seen, index| seen | taken[index]);
    for digit in members(marks.options[cell] & !seen) {
        taken[done] = 1 << digit;
        fill(marks, base, excluders, taken, done + 1, possible);
    }
}
