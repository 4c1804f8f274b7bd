//! The variables and rules that several genres have. Certificates hold them, so they must not change.

use itertools::Itertools;

use super::{Board, Direction, Place, Size};
use crate::solver::model::{Bool, Constraint, Int, Model, Sum};

/// A variable for each cell, which is 0 or 1, and always 0 where `is_fixed`.
pub(crate) fn switches(
    board: &Board,
    model: &mut Model,
    is_fixed: impl Fn(usize) -> bool,
) -> Vec<Int> {
    board.size.cells().map(|cell| model.variable(0..=i64::from(!is_fixed(cell)))).collect()
}

/// How many of `variables`, at these `places`, are 1.
pub(crate) fn count(variables: &[Int], places: impl IntoIterator<Item = usize>) -> Sum {
    Sum::of(places.into_iter().map(|place| variables[place].is(1)))
}

/// The variables at these `places`.
pub(crate) fn pick(variables: &[Int], places: &[usize]) -> Vec<Int> {
    places.iter().map(|&place| variables[place]).collect()
}

/// The cells that have `value` are connected.
pub(crate) fn connected(size: Size, cells: &[Int], value: i64) -> Constraint {
    Constraint::connected(cells.iter().map(|cell| cell.is(value)), size.edges())
}

/// A number for each cell, such that no row or column repeats one.
pub(crate) fn latin_square(board: &Board, model: &mut Model) -> Vec<Int> {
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
        model.variable_among(board.values(cell).filter(is_free).map(i64::from))
    };
    let cells = size.cells().map(variable).collect_vec();
    size.lines()
        .for_each(|(.., line)| model.require(Constraint::all_different(pick(&cells, &line))));
    cells
}

/// A variable for each edge between the board's points, such that those which are 1 form one loop.
pub(crate) fn single_loop(board: &Board, model: &mut Model) -> Vec<Int> {
    let points = board.points();
    let edges = points.edges().map(|_| model.variable(0..=1)).collect_vec();
    let switched = points.edges().zip(&edges).map(|((a, b), edge)| (a, b, edge.is(1)));
    model.require(Constraint::single_loop(switched));

    // The loop parts the faces inside it from those outside. A solver learns much from that.
    let (faces, outside) = (points.faces(), model.variable(0..=0).is(1));
    let is_inside = faces.cells().map(|_| model.variable(0..=1).is(1)).collect_vec();
    for (number, edge) in edges.iter().enumerate() {
        let (start, direction) = points.edge_start(number);
        let (row, column) = points.locate(start);
        let before = match direction {
            Direction::Down => faces.get(row, column.wrapping_sub(1)),
            _ => faces.get(row.wrapping_sub(1), column),
        };
        let [a, b] =
            [before, faces.get(row, column)].map(|face| face.map_or(outside, |at| is_inside[at]));
        differ_exactly_if(model, edge.is(1), a, b);
    }
    edges
}

fn differ_exactly_if(model: &mut Model, condition: Bool, a: Bool, b: Bool) {
    for clause in [[!condition, a, b], [!condition, !a, !b], [condition, !a, b], [condition, a, !b]]
    {
        model.require(Constraint::any(clause));
    }
}
