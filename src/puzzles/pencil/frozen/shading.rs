//! Genres whose answers are shaded cells or objects.

use std::ops::RangeInclusive;

use super::count;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::frozen;
use crate::solver::model::Automaton;

/// A variable for each cell, which is always 0 where `is_fixed`.
fn zero_or_one(board: &Board, model: &mut Model, is_fixed: impl Fn(usize) -> bool) -> Vec<Int> {
    board.size.cells().map(|cell| model.variable(0..=i64::from(!is_fixed(cell)))).collect()
}

pub(crate) fn akari(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let lamps = zero_or_one(board, model, |cell| board.walls[cell]);
    require_light(board, model, &lamps);
    for (cell, number) in board.numbered_cells() {
        model.require(count(&lamps, board.size.neighbours(cell)).equals(i64::from(number)));
    }
    Ok(lamps)
}

pub(crate) fn require_light(board: &Board, model: &mut Model, lamps: &[Int]) {
    let mut lights = vec![Vec::new(); board.size.area()];
    for (_, run) in board.runs() {
        let is_lit = model.variable(0..=1).is(1);
        model.require((count(lamps, run.iter().copied()) + !is_lit).equals(1));
        run.into_iter().for_each(|cell| lights[cell].push(is_lit));
    }
    lights
        .into_iter()
        .filter(|all| !all.is_empty())
        .for_each(|all| model.require(Constraint::any(all)));
}

pub(crate) fn hitori(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, shaded) = (board.size, zero_or_one(board, model, |_| false));
    size.edges()
        .for_each(|(a, b)| model.require(Constraint::any([shaded[a].is(0), shaded[b].is(0)])));
    for (.., line) in size.lines() {
        let numbered =
            line.into_iter().filter_map(|cell| Some((board.number(Place::Cell(cell))?, cell)));
        for equal in
            numbered.sorted().collect_vec().chunk_by(|a, b| a.0 == b.0).filter(|all| all.len() > 1)
        {
            let cells = equal.iter().map(|it| it.1);
            model.require(match equal.len() as i64 {
                2 => Constraint::any(cells.map(|cell| shaded[cell].is(1))),
                many => count(&shaded, cells).at_least(many - 1),
            });
        }
    }
    model.require(frozen::connected(size, &shaded, 0));
    Ok(shaded)
}

pub(crate) fn nonogram(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = zero_or_one(board, model, |_| false);
    for (side, index, line) in board.size.lines() {
        let Some(Mark::Blocks(blocks)) = board.clues.get(&Place::Outside(side, index)) else {
            continue;
        };
        if span(blocks) > line.len() {
            model.require(Constraint::any([]));
            continue;
        }
        model.require(Constraint::accepted_by(
            rules::pick(&cells, &line),
            &blocks_automaton(blocks),
        ));
    }
    Ok(cells)
}

/// The length of the shortest line that has these blocks.
pub(crate) fn span(blocks: &[u32]) -> usize {
    blocks.iter().map(|&block| block as usize + 1).sum::<usize>().saturating_sub(1)
}

/// A state is a place in the shortest such line, with a gap added at each end. A gap may be longer.
pub(crate) fn blocks_automaton(blocks: &[u32]) -> Automaton {
    let shortest =
        blocks.iter().flat_map(|&block| std::iter::repeat_n(1, block as usize).chain([0]));
    let pattern = [0].into_iter().chain(shortest).collect_vec();
    let onward = pattern.iter().enumerate().skip(1).map(|(at, &value)| (at - 1, value, at));
    let waiting = pattern.iter().positions(|&value| value == 0).map(|at| (at, 0, at));
    Automaton::new([0], onward.chain(waiting), pattern.len().saturating_sub(2)..pattern.len())
}

pub(crate) fn starbattle(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, stars) = (board.size, zero_or_one(board, model, |_| false));
    for cells in size.lines().map(|line| line.2).chain(board.marked_regions().map(|it| it.1)) {
        model.require(count(&stars, cells).equals(i64::from(board.quota())));
    }
    frozen::no_two_touch(size, model, &stars, 1, true);
    Ok(stars)
}

pub(crate) fn nurikabe(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, never) = (board.size, model.variable(0..=0));
    let sea = zero_or_one(board, model, |cell| board.mark(cell).is_some());
    require_islands(board, model, &sea, never)?;
    size.squares()
        .for_each(|pool| model.require(Constraint::any(pool.map(|cell| sea[cell].is(0)))));
    model.require(frozen::connected(size, &sea, 1));
    Ok(sea)
}

/// Each cell is sea, or part of just one island.
pub(crate) fn require_islands(
    board: &Board,
    model: &mut Model,
    sea: &[Int],
    never: Int,
) -> Result<()> {
    let (mut owners, mut total) = (vec![Vec::new(); board.size.area()], 0);
    for (root, _) in board.marked_cells() {
        let reach = reach(board, root);
        total += reach.len() as u64;
        Model::check_size(50 * total)?;
        let members = require_island(board, model, (root, &reach), |cell| sea[cell], never);
        reach.into_iter().zip(members).for_each(|(cell, member)| owners[cell].push(member.is(1)));
    }
    for (cell, owners) in owners.into_iter().enumerate() {
        model.require((Sum::of(owners) + sea[cell].is(1)).equals(1));
    }
    Ok(())
}

/// An island has a variable for each cell that it could reach, and ends only at the sea.
pub(crate) fn require_island(
    board: &Board,
    model: &mut Model,
    (root, reach): (usize, &[usize]),
    sea: impl Fn(usize) -> Int,
    never: Int,
) -> Vec<Int> {
    let members =
        reach.iter().map(|&cell| model.variable(i64::from(cell == root)..=1)).collect_vec();
    let mut edges = Vec::new();
    for (place, (&cell, member)) in reach.iter().zip(&members).enumerate() {
        for next in board.size.neighbours(cell) {
            let found = reach.binary_search(&next).ok();
            edges.extend(found.filter(|&other| other > place).map(|other| (place, other)));
            let goes_on = found.map_or(never, |other| members[other]).is(1);
            model.require(Constraint::any([member.is(0), sea(next).is(1), goes_on]));
        }
    }
    model.require(Constraint::regions(members.clone(), edges, [(1, sizes(board, root))]));
    members
}

fn sizes(board: &Board, root: usize) -> RangeInclusive<usize> {
    board.number(Place::Cell(root)).map_or(1..=board.size.area(), |it| it as usize..=it as usize)
}

/// The cells that an island could have without touching another number, ascending.
pub(crate) fn reach(board: &Board, root: usize) -> Vec<usize> {
    let is_foreign = |cell: usize| cell != root && board.mark(cell).is_some();
    let is_open = |cell| !board.size.neighbours(cell).chain([cell]).any(is_foreign);
    frozen::reach(board.size, root, *sizes(board, root).end(), is_open)
}
