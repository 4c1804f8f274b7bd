//! Random beams for a new puzzle. Let each used cell lead to a neighbour: if they are all connected and never lead
//! back at once, that is an answer, with a circle wherever lines start or merge.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::circles::{Circles, turns};
use crate::kit::grid::prelude::*;

/// For each cell, the direction in which a beam leaves it.
type Flow = Vec<Option<Direction>>;

/// Changes add circles up to this share of the cells.
const PERCENT_OF_CIRCLES: usize = 28;

/// A new beam turns no more often than this. Longer ones have many rivals, and are hard to follow.
fn most_turns(draft: &Draft) -> usize {
    if draft.is_easy() { 3 } else { 4 }
}

/// A search in depth, which likes to go straight, leads every cell back to its start.
pub(super) fn random(draft: &mut Draft, board: &mut Board) -> Solution {
    let (size, mut flow) = (board.size, vec![None; board.size.area()]);
    let first = draft.random.random_range(size.cells());
    let mut trail = vec![first];
    while let Some(&cell) = trail.last() {
        let is_free = |next: usize| next != first && flow[next].is_none();
        let straight = flow[cell].map(Direction::opposite);
        let mut ways = [Direction::ALL.into(), straight.as_slice().repeat(4)].concat();
        ways.retain(|&way| size.step(cell, way).is_some_and(is_free));
        match ways.choose(draft.random).and_then(|&way| Some((way, size.step(cell, way)?))) {
            Some((way, next)) => {
                flow[next] = Some(way.opposite());
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    redirect(draft, &mut flow, first);
    let mut stops = vec![false; size.area()];
    loop {
        let (lines, circles) = (draw(board, &flow, &stops), Circles::of(board));
        let mut is_done = true;
        for start in size.cells().filter_map(|cell| Some((cell, circles.dot(cell)?))) {
            let steps = circles.follow(start, &|edge| lines[edge] == 1);
            if turns(&steps) as usize > most_turns(draft) {
                (stops[steps[steps.len() / 2 - 1].0], is_done) = (true, false);
            }
        }
        if is_done {
            return lines;
        }
    }
}

/// Leads a cell to any used neighbour that does not lead to it.
fn redirect(draft: &mut Draft, flow: &mut Flow, cell: usize) {
    let size = draft.size();
    let takes = |way: &Direction| {
        size.step(cell, *way).and_then(|next| flow[next]).is_some_and(|on| on != way.opposite())
    };
    let way = draft.shuffled(Direction::ALL).into_iter().find(takes);
    flow[cell] = way.or(flow[cell]);
}

/// Puts circles where a flow needs them and at the `stops`, and gives its lines.
fn draw(board: &mut Board, flow: &Flow, stops: &[bool]) -> Solution {
    let size = board.size;
    let (mut lines, mut entries) = (vec![0; size.edge_count()], vec![0; size.area()]);
    let used = || size.cells().filter_map(|cell| Some((cell, flow[cell]?)));
    for (edge, next) in used().filter_map(|(at, way)| size.edge(at, way).zip(size.step(at, way))) {
        lines[edge] = 1;
        entries[next] += 1;
    }
    board.clues.clear();
    for (cell, way) in used().filter(|it| entries[it.0] != 1 || stops[it.0]) {
        board.put(Place::Cell(cell), Mark::Pointer(way));
    }
    lines
}

/// A cell leads elsewhere, gains or loses a circle, or is left out. Circles and unused cells must stay few.
pub(super) fn vary(draft: &mut Draft, plan: &mut Plan, cell: usize) {
    let (size, circles, mut board) = (draft.size(), Circles::of(&plan.0), plan.0.clone());
    let (mut flow, mut stops) = (vec![None; size.area()], vec![false; size.area()]);
    for start in size.cells().filter_map(|cell| Some((cell, circles.dot(cell)?))) {
        let mut from = start.0;
        stops[from] = true;
        for (next, way) in circles.follow(start, &|edge| plan.1[edge] == 1) {
            flow[std::mem::replace(&mut from, next)] = Some(way);
        }
    }
    match draft.random.random_range(0..6) {
        0 => stops[cell] ^= true,
        1 => flow[cell] = None,
        _ => {
            size.with_neighbours(&[cell])
                .into_iter()
                .for_each(|near| stops[near] &= draft.random.random::<bool>());
            redirect(draft, &mut flow, cell);
        }
    }
    let lines = draw(&mut board, &flow, &stops);
    let unused = flow.iter().filter(|way| way.is_none()).count();
    if board.clues.len() <= plan.0.clues.len().max(size.area() * PERCENT_OF_CIRCLES / 100)
        && unused <= size.area() / 8
    {
        *plan = (board, lines);
    }
}
