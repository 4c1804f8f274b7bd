//! Wings: whatever a pivot cell takes, it or one of two cells that it sees takes a certain digit.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{PEERS, PencilMarks, first, members, seeing_all};
use super::step::{Effect, Step};
use super::wording::Wording;
use crate::base::language::tr;

pub(super) fn xy(marks: &PencilMarks) -> Option<Step> {
    find(marks, 2, "XY-wing", 42)
}

pub(super) fn xyz(marks: &PencilMarks) -> Option<Step> {
    find(marks, 3, "XYZ-wing", 44)
}

fn find(
    marks: &PencilMarks,
    pivot_options: usize,
    technique: &'static str,
    tenths: u8,
) -> Option<Step> {
    let pairs = marks.cells_with(2);
    let wing = |pivot: usize, left: usize, right: usize| {
        let [own, of_left, of_right] = [pivot, left, right].map(|cell| marks.options[cell]);
        let shared = of_left & of_right;
        if !shared.is_power_of_two() || own & !shared != of_left ^ of_right {
            return None;
        }
        let cells = 1 << pivot | 1 << left | 1 << right;
        let holders = cells & marks.places[first(shared)];
        let effect = Effect::Remove(CandidateSet::of(shared, seeing_all(holders)).left_on(marks)?);
        let reason = Box::new(move |words: Wording| {
            let digit = words.digit(first(shared));
            let case = |cell, options: u16| {
                let other = words.digit(first(options ^ shared));
                tr!(
                    words.1,
                    "If it is {other}, {cell} is {digit}.",
                    other,
                    digit,
                    cell = words.cell(cell)
                )
            };
            tr!(
                words.1,
                "{cell} is {digits}. {case} {case2} No cell that sees {cells} can then be {digit}.",
                digit,
                cell = words.cell(pivot),
                digits = words.digits(own, "or"),
                case = case(left, of_left),
                case2 = case(right, of_right),
                cells = words.cells(holders, "and")
            )
        });
        Some(Step { technique, tenths, effect, cells, reason })
    };
    members(marks.cells_with(pivot_options)).find_map(|pivot| {
        let wings = pairs & PEERS[pivot];
        members(wings)
            .find_map(|left| members(wings & !1 << left).find_map(|right| wing(pivot, left, right)))
    })
}
