//! Which cells each number can reach from the givens before and after it.

use super::Consecutive;
use crate::base::limits;
use crate::kit::deduction::MOST_VALUE;
use crate::kit::grid::prelude::*;

/// In steps that may be diagonal.
pub(super) fn distance(size: Size, from: usize, to: usize) -> usize {
    let ((row, column), (y, x)) = (size.locate(from), size.locate(to));
    row.abs_diff(y).max(column.abs_diff(x))
}

pub(super) fn touching(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
    board.size.around(cell).into_iter().flatten().filter(|&next| !board.walls[next])
}

/// For each number from 1, its cell if it is given.
pub(super) fn given_cells(board: &Board) -> Vec<Option<usize>> {
    let mut cells = vec![None; board.size.area()];
    board.givens().for_each(|(cell, number)| cells[number as usize - 1] = Some(cell));
    cells.truncate(Consecutive::last(board) as usize);
    cells
}

/// For each number from 1, the cells that it can have, ascending, if it may stray by `slack` steps. `None` if
/// there are too many to list.
pub(super) fn holders(board: &Board, slack: usize) -> Option<Vec<Vec<usize>>> {
    let (size, givens, mut total) = (board.size, given_cells(board), 0);
    let mut is_free = Vec::from_iter(board.walls.iter().map(|is_wall| !is_wall));
    board.givens().for_each(|(cell, _)| is_free[cell] = false);
    let mut holders = Vec::new();
    for index in 0..givens.len() {
        let (mut rows, mut columns) = (0..size.rows, 0..size.columns);
        let steps_to = |(steps, cell): (usize, &Option<usize>)| Some((steps + slack, (*cell)?));
        let before = givens[..=index].iter().rev().enumerate().find_map(steps_to);
        let after = givens[index..].iter().enumerate().find_map(steps_to);
        for (steps, cell) in [before, after].into_iter().flatten() {
            let (row, column) = size.locate(cell);
            for (range, centre) in [(&mut rows, row), (&mut columns, column)] {
                *range = range.start.max(centre.saturating_sub(steps))
                    ..range.end.min(centre + steps + 1);
            }
        }
        let near = rows.flat_map(|row| columns.clone().map(move |column| size.at(row, column)));
        let cells: Vec<_> =
            givens[index].map_or_else(|| near.filter(|&it| is_free[it]).collect(), |it| vec![it]);
        total += cells.len();
        if total > limits::GRID_CANDIDATES {
            return None;
        }
        holders.push(cells);
    }
    Some(holders)
}

/// The numbers that each white cell can have. One that none reaches has the 1, which it cannot keep.
pub(super) fn by_cell(board: &Board, holders: &[Vec<usize>]) -> Vec<(usize, Vec<u32>)> {
    let mut numbers = vec![Vec::new(); board.size.area()];
    for (number, cells) in (1..).zip(holders) {
        cells.iter().for_each(|&cell| numbers[cell].push(number));
    }
    let own = |cell: usize| match std::mem::take(&mut numbers[cell]) {
        none if none.is_empty() => (cell, vec![1]),
        some => (cell, some),
    };
    board.white_cells().into_iter().map(own).collect()
}

/// The numbers that a player thinks of for each cell. That one just fails to reach it is for a hint to show.
pub(super) fn thinkable(board: &Board) -> Vec<(usize, Vec<u32>)> {
    let mut all = Vec::new();
    for slack in [1, 0] {
        all = holders(board, slack).map(|it| by_cell(board, &it)).unwrap_or_default();
        if all.iter().all(|it| it.1.len() <= MOST_VALUE as usize) {
            break;
        }
    }
    // A cell with one number would count as filled in from the start.
    for (_, numbers) in all.iter_mut().filter(|_| board.size.area() > 1) {
        if let [only] = numbers[..] {
            *numbers = vec![only.max(2) - 1, only.max(2)];
        }
    }
    all
}
