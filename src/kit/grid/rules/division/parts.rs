//! The parts of a division that hints reason with.

use std::rc::Rc;

use super::RegionSizes;
use crate::kit::deduction::Domain;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Patch;
use crate::kit::grid::rules::frozen::division::{Region, given, require_division};
use crate::kit::grid::rules::frozen::reach;

/// Up to this size, hints reason about the room for each number.
const EXPLAINED_SIZE: i64 = 9;
/// Trying each size in an empty cell is what a player turns to once no number can grow.
const EMPTY_CELL_WEIGHT: u32 = 14;

pub(super) fn add(parts: &mut Parts) {
    let (board, greatest) = (parts.on(&RegionSizes::LAYER), i64::from(parts.greatest));
    for root in board.size.cells() {
        let own = given(board, root);
        let near = match own {
            Some(size) => board.size.with_neighbours(&Region::round(board, root, size).reach),
            None => board.size.within(root, greatest.min(EXPLAINED_SIZE + 1) as usize),
        };
        let patch = Rc::new(Patch::new(board.size, &near));
        add_region(parts, root, (&near, patch.clone()), false);
        if own.is_none() {
            add_region(parts, root, (&near, patch), true);
        }
    }
    if greatest > EXPLAINED_SIZE {
        let state = |model: &mut Model, numbers: &[Int]| {
            require_division(board, model, numbers)
                .expect("a puzzle that was solved is within the limit")
        };
        parts.state(board.size.cells(), state, |language| {
            Wording::new(tr!(language, "each number is the size of its region"))
        });
    }
}

/// The regions that a cell may lie in, each with whether its size is exact or only a least one.
fn regions_round(board: &Board, root: usize, greatest: i64) -> Vec<(Region, bool)> {
    let own = given(board, root);
    let sizes = own.map_or(1..=greatest.min(EXPLAINED_SIZE), |size| size..=size);
    let mut regions = sizes.map(|size| (Region::round(board, root, size), true)).collect_vec();
    if own.is_none() && greatest > EXPLAINED_SIZE {
        let is_open = |cell| given(board, cell).is_none_or(|it| it > EXPLAINED_SIZE);
        let reach = reach(board.size, root, EXPLAINED_SIZE as usize + 1, is_open);
        regions.push((Region { root, size: EXPLAINED_SIZE + 1, reach }, false));
    }
    regions
}

/// The filter of those regions. A given's part speaks only of its `own` size.
fn narrow_sizes(patch: &Patch, scope: &mut [Domain], root: usize, own: Option<i64>) -> bool {
    let sizes = own.map_or(1..=EXPLAINED_SIZE, |size| size..=size);
    let (larger, least) = (Domain::MAX << EXPLAINED_SIZE << 1, EXPLAINED_SIZE as usize + 1);
    let is_large = |cell: usize| scope[cell] & larger != 0;
    if own.is_none() && is_large(root) && patch.room(root, least, is_large) < least {
        scope[root] &= !larger;
    }
    for size in sizes.clone() {
        let is_open = scope[root] >> size & 1 == 1 && scope[root] != 1 << size;
        if is_open && !patch.can_hold(scope, root, 1 << size, size as usize) {
            scope[root] &= !(1 << size);
        }
    }
    match scope[root] {
        value if value.is_power_of_two() && sizes.contains(&value.ilog2().into()) => {
            patch.narrow_region(scope, (root, value, value.ilog2() as usize), |_| true)
        }
        values => values != 0,
    }
}

/// Adds the part for a cell's region. Unless it `is_for_empty`, it waits for a number in the cell or all round it.
fn add_region<'a>(
    parts: &mut Parts<'_, 'a>,
    root: usize,
    (near, patch): (&[usize], Rc<Patch>),
    is_for_empty: bool,
) {
    let (board, greatest, cells) = (parts.board, i64::from(parts.greatest), near.to_vec());
    let (own, centre) = (given(board, root), near.partition_point(|&it| it < root));
    let state = move |model: &mut Model, numbers: &[Int]| {
        for (region, is_exact) in &regions_round(board, root, greatest) {
            let fits = |&number: &Int| match is_exact {
                true => number.is(region.size),
                false => model.condition(number.at_least(region.size)),
            };
            let fitting = numbers.iter().map(fits).collect_vec();
            let fits = |cell| fitting[cells.partition_point(|&it| it < cell)];
            region.require(board.size, model, fits(root), *is_exact, &fits);
        }
    };
    parts.state(near.iter().copied(), state, |language| {
        let place = own.map_or(board.size.name(root), |it| board.clue_at(it, root, language));
        let sentence = match own.map(|size| language.counted(size, "cell")) {
            Some(cells) => tr!(language, "the region of {place} has exactly {cells}", place, cells),
            None if is_for_empty => {
                tr!(language, "a number in {place} needs room for a region of just its size", place)
            }
            None => {
                tr!(language, "the region of {place} has as many cells as its number says", place)
            }
        };
        let weight = if is_for_empty { EMPTY_CELL_WEIGHT } else { 4 };
        Wording::new(sentence).at(place).weighing(weight).about_shapes()
    });
    parts.filter_last(move |scope| {
        let is_filled = |cell: usize| scope[cell].count_ones() < 2;
        let (value, is_enclosed) = (scope[centre], patch.neighbours(centre).all(is_filled));
        match (is_filled(centre), is_enclosed) {
            // The parts of the cells at its rim make a region grow.
            (true, true) if own.is_none() && (2..2 << EXPLAINED_SIZE).contains(&value) => {
                patch.can_hold(scope, centre, value, value.ilog2() as usize)
            }
            (false, false) if !is_for_empty => true,
            _ => narrow_sizes(&patch, scope, centre, own),
        }
    });
}
