//! Unique rectangles and loops: cells in which two digits could swap if they were the only candidates.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{
    Cells, Digits, HOUSES, PEERS, PencilMarks, houses_holding, houses_of, is_pair, members,
};
use super::step::{Effect, Step};
use super::uniqueness::{Extras, Inference};
use super::wording::Wording;
use crate::base::language::tr;

const LARGEST_SUBSET: u32 = 4;
/// Longer loops are extremely rare, and searching for them is slow.
const LONGEST: u32 = 14;

pub(super) fn find(marks: &PencilMarks) -> Option<Step> {
    let (pairs, mut best) = (marks.cells_with(2), None);
    for start in members(pairs) {
        let digits = marks.options[start];
        let holders = members(digits).fold(!0, |cells, digit| cells & marks.places[digit]);
        // A loop is found from its first cell that has just the two digits.
        let usable = holders & !(pairs & ((1 << start) - 1));
        let mut search = Search { marks, digits, start, usable, pairs, best: &mut best };
        search.visit(start, 0, [0; 2]);
    }
    best
}

struct Search<'a> {
    marks: &'a PencilMarks,
    digits: Digits,
    start: usize,
    usable: Cells,
    pairs: Cells,
    best: &'a mut Option<Step>,
}

impl Search<'_> {
    /// The cells of a loop take the two digits alternately. `own` is the set of houses in which this
    /// cell's digit has been used, and `other` is the same for the other digit.
    fn visit(&mut self, cell: usize, before: Cells, [own, other]: [u32; 2]) {
        let (cells, touched) =
            (before | 1 << cell, houses_of(cell).map(|house| 1 << house).iter().sum::<u32>());
        if own & touched != 0 || cells.count_ones() > LONGEST {
            return;
        }
        let extra = cells & !self.pairs;
        let extras = Extras { cells: extra, digits: self.marks.options_in(extra) & !self.digits };
        if extra.count_ones() > 2 && !extras.digits.is_power_of_two() {
            return;
        }
        if own | touched == other {
            if extra != 0 && PEERS[cell] >> self.start & 1 == 1 {
                self.evaluate(cells, extras);
            }
            return;
        }
        for next in members(PEERS[cell] & self.usable & !cells) {
            self.visit(next, cells, [other, own | touched]);
        }
    }

    fn evaluate(&mut self, cells: Cells, extras: Extras) {
        let (marks, digits) = (self.marks, self.digits);
        let (technique, base) = match cells.count_ones() {
            4 => ("unique rectangle", 45),
            6 => ("unique loop", 46),
            8 => ("unique loop", 47),
            _ => ("unique loop", 50),
        };
        let plain = extras
            .in_one_cell(marks)
            .or_else(|| extras.of_one_digit(marks))
            .or_else(|| self.conjugate_pair(extras));
        let subset = |size| {
            let naked = || Some((size - 1, extras.in_naked_subset(marks, size)?));
            self.hidden_subset(extras, size).map(|found| (size - 2, found)).or_else(naked)
        };
        let sizes = (2..=LARGEST_SUBSET).filter(|_| is_pair(extras.cells));
        let found = plain.map(|found| (0, found)).or_else(|| sizes.filter_map(subset).next());
        let Some((penalty, (removed, inference))) = found else { return };
        let tenths = base + penalty as u8;
        if self.best.as_ref().is_none_or(|best| tenths < best.tenths) {
            let reason = Box::new(move |words: Wording| {
                tr!(
                    words.1,
                    "If {cells} held only {digits}, the two could swap. {inference}",
                    cells = words.cells(cells, "and"),
                    digits = words.digits(digits, "and"),
                    inference = inference.describe(extras, words)
                )
            });
            let (effect, cells) = (Effect::Remove(removed), cells | inference.cells());
            *self.best = Some(Step { technique, tenths, effect, cells, reason });
        }
    }

    fn conjugate_pair(&self, extras: Extras) -> Option<(CandidateSet, Inference)> {
        houses_holding(extras.cells).filter(|_| is_pair(extras.cells)).find_map(|house| {
            let digit = members(self.digits)
                .find(|&digit| self.marks.places[digit] & HOUSES[house] == extras.cells)?;
            let removed = CandidateSet::of(self.digits & !(1 << digit), extras.cells);
            Some((removed, Inference::ConjugatePair { house, digit }))
        })
    }

    /// The loop's two digits and `size - 2` more, which have `size - 1` places besides the extras' two cells.
    fn hidden_subset(&self, extras: Extras, size: u32) -> Option<(CandidateSet, Inference)> {
        houses_holding(extras.cells).find_map(|house| {
            let rest = HOUSES[house] & !extras.cells;
            let spare = self.marks.options_in(rest) & !self.digits & !extras.digits;
            let subsets =
                std::iter::successors(Some(spare), |&more| Some(more.checked_sub(1)? & spare));
            subsets.filter(|more| more.count_ones() == size - 2).find_map(|more| {
                let digits = self.digits | more;
                let others =
                    members(digits).fold(0, |cells, digit| cells | self.marks.places[digit] & rest);
                let removed = CandidateSet::of(!digits, others)
                    .left_on(self.marks)
                    .filter(|_| others.count_ones() == size - 1)?;
                Some((removed, Inference::Hidden { house, others, digits }))
            })
        })
    }
}
