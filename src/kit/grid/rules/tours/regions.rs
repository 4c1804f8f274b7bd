//! How a loop passes through regions.

use super::VISITS;
use crate::kit::grid::prelude::*;

/// The loop enters each region once, and leaves it once, unless there is no other.
pub(crate) struct EachRegionOnce;

/// The first cell of each region that has a border, and the edges that cross it.
fn gates(board: &Board) -> Vec<(usize, Vec<usize>)> {
    let mut gates = board.region_cells().iter().map(|cells| (cells[0], Vec::new())).collect_vec();
    for (edge, (a, b)) in board.borders() {
        [a, b].into_iter().for_each(|cell| gates[board.regions[cell]].1.push(edge));
    }
    gates.retain(|it| !it.1.is_empty());
    gates
}

impl Rule for EachRegionOnce {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "The loop passes through each region exactly once.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&LINES);
        for (first, edges) in gates(board) {
            parts.count(edges, 1, 2..=2, |language| {
                let place = board.region_at(first, language);
                let sentence = tr!(language, "the loop enters and leaves {place} once", place);
                Wording::new(sentence).at(place).weighing(4)
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, language) = (filled.on(&LINES), filled.language);
        for (first, mut edges) in gates(filled.board) {
            let place = || filled.board.region_at(first, language);
            let sentence = match filled.total(edges.iter().copied()).into_inner() {
                (3.., _) => {
                    edges.retain(|&edge| filled.is_on(edge));
                    tr!(language, "the loop enters {place} more than once", place = place())
                }
                (_, ..2) => {
                    tr!(language, "the loop does not enter and leave {place}", place = place())
                }
                _ => continue,
            };
            return filled.fails(sentence, edges);
        }
        Ok(())
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        super::sketch::random(draft, board)
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        super::sketch::vary(draft, plan, cell);
        true
    }
}

/// The loop visits at least one of the two cells at each border.
pub(crate) struct OneAtEachBorder;

impl Rule for OneAtEachBorder {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Of two neighbouring cells in different regions, it visits at least one.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&VISITS);
        for (_, (a, b)) in board.borders() {
            parts.count([a, b], 1, 1..=2, |language| {
                let [first, second] = [a, b].map(|cell| board.size.name(cell));
                let sentence = tr!(
                    language,
                    "a border parts {first} and {second}, so the loop visits at least one",
                    first,
                    second
                );
                Wording::new(sentence).at(first).weighing(3)
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, mut borders) = (filled.on(&VISITS), filled.board.borders());
        let Some((_, (a, b))) = borders.find(|&(_, (a, b))| filled.is_off(a) && filled.is_off(b))
        else {
            return Ok(());
        };
        let [first, second] = [a, b].map(|cell| filled.board.size.name(cell));
        let sentence = tr!(
            filled.language,
            "the loop misses both {first} and {second}, which a border parts",
            first,
            second
        );
        filled.fails(sentence, [a, b])
    }
}
