//! A second drawing of the paths, which spares a search their detours.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::frozen::paths::{labels, require_degree, require_passed_on};
use crate::solver::model::{Bool, FirstValue};

/// The propagating engine compares two labels at once, where SAT needs a clause for each value.
pub(super) fn require_equal_labels(size: Size, model: &mut Model, edges: &[Int], labels: &[Int]) {
    for ((a, b), edge) in size.edges().zip(edges) {
        model.require(edge.is(1).implies(labels[a].equals(labels[b])));
    }
}

/// Where paths have room, they can be cut short or bent in countless ways that a search would try one by one.
/// So this adds a second drawing, which has the least length and its bends as low as they go. Every solution can
/// be tidied into such a drawing, and tidying never fills a cell. So where the drawing fills the grid, it is the answer.
pub(super) fn require_tidy_drawing(
    board: &Board,
    model: &mut Model,
    answer: &[Int],
    is_native: bool,
) {
    let (size, counts) = (board.size, board.marked_cells().map(|it| it.1).counts());
    // Tidying takes equal labels for one path.
    if counts.values().any(|&count| count != 2) || counts.contains_key(&Mark::Unknown) {
        return;
    }
    let (labels, count) = labels(board, model, true);
    let is_empty = |cell: usize| labels[cell].is(count);
    let edges = answer.iter().map(|_| model.variable(0..=1)).collect_vec();
    let is_on = |cell, way| size.edge(cell, way).map(|edge| edges[edge].is(1));
    // Unless `excuse` holds, the cells are not on one path.
    let require_apart = |model: &mut Model, excuse: Bool, a: usize, b: usize| {
        if is_native {
            return model.require(excuse | is_empty(a) | labels[a].differs_from(labels[b]));
        }
        for label in 0..count {
            model.require(Constraint::any([excuse, !labels[a].is(label), !labels[b].is(label)]));
        }
    };
    match is_native {
        true => require_equal_labels(size, model, &edges, &labels),
        false => require_passed_on(size, model, &edges, &labels, count),
    }
    size.edges().zip(&edges).for_each(|((a, b), edge)| require_apart(model, edge.is(1), a, b));
    for cell in size.cells() {
        let own = size.edges_at(cell).map(|edge| edges[edge]).collect_vec();
        own.iter().for_each(|edge| model.require(Constraint::any([edge.is(0), !is_empty(cell)])));
        model.require(Constraint::any(own.iter().map(|edge| edge.is(1)).chain([is_empty(cell)])));
        require_degree(model, &own, board.mark(cell).is_some());
        let across = Direction::ALL.map(|way| size.step(cell, way)).into_iter().tuples();
        across
            .filter_map(|(a, b)| a.zip(b))
            .for_each(|(a, b)| require_apart(model, !is_empty(cell), a, b));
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
    model.decide_in_order(&edges, FirstValue::Greatest);
    // Little follows from one edge while the hunch is open.
    model.skips_probing = true;
    for (&own, &other) in edges.iter().zip(answer).flat_map(|(a, b)| [(a, b), (b, a)]) {
        model.require(Constraint::any([has_room, own.is(0), other.is(1)]));
    }
}
