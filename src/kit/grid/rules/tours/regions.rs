//! How a loop passes through regions.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::VISITS;
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::SingleLoop;
use crate::kit::grid::rules::lines::round_trip;

/// Each edge between two regions, with its cells.
pub(super) fn borders(board: &Board) -> Vec<(usize, (usize, usize))> {
    let edges = board.size.edges().enumerate();
    edges.filter(|&(_, (a, b))| board.regions[a] != board.regions[b]).collect()
}

/// The loop enters each region once, and leaves it once, unless there is no other.
pub(crate) struct EachRegionOnce;

/// The first cell of each region that has a border, and the edges that cross it.
fn gates(board: &Board) -> Vec<(usize, Vec<usize>)> {
    let mut gates = board.region_cells().iter().map(|cells| (cells[0], Vec::new())).collect_vec();
    for (edge, (a, b)) in borders(board) {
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

    /// A loop is cut into an even number of stretches, which suits the rules that alternate too.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let mut solution = Loop::random(board.size, draft.random).edges();
        let (tour, mut labels) = (tour(board.size, &solution), vec![0; board.size.area()]);
        let (mut label, mut left) = (0, 0);
        for &cell in &tour {
            if left == 0 {
                (label, left) = (label + 1, *[1, 2, 3, 3, 4, 4, 5, 6, 7].choose(draft.random)?);
            }
            (labels[cell], left) = (label, left - 1);
        }
        labels.iter_mut().filter(|it| **it == label && label % 2 == 1).for_each(|it| *it = 1);
        solution.resize(board.variables(), 0);
        lay_regions(draft, board, &mut solution, &labels);
        Some(solution)
    }

    /// The loop bends, or a cell goes to a neighbour's region. Regions must stay of a usual size.
    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        let (old, size, mut labels) = (plan.clone(), draft.size(), plan.0.regions.clone());
        if draft.random.random() {
            SingleLoop::USUAL.vary(draft, plan, cell);
            let visits = &plan.1[plan.0.layer(&VISITS).1];
            for pair in tour(size, &plan.1).windows(2).filter(|pair| visits[pair[1]] == 0) {
                labels[pair[1]] = labels[pair[0]];
            }
        } else {
            labels[cell] = labels[size.neighbours(cell).choose(draft.random).unwrap_or(cell)];
        }
        lay_regions(draft, &mut plan.0, &mut plan.1, &labels);
        let oddity = |board: &Board| {
            let excess = |cells: &Vec<usize>| cells.len().saturating_sub(10) + 1 / cells.len();
            board.region_cells().iter().map(excess).sum::<usize>()
        };
        if oddity(&plan.0) > oddity(&old.0).max(size.area() / 25) {
            *plan = old;
        }
        true
    }
}

/// The cells of a loop, in order.
fn tour(size: Size, lines: &[u32]) -> Vec<usize> {
    round_trip(size, lines).iter().map(|step| step.0).collect()
}

/// Makes a region of each stretch of the loop that has one label, and notes the visits. Each gap that the loop leaves
/// goes whole to a region beside it, which has one of its labels if that can be.
fn lay_regions(draft: &mut Draft, board: &mut Board, solution: &mut [u32], labels: &[usize]) {
    let (size, mut tour) = (board.size, tour(board.size, solution));
    let first_cut = tour.iter().position(|&cell| labels[cell] != labels[tour[0]]);
    tour.rotate_left(first_cut.unwrap_or(0));
    let (visits, mut regions) = (&mut solution[board.layer(&VISITS).1], vec![0; size.area()]);
    visits.fill(0);
    for stretch in tour.chunk_by(|&a, &b| labels[a] == labels[b]) {
        stretch.iter().for_each(|&cell| (regions[cell], visits[cell]) = (stretch[0], 1));
    }
    let gaps = grouped_cells(&size.components(|a, _, b| visits[a] + visits[b] == 0));
    for gap in gaps.into_iter().filter(|gap| visits[gap[0]] == 0) {
        let mut beside = draft.shuffled(size.with_neighbours(&gap));
        beside.retain(|&cell| visits[cell] == 1);
        let label = labels[gap[draft.random.random_range(0..gap.len())]];
        let taker = regions[*beside.iter().find(|&&it| labels[it] == label).unwrap_or(&beside[0])];
        gap.into_iter().for_each(|cell| regions[cell] = taker);
    }
    board.set_regions(regions);
}

/// The loop visits at least one of the two cells at each border.
pub(crate) struct OneAtEachBorder;

impl Rule for OneAtEachBorder {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Of two neighbouring cells in different regions, it visits at least one.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&VISITS);
        for (_, (a, b)) in borders(board) {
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
        let (filled, mut borders) = (filled.on(&VISITS), borders(filled.board).into_iter());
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
