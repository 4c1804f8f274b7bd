//! The statement of beams. Certificates hold it, so neither it nor its [`Routes`] may change.

use super::circles::Circles;
use super::routes::Routes;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::frozen::paths::require_degree;
use crate::kit::grid::rules::lines::onwards;
use crate::solver::model::Bool;

/// For each cell and direction, the condition that a beam leaves it that way.
type Arcs = Vec<[Option<Bool>; 4]>;

/// The `edges` are beams, and those of the `numbered` cells turn so often. It does not say that they are connected.
pub(super) fn require_beams(
    board: &Board,
    model: &mut Model,
    edges: &[Int],
    numbered: &[(usize, u32)],
) {
    let (size, circles) = (board.size, Circles::of(board));
    let mut arcs: Arcs = vec![[None; 4]; size.area()];
    let mut entries = vec![Vec::new(); size.area()];
    for (number, edge) in edges.iter().enumerate() {
        let ([a, b], way) = (size.edge_ends(number), size.edge_start(number).1);
        let [forwards, backwards] = [(a, b, way), (b, a, way.opposite())].map(|(from, to, way)| {
            let arc = model.variable(0..=1).is(1);
            model.require(Constraint::any([!arc, edge.is(1)]));
            arcs[from][way as usize] = Some(arc);
            entries[to].push(arc);
            arc
        });
        model.require(Constraint::any([edge.is(0), forwards, backwards]));
        model.require(Constraint::any([!forwards, !backwards]));
    }
    for (cell, entries) in entries.into_iter().enumerate() {
        let exits = arcs[cell].into_iter().flatten().collect_vec();
        model.require(Sum::of(exits.clone()).at_most(1));
        if circles.has(cell) {
            let told = circles.dot(cell).map(|way| Vec::from_iter(arcs[cell][way as usize]));
            model.require(Constraint::any(told.unwrap_or(exits)));
        } else {
            model.require(Sum::of(entries).at_most(1));
            require_degree(model, &size.edges_at(cell).map(|it| edges[it]).collect_vec(), false);
        }
    }
    require_turns(board, &circles, model, &arcs, numbered);
}

/// A stage says that a beam leaves a cell in a direction, and has so many turns left. Each needs a next one, up
/// to a circle. Only those that a numbered beam can come to, and end from, are stated.
fn require_turns(
    board: &Board,
    circles: &Circles,
    model: &mut Model,
    arcs: &Arcs,
    numbered: &[(usize, u32)],
) {
    let (size, routes) = (board.size, Routes::of(board, circles));
    let mut stages = vec![Vec::new(); 4 * size.area()];
    let (mut due, mut pending) = (Vec::new(), Vec::new());
    due.extend(numbered.iter().filter_map(|&(cell, it)| Some((cell, circles.dot(cell)?, it))));
    let mut stage = |model: &mut Model,
                     pending: &mut Vec<_>,
                     (cell, way, left): (usize, Direction, u32)| {
        let next = size.step(cell, way).filter(|_| routes.allow((cell, way), left))?;
        if circles.has(next) {
            return arcs[cell][way as usize].filter(|_| left == 0);
        }
        let own = &mut stages[4 * cell + way as usize];
        own.resize(own.len().max(left as usize + 1), None);
        Some(*own[left as usize].get_or_insert_with(|| {
            let holds = model.variable(0..=1).is(1);
            model.require(Constraint::any(arcs[cell][way as usize].into_iter().chain([!holds])));
            pending.push((holds, next, way, left));
            holds
        }))
    };
    for first in due {
        let first = stage(model, &mut pending, first);
        model.require(Constraint::any(first));
    }
    while let Some((holds, cell, way, left)) = pending.pop() {
        let mut clause = vec![!holds];
        for onward in onwards(way) {
            let left = u32::checked_sub(left, (onward != way).into());
            clause.extend(left.and_then(|left| stage(model, &mut pending, (cell, onward, left))));
        }
        model.require(Constraint::any(clause));
    }
}
