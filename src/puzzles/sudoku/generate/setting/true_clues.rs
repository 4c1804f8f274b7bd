//! The clues that are true of a solution. A kind needs no code of its own here: its scope and its look say where
//! a clue can go, and its `allows` says whether it holds there, and with which number.

use std::collections::HashMap;

use itertools::Itertools;
use rand::RngExt;

use super::shapes::{Form, Room, untidiness};
use crate::kit::family::Random;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::rules::*;
use crate::solver::search::Solution;

/// What these mean depends on the other clues, or any cells would do for them.
const NEVER_DRAWN: [&Kind; 7] =
    [&MINIMUM, &MAXIMUM, &RANK, &SHARED_RANK, &SUM_LINE, &SUM_LOOP, &RELLIK_CAGE];
/// The bits that a line or a cage must tell for each cell that it takes up.
const BITS_PER_CELL: f32 = 0.4;

/// A clue that could be added.
pub(super) struct Offer {
    pub(super) clue: Rule,
    /// How many of the known solutions it is true of.
    pub(super) kept: usize,
    /// About how many bits it tells, less what it costs in room and in looks.
    pub(super) merit: f32,
}

pub(in crate::puzzles::sudoku::generate) fn can_draw(kind: &Kind) -> bool {
    Form::of(kind).is_some() && kind.pattern.is_none() && !NEVER_DRAWN.contains(&kind)
}

pub(super) fn holds(clue: &Rule, grid: &[u32]) -> bool {
    clue.groups.iter().all(|group| clue.allows(group, grid))
}

/// Clues of a kind for which the puzzle has room, and that are true of one of the `solutions`.
pub(super) fn offers(
    kind: &'static Kind,
    puzzle: &Sudoku,
    solutions: &[Solution],
    random: &mut Random,
) -> Vec<Offer> {
    let is_new = |cells: &Vec<usize>| {
        !puzzle.rules_of(kind).any(|old| old.cells.iter().sorted().eq(cells.iter().sorted()))
    };
    let mut places = Room::of(puzzle).places(kind, random);
    places.retain(|cells| kind.scope != Scope::Diagonal || is_new(cells));
    let (mut found, mut hits) = (Vec::new(), HashMap::new());
    for cells in &places {
        for (clue, kept) in true_at(kind, cells, puzzle, solutions) {
            *hits.entry((cells.len(), clue.numbers.clone())).or_insert(0) += kept;
            found.push((clue, kept));
        }
    }
    // The rarer it is that such a clue is true, the more it tells.
    let tried = places.iter().counts_by(Vec::len);
    let offer = |(clue, kept): (Rule, usize)| {
        let length = clue.cells.len();
        let rarity = tried[&length] * solutions.len() / hits[&(length, clue.numbers.clone())];
        let cost = BITS_PER_CELL * length as f32 + untidiness(&clue);
        Offer { merit: bits(rarity as f32) - cost + random.random::<f32>(), clue, kept }
    };
    found.into_iter().map(offer).collect()
}

/// About the binary logarithm, by arithmetic that gives the same on every platform.
pub(super) fn bits(ratio: f32) -> f32 {
    ratio.to_bits() as f32 / (1 << 23) as f32 - 127.0
}

/// The clues on `cells`, each with the number of solutions that it is true of.
fn true_at(
    kind: &'static Kind,
    cells: &[usize],
    puzzle: &Sudoku,
    solutions: &[Solution],
) -> Vec<(Rule, usize)> {
    let (geometry, has_number) = (puzzle.geometry, *kind == CAGE || !kind.numbers.contains(&0));
    let Ok(mut clue) = Rule::on(kind, has_number.then_some(1), cells.to_vec(), &puzzle.board())
    else {
        return Vec::new();
    };
    if *kind == REGION_SUM {
        let mut rules = puzzle.rules_of(&REGION).cloned().chain([clue.clone()]).collect_vec();
        clue = Rule::settle(&mut rules).ok().and(rules.pop()).unwrap_or(clue);
    }
    let mut numbers_for = |grid: &Solution| {
        let values = cells.iter().map(|&cell| geometry.value(grid[cell]));
        if *kind == QUAD {
            return Some(values.sorted().collect());
        } else if !has_number {
            return holds(&clue, grid).then(Vec::new);
        }
        // Most numbers are the sum of their cells, and none is more.
        let sum = values.sum();
        let mut numbers = [sum].into_iter().chain((0..sum).filter(|_| *kind != CAGE));
        let is_true = |&number: &i64| {
            clue.numbers[0] = number;
            holds(&clue, grid)
        };
        numbers.find(is_true).map(|number| vec![number])
    };
    let numbers: Vec<Vec<i64>> = solutions.iter().filter_map(&mut numbers_for).collect();
    let stated = |own: &Vec<i64>| {
        let kept = numbers.iter().filter(|other| *other == own).count();
        (Rule { numbers: own.clone(), ..clue.clone() }, kept)
    };
    numbers.iter().unique().map(stated).collect()
}

/// A rule such as `strict-kropki`, with every mark of its own that is true of `grid`.
pub(super) fn strict_rules(strict: Rule, puzzle: &Sudoku, grid: &[u32]) -> Vec<Rule> {
    let board = puzzle.board();
    let mark = |pair: &Vec<usize>| {
        let is_there = |old: &Rule| old.cells.iter().sorted().eq(pair);
        let marks = KINDS.iter().filter(|kind| strict.is_negative_of(kind));
        let mut marks = marks.filter_map(|kind| Rule::on(kind, None, pair.clone(), &board).ok());
        let is_marked =
            puzzle.rules.iter().any(|it| strict.is_negative_of(it.kind) && is_there(it));
        let is_own = |mark: &Rule| *strict.kind != STRICT_BLACK_DOTS || *mark.kind == BLACK_DOT;
        marks.find(|mark| {
            !is_marked && !strict.allows(pair, grid) && is_own(mark) && holds(mark, grid)
        })
    };
    let marks = strict.groups.iter().filter_map(mark).collect_vec();
    marks.into_iter().chain([strict]).collect()
}
