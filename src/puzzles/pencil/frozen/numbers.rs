//! Genres whose answers are numbers.

use std::collections::HashMap;

use itertools::iproduct;

use crate::kit::grid::Operation;
use crate::kit::grid::prelude::*;
use crate::solver::model::Automaton;

/// A number for each cell, such that no row or column repeats one.
fn latin_square(board: &Board, model: &mut Model) -> Vec<Int> {
    // Leaving out the numbers that givens take keeps the formula of a large grid small.
    let (size, mut taken) = (board.size, vec![0u128; 2 * board.size.rows]);
    let lines = |cell: usize| [cell / size.rows, size.rows + cell % size.rows];
    for (cell, number) in board.givens() {
        lines(cell).into_iter().for_each(|line| taken[line] |= 1 << number);
    }
    let variable = |cell: usize| {
        let (given, [row, column]) = (board.number(Place::Given(cell)), lines(cell));
        let is_free = |&number: &u32| {
            given.map_or((taken[row] | taken[column]) >> number & 1 == 0, |it| it == number)
        };
        model.variable_among((1..=size.rows as u32).filter(is_free).map(i64::from))
    };
    let cells = size.cells().map(variable).collect_vec();
    size.lines().for_each(|(.., line)| {
        model.require(Constraint::all_different(rules::pick(&cells, &line)))
    });
    cells
}

pub(crate) fn futoshiki(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = latin_square(board, model);
    signs(board)
        .for_each(|(_, greater, smaller)| model.require(cells[greater].more_than(cells[smaller])));
    Ok(cells)
}

/// For each sign, its place, the greater cell and the smaller.
pub(crate) fn signs(board: &Board) -> impl Iterator<Item = (Place, usize, usize)> {
    board.size.edges().enumerate().filter_map(|(edge, (a, b))| {
        let is_greater = *board.clues.get(&Place::Edge(edge))? == Mark::Sign { is_greater: true };
        Some(if is_greater { (Place::Edge(edge), a, b) } else { (Place::Edge(edge), b, a) })
    })
}

pub(crate) fn skyscrapers(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = latin_square(board, model);
    require_views(board, model, &cells);
    Ok(cells)
}

pub(crate) fn require_views(board: &Board, model: &mut Model, cells: &[Int]) {
    let mut counters = HashMap::new();
    for (place, line) in views(board.size) {
        if let Some(wanted) = board.number(place) {
            let counter = counters.entry(wanted).or_insert_with(|| counter(board.size, wanted));
            model.require(Constraint::accepted_by(rules::pick(cells, &line), counter));
        }
    }
}

/// Every place of a clue in the order of links and IDs, with the cells that are seen from it.
pub(crate) fn views(size: Size) -> impl Iterator<Item = (Place, Vec<usize>)> {
    iproduct!(Direction::ALL, 0..size.rows)
        .map(move |(side, index)| (Place::Outside(side, index), size.line_from(side, index)))
}

/// A state is the tallest building so far, and how many more are to be seen.
pub(crate) fn counter(size: Size, wanted: u32) -> Automaton {
    let side = size.rows as i64;
    let step = |&(tallest, left): &(i64, u32), height: i64| match height.cmp(&tallest) {
        std::cmp::Ordering::Less => Some((tallest, left)),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some((height, left.checked_sub(1)?)),
    };
    Automaton::from_steps([(0, wanted)], 1..=side, step, |&state| state == (side, 0))
}

pub(crate) fn kakuro(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = board
        .walls
        .iter()
        .map(|&is_wall| model.variable(if is_wall { 0..=0 } else { 1..=9 }))
        .collect_vec();
    require_runs(board, model, &cells);
    Ok(cells)
}

pub(crate) fn require_runs(board: &Board, model: &mut Model, cells: &[Int]) {
    for (direction, run) in board.runs() {
        model.require(Constraint::all_different(rules::pick(cells, &run)));
        if let Some(sum) = board.number(Place::Run(run[0], direction)) {
            model.require(Sum::of(rules::pick(cells, &run)).equals(i64::from(sum)));
        }
    }
}

pub(crate) fn kenken(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let grid = latin_square(board, model);
    require_cages(board, model, &grid);
    Ok(grid)
}

pub(crate) fn require_cages(board: &Board, model: &mut Model, grid: &[Int]) {
    for (_, cells, target, operations) in cages(board) {
        model.require(makes_target(board.size, rules::pick(grid, &cells), target, &operations));
    }
}

/// Each cage that has a clue, with its cells, its target, and the operations that may make that.
pub(crate) fn cages(
    board: &Board,
) -> impl Iterator<Item = (Place, Vec<usize>, u64, Vec<Operation>)> {
    (0..).map(Place::Region).zip(board.region_cells()).filter_map(|(place, cells)| {
        let &Mark::Cage(target, operation) = board.clues.get(&place)? else { return None };
        let is_meant = |it: &Operation| {
            [*it, Operation::Hidden].contains(&operation) && (cells.len() == 2 || !it.needs_pair())
        };
        let operations = Operation::KNOWN.into_iter().filter(is_meant).collect();
        Some((place, cells, target, operations))
    })
}

pub(crate) fn makes_target(
    size: Size,
    cells: Vec<Int>,
    target: u64,
    operations: &[Operation],
) -> Constraint {
    let (side, target) = (size.rows as i64, target as i64);
    let pairs = |holds: fn(i64, i64, i64) -> bool| {
        let rows = iproduct!(1..=side, 1..=side)
            .filter(|&(a, b)| holds(a, b, target) || holds(b, a, target));
        Constraint::table(cells.clone(), rows.map(<[i64; 2]>::from))
    };
    let makes = |operation: &Operation| match operation {
        Operation::Subtract => pairs(|a, b, target| a - b == target),
        Operation::Divide => pairs(|a, b, target| a == b * target),
        Operation::Multiply => {
            let divide = |left: &i64, number| (left % number == 0).then(|| left / number);
            Constraint::accepted_by(
                cells.clone(),
                &Automaton::from_steps([target], 1..=side, divide, |&left| left == 1),
            )
        }
        _ => Sum::of(cells.clone()).equals(target),
    };
    operations.iter().map(makes).exactly_one().unwrap_or_else(Constraint::any_of)
}
