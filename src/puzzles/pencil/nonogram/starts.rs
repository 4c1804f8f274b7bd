//! A line's blocks as clauses about where each one starts. They are far fewer than those of an automaton.

use super::span;
use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;

/// A condition, or its value if that is known.
type Literal = std::result::Result<Bool, bool>;

pub(super) fn require(model: &mut Model, cells: &[Int], blocks: &[u32]) {
    let Some(slack) = cells.len().checked_sub(span(blocks)) else {
        return model.require(Constraint::any([]));
    };
    // For each block, whether it starts by each of its places but the last.
    let early = blocks.iter().map(|_| (0..slack).map(|_| model.helper_bool()).collect_vec());
    let early = early.collect_vec();
    let first = |block: usize| blocks[..block].iter().map(|&it| it as isize + 1).sum::<isize>();
    let firsts = (0..blocks.len()).map(first).collect_vec();
    let starts_by = |block: usize, cell: isize| -> Literal {
        let place = usize::try_from(cell - firsts[block]).map_err(|_| false)?;
        early[block].get(place).copied().ok_or(true)
    };
    let not = |literal: Literal| literal.map(|it| !it).map_err(|it| !it);
    let mut any = |literals: &[Literal]| {
        if !literals.iter().any(|it| matches!(it, Err(true))) {
            model.require(Constraint::any(literals.iter().flatten().copied()));
        }
    };
    for (at, cell) in (0..).zip(cells) {
        // Whether the block before has ended ahead of this cell.
        let mut has_ended = Err(true);
        for (block, &length) in blocks.iter().enumerate() {
            let has_started = starts_by(block, at);
            any(&[not(has_started), starts_by(block, at + 1)]);
            if block > 0 {
                any(&[not(has_started), starts_by(block - 1, at - blocks[block - 1] as isize - 1)]);
            }
            any(&[not(has_ended), has_started, Ok(cell.is(0))]);
            has_ended = starts_by(block, at - length as isize);
            any(&[not(has_started), has_ended, Ok(cell.is(1))]);
        }
        any(&[not(has_ended), Ok(cell.is(0))]);
    }
}
