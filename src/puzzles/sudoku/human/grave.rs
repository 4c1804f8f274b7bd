//! The bivalue universal grave (BUG): two candidates in every cell, and each twice in every house.
//! Such a grid has no solution or two.

use itertools::iproduct;

use super::board::{Board, Candidate, HOUSES, first, houses_holding, is_pair, members};
use super::escapes::{Escapes, Use};
use super::marks::Marks;
use super::step::{Effect, Step};
use super::words::Words;

const LARGEST_SUBSET: u32 = 5;

pub(super) fn find(board: &Board) -> Option<Step> {
    let extras = extras(board)?;
    let digits = (0..9).filter(|&digit| extras.0[digit] != 0).map(|digit| 1 << digit).sum();
    let escapes = Escapes { cells: extras.cells(), digits };
    let subset = |size| Some((56 + size as u8, escapes.in_naked_subset(board, size)?));
    let (tenths, (removed, usage)) = (escapes.in_one_cell(board).map(|found| (56, found)))
        .or_else(|| Some((57, escapes.of_one_digit(board).or_else(|| needed(board, extras))?)))
        .or_else(|| (2..=LARGEST_SUBSET).find_map(subset))?;
    let reason = Box::new(move |words: Words| {
        let names = extras
            .iter()
            .map(|extra| format!("{} in {}", words.digit(extra.digit()), words.cell(extra.cell())));
        format!(
            "Without {}, every open cell would have two candidates, each twice in every row, column and box, and any solution would have a twin. {}",
            crate::text::joined(names, "and"),
            usage.describe(escapes, words)
        )
    });
    Some(Step {
        technique: "BUG",
        tenths,
        effect: Effect::Remove(removed),
        cells: escapes.cells | usage.cells(),
        reason,
    })
}

/// The candidates without which the board would be a grave.
fn extras(board: &Board) -> Option<Marks> {
    let crowded = board.open & !board.cells_with(2);
    let is_even = |places: u128| places == 0 || is_pair(places);
    let (mut extras, mut grave) = (Marks::default(), board.clone());
    for (digit, house) in iproduct!(0..9, HOUSES) {
        let places = board.places[digit] & house;
        if is_even(places) {
            continue;
        } else if places & crowded == 0 {
            return None;
        } else if (places & crowded).is_power_of_two() {
            let extra = Candidate::new(first(places & crowded), digit);
            extras.insert(extra);
            grave.remove(extra);
        }
    }
    let is_grave = grave.cells_with(2) == grave.open
        && iproduct!(grave.places, HOUSES).all(|(places, house)| is_even(places & house));
    (is_grave && extras.cells() != 0).then_some(extras)
}

/// Two cells with extras, which are a digit's only places in a house.
fn needed(board: &Board, extras: Marks) -> Option<(Marks, Use)> {
    let cells = Some(extras.cells()).filter(|&cells| is_pair(cells))?;
    houses_holding(cells).find_map(|house| {
        members(board.options_in(cells)).find_map(|digit| {
            let is_needed = extras.0[digit] == 0 && board.places[digit] & HOUSES[house] == cells;
            let removed =
                (Marks::of(!(1 << digit), cells) & !extras).left_on(board).filter(|_| is_needed)?;
            Some((removed, Use::Needed { house, digit }))
        })
    })
}
