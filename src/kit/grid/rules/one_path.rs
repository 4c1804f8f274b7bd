//! One path through every cell, and the barriers that it cannot cross.

use super::covering::{Degrees, check_degrees, colour, degree_parts};
use super::order::ascending;
use crate::base::union_find::UnionFind;
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::clues::BARRIER;
use crate::kit::grid::prelude::*;

/// The lines form one path through every cell. It starts at the least number and ends at the greatest, and an
/// untold number may be either.
pub(crate) struct OnePath;

fn degrees(board: &Board) -> Degrees {
    let (mut degrees, told) = (vec![2..=2; board.size.area()], ascending(board));
    let most = if board.marked_cells().count() > told.len() { 2 } else { 1 };
    for (cell, mark) in board.marked_cells() {
        if mark.number().is_none() || [told.first(), told.last()].contains(&Some(&cell)) {
            degrees[cell] = 1..=if mark.number() == Some(1) { 1 } else { most };
        }
    }
    degrees
}

/// With its ends tied to one further point, the path is a loop.
fn require_path(board: &Board, model: &mut Model, edges: &[Int]) {
    let (size, mut ties) = (board.size, Vec::new());
    for (cell, degree) in degrees(board).into_iter().enumerate() {
        if degree.contains(&1) {
            ties.push((cell, size.area(), model.variable(0..=1).is(1)));
        }
        let own = size.edges_at(cell).map(|edge| edges[edge].is(1));
        model.require(super::frozen::count(own.collect(), degree));
    }
    model.require(Constraint::any(ties.iter().map(|tie| tie.2)));
    let lines = size.edges().zip(edges).map(|((a, b), edge)| (a, b, edge.is(1)));
    model.require(Constraint::single_loop(lines.chain(ties).collect_vec()));
}

/// Rules out each edge whose ends the lines join already.
fn keep_open(ends: &[(usize, usize)], area: usize, lines: &mut [Domain]) -> bool {
    let mut pieces = UnionFind::new(area);
    for state in [only(1), only(0) | only(1)] {
        for (&(a, b), line) in ends.iter().zip(&mut *lines).filter(|it| *it.1 == state) {
            if pieces.root(a) == pieces.root(b) {
                *line &= only(0);
            } else if state == only(1) {
                pieces.join(a, b);
            }
        }
    }
    !lines.contains(&0)
}

impl Rule for OnePath {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Draw one path from the 1 to the greatest number, which passes through every cell once."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        degree_parts(parts, degrees(board));
        let state = |model: &mut Model, edges: &[Int]| require_path(board, model, edges);
        parts.state(0..size.edge_count(), state, |language| {
            Wording::new(tr!(language, "no line closes into a loop")).weighing(4).about_shapes()
        });
        let ends = size.edges().collect_vec();
        parts.filter_last(move |lines| keep_open(&ends, size.area(), lines));
        parts.join_lines();
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_path(board, model, &answer[board.layer(&LINES).1]);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size) = (filled.on(&LINES), filled.board.size);
        check_degrees(filled, degrees(filled.board))?;
        let mut pieces = UnionFind::new(size.area());
        let lines = || size.edges().enumerate().filter(|it| filled.is_on(it.0));
        for (_, (a, b)) in lines() {
            if !pieces.join(a, b) {
                let (own, cell) = (pieces.root(a), size.name(a));
                return filled.fails(
                    tr!(filled.language, "the line through {cell} is a closed loop", cell),
                    lines().filter(|it| pieces.root(it.1.0) == own).map(|it| it.0),
                );
            }
        }
        filled.can_join(&size.cells().collect_vec())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let size = board.size;
        let ends = degrees(board).into_iter().positions(|it| it.contains(&1)).collect_vec();
        match ends[..] {
            [] | [_] => Some("a path needs a number at each of its two ends".into()),
            [a, b] if colour(size, a) + colour(size, b) != 2 * (size.area() % 2) as i32 => {
                let [a, b] = [a, b].map(|cell| size.name(cell));
                Some(format!(
                    "on a chessboard a path changes colour at each step, so none from {a} to {b} visits every square"
                ))
            }
            _ => None,
        }
    }
}

/// No line crosses an edge that has a clue.
pub(crate) struct Barriers;

fn barred(board: &Board) -> impl Iterator<Item = usize> {
    board.clues.keys().filter_map(|&it| if let Place::Edge(edge) = it { Some(edge) } else { None })
}

impl Rule for Barriers {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "It never crosses a wall.")
    }

    fn parts(&self, parts: &mut Parts) {
        barred(parts.on(&LINES)).for_each(|edge| parts.fix(edge, 0, Place::Edge(edge)));
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size) = (filled.on(&LINES), filled.board.size);
        let Some(edge) = barred(filled.board).find(|&it| filled.is_on(it)) else { return Ok(()) };
        let place = Spot::Edge(edge).name(size);
        let sentence = tr!(filled.language, "the line crosses the wall at {place}", place);
        filled.fails_clue(Place::Edge(edge), sentence, [])
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let lines = solution.on(&LINES);
        let unused = (0..solution.board.size.edge_count()).filter(|&edge| lines.is_off(edge));
        unused.map(|edge| (Place::Edge(edge), BARRIER)).collect()
    }
}
