//! Subsets: within a house, N cells that take only N digits, or N digits that fit only N cells.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{
    Candidate, Cells, Digits, HOUSES, PencilMarks, every_house, first, members,
};
use super::step::{Effect, Pattern, Step};
use super::subset_search::{self, cells_at, options_by_position, transposed};
use super::wording::Wording;
use crate::base::language::tr;

/// By size, from 2.
const NAKED: [(&str, u8); 3] = [("naked pair", 30), ("naked triple", 36), ("naked quad", 50)];
const HIDDEN: [(&str, u8); 3] = [("hidden pair", 34), ("hidden triple", 40), ("hidden quad", 54)];
const DIRECT: [(&str, u8); 2] = [("direct hidden pair", 20), ("direct hidden triple", 25)];

pub(super) fn naked(marks: &PencilMarks, size: u32) -> Option<Pattern> {
    let (technique, tenths) = NAKED[size as usize - 2];
    every_house().find_map(|house| {
        subset_search::find(&options_by_position(marks, house), size, |positions, digits| {
            let cells = cells_at(house, positions);
            let effect =
                Effect::Remove(CandidateSet::of(digits, HOUSES[house] & !cells).left_on(marks)?);
            let reason = Box::new(move |words: Wording| {
                tr!(
                    words.1,
                    "{cells} can only take {digits}, so they use those digits up in {house}.",
                    cells = words.cells(cells, "and"),
                    digits = words.digits(digits, "and"),
                    house = words.house(house)
                )
            });
            let step = Step { technique, tenths, effect, cells, reason };
            Some(Pattern { step, premise: CandidateSet::of(!digits, cells) })
        })
    })
}

pub(super) fn hidden(marks: &PencilMarks, size: u32) -> Option<Pattern> {
    let (technique, tenths) = HIDDEN[size as usize - 2];
    find_hidden(marks, size, |house, digits, cells| {
        let effect = Effect::Remove(CandidateSet::of(!digits, cells).left_on(marks)?);
        let reason = Box::new(move |words| describe_hidden(words, house, digits, cells));
        let step = Step { technique, tenths, effect, cells, reason };
        Some(Pattern { step, premise: CandidateSet::of(digits, HOUSES[house] & !cells) })
    })
}

/// A hidden subset that leaves another digit one place in its house.
pub(super) fn direct(marks: &PencilMarks, size: u32) -> Option<Step> {
    let (technique, tenths) = DIRECT[size as usize - 2];
    find_hidden(marks, size, |house, digits, cells| {
        let left = |digit: usize| marks.places[digit] & HOUSES[house] & !cells;
        let digit = members(marks.options_in(cells) & !digits)
            .find(|&digit| left(digit).is_power_of_two())?;
        let effect = Effect::Place(Candidate::new(first(left(digit)), digit));
        let reason = Box::new(move |words: Wording| {
            let subset = describe_hidden(words, house, digits, cells);
            tr!(
                words.1,
                "{subset} That leaves one place for {digit}.",
                subset,
                digit = words.digit(digit)
            )
        });
        Some(Step { technique, tenths, effect, cells, reason })
    })
}

fn find_hidden<T>(
    marks: &PencilMarks,
    size: u32,
    accept: impl Fn(usize, Digits, Cells) -> Option<T>,
) -> Option<T> {
    every_house().find_map(|house| {
        let places = transposed(&options_by_position(marks, house));
        subset_search::find(&places, size, |digits, positions| {
            accept(house, digits, cells_at(house, positions))
        })
    })
}

fn describe_hidden(words: Wording, house: usize, digits: Digits, cells: Cells) -> String {
    tr!(
        words.1,
        "In {house}, {digits} fit only in {cells}, so they fill those cells.",
        house = words.house(house),
        digits = words.digits(digits, "and"),
        cells = words.cells(cells, "and")
    )
}
