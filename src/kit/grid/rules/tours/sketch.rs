//! Random loops, with regions that they pass once.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::VISITS;
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::SingleLoop;
use crate::kit::grid::rules::lines::round_trip;

/// A loop is cut into an even number of stretches, which suits the rules that alternate too.
pub(super) fn random(draft: &mut Draft, board: &mut Board) -> Option<Solution> {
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
pub(super) fn vary(draft: &mut Draft, plan: &mut Plan, cell: usize) {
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
