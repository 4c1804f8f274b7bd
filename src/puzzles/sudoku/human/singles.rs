//! Singles: a digit with one place in a house, or a cell with one candidate.

use std::ops::Range;

use super::pencil_marks::{BOXES, Candidate, HOUSES, LINES, PencilMarks, every_house, first};
use super::step::{Effect, Step};
use crate::base::language::tr;

pub(super) fn last_cell(marks: &PencilMarks) -> Option<Step> {
    let house = every_house().find(|&house| (marks.open & HOUSES[house]).is_power_of_two())?;
    let cell = first(marks.open & HOUSES[house]);
    let digit = first(marks.options[cell]);
    Some(Step {
        technique: "last cell",
        tenths: 10,
        effect: Effect::Place(Candidate::new(cell, digit)),
        cells: 1 << cell,
        reason: Box::new(move |words| {
            tr!(
                words.1,
                "The one digit that {house} lacks is {digit}.",
                house = words.house(house),
                digit = words.digit(digit)
            )
        }),
    })
}

pub(super) fn hidden_in_box(marks: &PencilMarks) -> Option<Step> {
    hidden(marks, BOXES, 12)
}

pub(super) fn hidden_in_line(marks: &PencilMarks) -> Option<Step> {
    hidden(marks, LINES, 15)
}

fn hidden(marks: &PencilMarks, houses: Range<usize>, tenths: u8) -> Option<Step> {
    let (house, candidate) = only_place(marks, houses)?;
    Some(Step {
        technique: "hidden single",
        tenths,
        effect: Effect::Place(candidate),
        cells: 1 << candidate.cell(),
        reason: Box::new(move |words| {
            let (house, digit) = (words.house(house), words.digit(candidate.digit()));
            tr!(words.1, "In {house}, only one cell can take {digit}.", house, digit)
        }),
    })
}

/// One of `houses` in which a digit has one place.
pub(super) fn only_place(marks: &PencilMarks, houses: Range<usize>) -> Option<(usize, Candidate)> {
    (0..9).filter(|&digit| marks.places[digit] != 0).find_map(|digit| {
        let places = |house: usize| marks.places[digit] & HOUSES[house];
        let house = houses.clone().find(|&house| places(house).is_power_of_two())?;
        Some((house, Candidate::new(first(places(house)), digit)))
    })
}

pub(super) fn naked(marks: &PencilMarks) -> Option<Step> {
    let cell = marks.options.iter().position(|options| options.is_power_of_two())?;
    let digit = first(marks.options[cell]);
    Some(Step {
        technique: "naked single",
        tenths: 23,
        effect: Effect::Place(Candidate::new(cell, digit)),
        cells: 1 << cell,
        reason: Box::new(move |words| {
            tr!(
                words.1,
                "Every digit but {digit} is ruled out of {cell}.",
                digit = words.digit(digit),
                cell = words.cell(cell)
            )
        }),
    })
}
