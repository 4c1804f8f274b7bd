//! The fleet as a model. Certificates hold it, so it must not change.

use crate::kit::grid::prelude::*;

/// The pairs of cells that touch only at a corner.
pub(super) fn crosswise(size: Size) -> impl Iterator<Item = [usize; 2]> {
    size.squares().flat_map(|[a, b, c, d]| [[a, d], [b, c]])
}

/// Counts the cells, and for each length from 2 the places where a ship of at least that length starts. It gives the
/// variables of those places, the longest first.
pub(super) fn require_fleet(board: &Board, model: &mut Model, cells: &[Int]) -> Vec<Int> {
    let (size, fleet) = (board.size, &board.parameter);
    crosswise(size).for_each(|pair| model.require(Constraint::any(pair.map(|it| cells[it].is(0)))));
    let mut starts = vec![Vec::new(); fleet[0] as usize];
    for (.., line) in size.lines() {
        for first in 0..line.len() {
            let mut needs = vec![cells[line[first]].is(1)];
            needs.extend(first.checked_sub(1).map(|before| cells[line[before]].is(0)));
            for (starts, &next) in starts.iter_mut().zip(&line[first + 1..]) {
                let start = *starts.push_mut(model.variable(0..=1));
                needs.push(cells[next].is(1));
                needs.iter().for_each(|&need| model.require(Constraint::any([start.is(0), need])));
                model.require(Constraint::any(needs.iter().map(|&it| !it).chain([start.is(1)])));
                needs = vec![start.is(1)];
            }
        }
    }
    let mut count =
        |all: &[Int], wanted: i64| model.require(Sum::of(all.iter().copied()).equals(wanted));
    for (length, starts) in (2..).zip(&starts) {
        count(starts, fleet.iter().filter(|&&it| it >= length).count() as i64);
    }
    count(cells, fleet.iter().map(|&it| i64::from(it)).sum());
    starts.reverse();
    starts.concat()
}
