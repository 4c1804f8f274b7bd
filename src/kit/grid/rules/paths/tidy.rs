//! A second drawing of the paths, which spares a search their detours.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::frozen::paths::{labels, require_degree, require_passed_on};

/// Where paths have room, they can be cut short or bent in countless ways that a search would try one by one.
/// So this adds a second drawing, which has the least length and its bends as low as they go. Every solution can
/// be tidied into such a drawing, and tidying never fills a cell. So where the drawing fills the grid, it is the answer.
pub(super) fn require_tidy_drawing(board: &Board, model: &mut Model, answer: &[Int]) {
    let size = board.size;
    let (labels, count) = labels(board, model, true);
    let is_empty = |cell: usize| labels[cell].is(count);
    let edges = answer.iter().map(|_| model.variable(0..=1)).collect_vec();
    let is_on = |cell, way| size.edge(cell, way).map(|edge| edges[edge].is(1));
    require_passed_on(size, model, &edges, &labels, count);
    for (((a, b), edge), label) in size.edges().zip(&edges).cartesian_product(0..count) {
        model.require(Constraint::any([edge.is(1), !labels[a].is(label), !labels[b].is(label)]));
    }
    for cell in size.cells() {
        let own = size.edges_at(cell).map(|edge| edges[edge]).collect_vec();
        own.iter().for_each(|edge| model.require(Constraint::any([edge.is(0), !is_empty(cell)])));
        model.require(Constraint::any(own.iter().map(|edge| edge.is(1)).chain([is_empty(cell)])));
        require_degree(model, &own, board.mark(cell).is_some());
        let across = Direction::ALL.map(|way| size.step(cell, way)).into_iter().tuples();
        for ((a, b), label) in across.filter_map(|(a, b)| a.zip(b)).cartesian_product(0..count) {
            model.require(Constraint::any([
                !is_empty(cell),
                !labels[a].is(label),
                !labels[b].is(label),
            ]));
        }
        // Inside a bend lies a clue or the same bend. An empty cell may lie there only if the bend opens upwards,
        // since any other bend could move down into it.
        for (along, aside) in itertools::iproduct!(
            [Direction::Up, Direction::Down],
            [Direction::Left, Direction::Right]
        ) {
            let Some(inner) = size.step(cell, along).and_then(|next| size.step(next, aside)) else {
                continue;
            };
            let is_no_bend =
                [along, aside].into_iter().filter_map(|way| is_on(cell, way)).map(|it| !it);
            let may_be_empty = (along == Direction::Up).then(|| is_empty(inner));
            for way in [along, aside] {
                let back = is_on(inner, way.opposite()).map(|it| !it);
                model.require(Constraint::any(is_no_bend.clone().chain(back)));
                if board.mark(inner).is_none() {
                    model.require(Constraint::any(
                        is_no_bend.clone().chain(is_on(inner, way)).chain(may_be_empty),
                    ));
                }
            }
        }
    }
    let has_room = model.variable(0..=1).is(1);
    model.require(Constraint::any(size.cells().map(is_empty).chain([!has_room])));
    size.cells().for_each(|cell| model.require(Constraint::any([has_room, !is_empty(cell)])));
    // Setters fill the grid, and a full drawing is far easier to find.
    model.hunch = Some(!has_room);
    for (&own, &other) in edges.iter().zip(answer).flat_map(|(a, b)| [(a, b), (b, a)]) {
        model.require(Constraint::any([has_room, own.is(0), other.is(1)]));
    }
}
