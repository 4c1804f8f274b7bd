//! Genres whose answers are lines.

use itertools::iproduct;

use super::count;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::frozen;
use crate::solver::model::Bool;

fn single_loop(points: Size, model: &mut Model) -> Vec<Int> {
    let edges = points.edges().map(|_| model.variable(0..=1)).collect_vec();
    frozen::single_loop(points, model, &edges);
    edges
}

pub(crate) fn slitherlink(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let edges = single_loop(board.size.corners(), model);
    for (cell, number) in board.numbered_cells() {
        model.require(count(&edges, board.size.sides(cell)).equals(i64::from(number)));
    }
    Ok(edges)
}

pub(crate) fn masyu(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let edges = single_loop(board.size, model);
    require_pearls(board, model, &edges);
    Ok(edges)
}

pub(crate) fn require_pearls(board: &Board, model: &mut Model, edges: &[Int]) {
    let never = model.variable(0..=0);
    for (cell, mark) in board.marked_cells() {
        let arms = Direction::ALL
            .map(|way| arm(board.size, cell, way).map(|it| it.map_or(never, |at| edges[at]).is(1)));
        require_pearl(model, arms, *mark == Mark::Disc { is_black: true });
    }
}

/// The first two edges from `cell` in a direction, where the grid has them.
pub(crate) fn arm(size: Size, cell: usize, direction: Direction) -> [Option<usize>; 2] {
    [
        size.edge(cell, direction),
        size.step(cell, direction).and_then(|next| size.edge(next, direction)),
    ]
}

pub(crate) fn require_pearl(model: &mut Model, arms: [[Bool; 2]; 4], is_black: bool) {
    for (&[near, far], &[other_near, other_far]) in
        [(0, 1), (1, 0), (2, 3), (3, 2)].map(|(a, b)| (&arms[a], &arms[b]))
    {
        let clauses = match is_black {
            true => vec![vec![near, other_near], vec![!near, !other_near], vec![!near, far]],
            false => vec![vec![!near, other_near], vec![!near, !far, !other_far]],
        };
        clauses.into_iter().for_each(|clause| model.require(Constraint::any(clause)));
    }
    model.require(Constraint::any(arms.map(|arm| arm[0])));
}

pub(crate) fn hashi(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, never) = (board.size, model.variable(0..=0));
    let (mut edges, mut bridges) = (vec![never; size.edge_count()], Vec::new());
    for ((island, _), direction) in
        iproduct!(board.marked_cells(), [Direction::Right, Direction::Down])
    {
        if let Some(other) = size.ray(island, direction).find(|&cell| board.mark(cell).is_some()) {
            let bridge = model.variable(0..=2);
            let span = [island]
                .into_iter()
                .chain(size.ray(island, direction))
                .take_while(|&cell| cell != other);
            span.filter_map(|cell| size.edge(cell, direction))
                .for_each(|edge| edges[edge] = bridge);
            bridges.push((island, other, !bridge.is(0)));
        }
    }
    let is_alone = board.marked_cells().count() == 1;
    for cell in size.cells() {
        let around = Direction::ALL
            .map(|direction| size.edge(cell, direction).map_or(never, |edge| edges[edge]));
        match board.mark(cell) {
            Some(&Mark::Number(number)) => model.require(Sum::of(around).equals(i64::from(number))),
            Some(_) if !is_alone => {
                model.require(Constraint::any(around.map(|bridge| !bridge.is(0))))
            }
            None if around[0] != never && around[2] != never => {
                model.require(Constraint::any([around[0].is(0), around[2].is(0)]))
            }
            _ => {}
        }
    }
    model.require(Constraint::connected_edges(bridges));
    Ok(edges)
}
