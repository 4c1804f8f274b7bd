//! How a Skyscrapers puzzle is typed, and its game ID.

use itertools::iproduct;

use super::views;
use crate::base::text::counted;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::{Body, Line, is_empty_token, rows, write_rows};

/// The place of each token of the text form, which has the clues as a border. Its corners have none.
fn bordered(size: Size) -> impl Iterator<Item = Option<Place>> {
    let last = size.rows + 1;
    iproduct!(0..=last, 0..=last).map(move |(row, column)| {
        let side = |at: usize, sides: [Direction; 2]| {
            [0, last].iter().position(|&end| end == at).map(|end| sides[end])
        };
        match (
            side(row, [Direction::Up, Direction::Down]),
            side(column, [Direction::Left, Direction::Right]),
        ) {
            (None, None) => Some(Place::Given(size.at(row - 1, column - 1))),
            (Some(side), None) => Some(Place::Outside(side, column - 1)),
            (None, Some(side)) => Some(Place::Outside(side, row - 1)),
            _ => None,
        }
    })
}

pub(super) fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let mut lines = lines.iter().filter(|line| !line.is_blank()).cloned().collect_vec();
    // The corners of the first and the last row may be left out.
    let count = lines.len();
    for at in [0, count - 1].into_iter().filter(|_| count > 2) {
        let (words, inner) =
            (lines[at].text.split_whitespace().count(), lines[1].text.split_whitespace().count());
        if words + 2 == inner && !lines[at].text.contains([',', '\t']) {
            lines[at].text = format!(". {} .", lines[at].text);
        }
    }
    let rows = rows(&lines)?;
    let [columns, height] =
        [rows[0].tokens.len(), rows.len()].map(|length| length.saturating_sub(2));
    let with_border = |error: crate::base::error::Error| {
        error.reworded(|cause| format!("{cause}, inside its border of clues"))
    };
    let mut board =
        Size::new(columns, height).and_then(|size| Board::new(genre, size)).map_err(with_border)?;
    let tokens = rows.iter().flat_map(|row| (0..row.tokens.len()).map(move |column| (row, column)));
    for ((row, column), place) in tokens.zip(bordered(board.size)) {
        match (row.tokens[column].parse(), place) {
            _ if is_empty_token(row.tokens[column]) || row.tokens[column] == "0" => {}
            (Ok(number), Some(place)) => _ = board.clues.insert(place, Mark::Number(number)),
            (_, None) => {
                return Err(
                    row.error(column, "the grid has a border of clues, whose corners are dots")
                );
            }
            _ => return Err(row.error(column, "write a number, or a dot for none")),
        }
    }
    Ok(board)
}

pub(super) fn write_text(board: &Board) -> [Vec<String>; 2] {
    let token = |place: Option<Place>| {
        place.and_then(|it| board.number(it)).map_or(".".into(), |it| it.to_string())
    };
    [write_rows(&bordered(board.size).map(token).collect_vec(), board.size.columns + 2), Vec::new()]
}

pub(super) fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    for (index, (place, _)) in views(board.size).enumerate() {
        if index > 0 && !body.skip('/') {
            bail!("it has {}, and needs {}", counted(index, "clue"), 4 * board.size.rows);
        }
        board.clues.extend(body.decimal()?.map(|number| (place, Mark::Number(number))));
    }
    let mut cell = if body.skip(',') { 0 } else { board.size.area() };
    while cell < board.size.area() {
        if let Some(given) = body.decimal()? {
            board.clues.insert(Place::Given(cell), Mark::Number(given));
            cell += 1;
        } else if !body.skip('_') {
            cell += 1 + body.take(|gap| ('a'..='z').position(|letter| letter == gap))?;
        }
    }
    if cell > board.size.area() {
        bail!("it has more cells than its size allows");
    }
    Ok(())
}
