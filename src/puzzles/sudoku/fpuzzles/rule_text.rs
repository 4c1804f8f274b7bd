//! The rules in words, for the player of a written link.

use itertools::Itertools;

use super::drawings::is_dutch;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::rules::*;

/// The kinds whose own sentences speak of another drawing than SudokuPad's.
const OWN_SENTENCES: [(&Kind, &str); 7] = [
    (&REGION, "No digit repeats in an outlined or shaded region."),
    (&CLONE, "Shaded areas of one shape hold the same digits in the same places."),
    (
        &ROW_INDEX,
        "A digit in a green cell names the row in which its column holds the number of its own row.",
    ),
    (
        &BOX_INDEX,
        "A digit in a blue cell names the place in which its box holds the number of its own place.",
    ),
    (
        &X_SUM,
        "A circled number outside the grid is the sum of the first X digits from its side, where X is the first digit.",
    ),
    (
        &SKYSCRAPER,
        "A boxed number outside the grid counts the digits that are higher than all before them, looking from its side.",
    ),
    (
        &ANY_OF,
        "The digits in a cage marked DR differ, and its number is the digital root of their sum.",
    ),
];

/// `sudoku` was read from a document, so it has only the rules that one can hold.
pub(super) fn sentences(sudoku: &Sudoku) -> Vec<String> {
    let (geometry, size) = (sudoku.geometry, sudoku.geometry.size());
    let houses = match geometry.has_boxes() {
        true => "Normal Sudoku rules apply.".into(),
        false => format!("Each row and each column holds the digits 1 to {size} once."),
    };
    let is_marked = |set: &u32| *set != geometry.all_digits() && !set.is_power_of_two();
    let marks = sudoku.candidates.iter().any(is_marked);
    let marks = marks.then(|| "A cell with pencil marks holds one of them.".into());
    let rules = KINDS.iter().flat_map(|&kind| sudoku.rules_of(kind)).map(sentence);
    [houses].into_iter().chain(marks).chain(rules).unique().collect()
}

fn sentence(rule: &Rule) -> String {
    let (kind, gap) = (rule.kind, usual_gap(rule.geometry()));
    match rule.number() {
        _ if *kind == WHISPER && is_dutch(rule) => {
            format!("Neighbours on an orange line differ by at least {}.", gap - 1)
        }
        None if *kind == WHISPER => format!("Neighbours on a green line differ by at least {gap}."),
        Some(_) if *kind == WHISPER => {
            "On a green line with a number, that number is the least difference between neighbours."
                .into()
        }
        None if *kind == MODULAR => {
            "Any three digits in a row on a teal line leave different remainders when divided by 3."
                .into()
        }
        number if *kind == LOCKOUT => format!(
            "The digits in two joined diamonds differ by at least {}, and those on the line lie outside their range.",
            number.unwrap_or(USUAL_LOCKOUT)
        ),
        _ => OWN_SENTENCES.iter().find(|own| own.0 == kind).map_or(kind.demand, |own| own.1).into(),
    }
}
