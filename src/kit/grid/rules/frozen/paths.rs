//! Paths that join equal clues.

use std::collections::HashMap;

use crate::kit::grid::prelude::*;
use crate::solver::model::none_or_two;

/// For each cell, the number of its path's clue, and how many clues there are. That count stands for no path.
pub(crate) fn labels(board: &Board, model: &mut Model, may_be_empty: bool) -> (Vec<Int>, i64) {
    let told = board.marked_cells().map(|it| it.1).filter(|mark| **mark != Mark::Unknown);
    let numbers: HashMap<&Mark, i64> = told.unique().zip(0..).collect();
    let count = numbers.len().max(1) as i64;
    let label = |cell| match board.mark(cell).and_then(|mark| numbers.get(mark)) {
        Some(&own) => model.variable(own..=own),
        None => model.variable_among(0..count + i64::from(may_be_empty)),
    };
    (board.size.cells().map(label).collect(), count)
}

pub(crate) fn require_passed_on(
    size: Size,
    model: &mut Model,
    edges: &[Int],
    labels: &[Int],
    count: i64,
) {
    for (((a, b), edge), label) in size.edges().zip(edges).cartesian_product(0..count) {
        for [from, to] in [[a, b], [b, a]] {
            model.require(Constraint::any([
                edge.is(0),
                !labels[from].is(label),
                labels[to].is(label),
            ]));
        }
    }
}

pub(crate) fn require_equal_ends(board: &Board, model: &mut Model, edges: &[Int]) {
    let (labels, count) = labels(board, model, false);
    require_passed_on(board.size, model, edges, &labels, count);
}

/// One of the `edges` at an end is drawn, and elsewhere none or two.
pub(crate) fn require_degree(model: &mut Model, edges: &[Int], is_end: bool) {
    let edges = edges.iter().map(|edge| edge.is(1)).collect_vec();
    model.require(if is_end { Sum::of(edges).equals(1) } else { none_or_two(&edges) });
}

/// With every clue tied to one further point, all the lines are connected.
pub(crate) fn require_no_loop(board: &Board, model: &mut Model, edges: &[Int]) {
    let (size, always) = (board.size, model.variable(1..=1).is(1));
    let ties = board.marked_cells().map(|(cell, _)| (cell, size.area(), always));
    let lines = size.edges().zip(edges).map(|((a, b), edge)| (a, b, edge.is(1)));
    model.require(Constraint::connected_edges(ties.chain(lines).chain([(
        size.area(),
        size.area() + 1,
        always,
    )])));
}
