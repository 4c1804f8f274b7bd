//! The text form of a grid whose clues stand round it, or at the corners of its cells.

use itertools::Itertools;

use super::{Line, TextForm, is_empty_token, rows, separator, write_rows};
use crate::base::error::{Error, Result};
use crate::kit::grid::{Board, Direction, Genre, Home, Place, Size};

impl TextForm {
    /// One token for each cell, and for each place outside. Or else one for each corner.
    pub(crate) const MARGINS: Self = Self::own(read, write);
}

/// How many more rows and columns the text has than the grid.
fn extra_lines(genre: &Genre) -> usize {
    (genre.clued_sides().len() / 2).max(1)
}

/// The place of the token in a row and a column, where the first cell is at `first`. A margin's corners have none.
fn place_at(board: &Board, at: (usize, usize), first: (usize, usize)) -> Option<Place> {
    let (size, sides) = (board.size, board.genre.clued_sides());
    let (row, column) = (at.0.wrapping_sub(first.0), at.1.wrapping_sub(first.1));
    let outside = |side: Direction, at: usize, index| {
        let is_far = at > 0 && sides.contains(&side.opposite());
        Place::Outside(if is_far { side.opposite() } else { side }, index)
    };
    Some(match (row < size.rows, column < size.columns) {
        _ if sides.is_empty() => Place::Corner(size.corners().at(at.0, at.1)),
        (true, true) if board.genre.kind(Home::Cell).is_some() => Place::Cell(size.at(row, column)),
        (true, true) => Place::Given(size.at(row, column)),
        (false, true) => outside(Direction::Up, at.0, column),
        (true, false) => outside(Direction::Left, at.1, row),
        (false, false) => return None,
    })
}

/// Fills in the corners of the margin, which may be left out, and says where the first cell is. Where only two sides
/// have clues, those are numbers, and may also be typed below the grid or on its right.
fn squared(genre: &Genre, lines: &mut [Line]) -> (usize, usize) {
    let (extra, last) = (extra_lines(genre), lines.len() - 1);
    let is_spaced = lines.iter().any(|line| line.text.trim().contains([' ', '\t', ',', ';']));
    let length = |line: &Line| match is_spaced {
        true => line.text.split_whitespace().count(),
        false => line.text.trim().chars().count(),
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let numbers = lines[last].text.split_inclusive(|c| !is_spaced || !is_digit(c));
    let is_below = extra == 1 && numbers.filter(|it| it.starts_with(is_digit)).count() > 1;
    // A spreadsheet's last tab stands before an empty cell.
    let separator = separator(lines);
    let is_space = |c: char| c.is_whitespace() && Some(c) != separator;
    let ends = lines.iter().filter(|it| it.text.trim_end_matches(is_space).ends_with(is_digit));
    let is_right = extra == 1 && ends.count() > 1;
    let corner = |is_there: bool| [".", " . ", ""][if is_there { is_spaced.into() } else { 2 }];
    if last >= extra && separator.is_none() && !genre.clued_sides().is_empty() {
        let inner = length(&lines[usize::from(!is_below)]);
        for (at, is_margin) in [(0, !is_below), (last, is_below || extra == 2)] {
            if is_margin && length(&lines[at]) + extra == inner {
                let (before, after) = (corner(!is_right), corner(is_right || extra == 2));
                lines[at].text = [before, lines[at].text.trim(), after].concat();
            }
        }
    }
    ((!is_below).into(), (!is_right).into())
}

fn read(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let mut lines = lines.iter().filter(|line| !line.is_blank()).cloned().collect_vec();
    let first = squared(genre, &mut lines);
    let rows = rows(&lines)?;
    let [columns, height] =
        [rows[0].tokens.len(), rows.len()].map(|length| length.saturating_sub(extra_lines(genre)));
    let whence = match genre.clued_sides() {
        [] => "between its corners",
        _ => "inside its border of clues",
    };
    let reworded = |error: Error| error.reworded(|cause| format!("{cause}, {whence}"));
    let mut board =
        Size::new(columns, height).and_then(|size| Board::new(genre, size)).map_err(reworded)?;
    for (index, row) in rows.iter().enumerate() {
        for (column, &token) in row.tokens.iter().enumerate() {
            let Some(place) = place_at(&board, (index, column), first) else {
                if is_empty_token(token) || token == "0" {
                    continue;
                }
                let cause = "the grid has a border of clues, whose corners are dots";
                return Err(row.error(column, cause));
            };
            let mark = board.kind(place).read_token(token).map_err(|it| row.error(column, it))?;
            mark.into_iter().for_each(|mark| board.put(place, mark));
        }
    }
    Ok(board)
}

fn write(board: &Board) -> [Vec<String>; 2] {
    let extra = extra_lines(board.genre);
    let all = Size { rows: board.size.rows + extra, columns: board.size.columns + extra };
    let token = |at| {
        let place = place_at(board, all.locate(at), (1, 1))?;
        Some((board.kind(place).words)(board.clues.get(&place)?))
    };
    let tokens = all.cells().map(|at| token(at).unwrap_or(".".into())).collect_vec();
    [write_rows(&tokens, all.columns), Vec::new()]
}
