//! A typed grid of one character for each cell, with = and x between its cells and between its rows.

use super::{Line, TextForm, is_empty_token, rows, separator};
use crate::base::error::Result;
use crate::base::text::{counted, quoted};
use crate::kit::grid::rules::Likenesses;
use crate::kit::grid::{Board, Direction, Genre, Home, Mark, Place, Size};

impl TextForm {
    pub(crate) const WITH_SIGNS: Self = Self { read, write, continues, ..Self::CELLS };
}

/// A square grid may have a line between each two rows, which is blank or all dots where it has no sign.
fn is_gap(tokens: &[Token], columns: usize) -> bool {
    tokens.len() <= columns && cells(tokens).all(|it| is_empty_token(it.text) || it.text == "⬜")
}

fn continues(earlier: &[Line], _: &Line) -> Option<bool> {
    earlier.last().filter(|last| last.is_blank() && earlier.len().is_multiple_of(2))?;
    let columns = cells(&tokens(&earlier[0])).count();
    let mut between = earlier.iter().skip(1).step_by(2);
    (earlier.len() < 2 * columns && between.all(|it| is_gap(&tokens(it), columns))).then_some(true)
}

/// A character of a line, with its position there, and the sign that it is.
struct Token<'a> {
    at: usize,
    text: &'a str,
    sign: Option<Mark>,
}

fn tokens(line: &Line) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for (at, text) in line.text.split_inclusive(|_| true).filter(|it| *it != "\u{fe0f}").enumerate()
    {
        let sign = (Likenesses::SIGNS.read)(text).ok();
        tokens.extend((!text.trim().is_empty()).then_some(Token { at, text, sign }));
    }
    tokens
}

fn cells<'a>(tokens: &'a [Token]) -> impl Iterator<Item = &'a Token<'a>> {
    tokens.iter().filter(|token| token.sign.is_none())
}

fn read(genre: &'static Genre, all: &[Line]) -> Result<Board> {
    let lines = Vec::from_iter(all.iter().filter(|it| !it.is_blank()).map(|it| (it, tokens(it))));
    if lines.iter().all(|(_, tokens)| cells(tokens).count() == tokens.len()) {
        return (TextForm::CELLS.read)(genre, all);
    } else if separator(all).is_none() {
        return read_typed(genre, &lines);
    }
    read_sheet(genre, all).or_else(|| read_typed(genre, &lines).ok()).ok_or_else(|| {
        lines[0].0.error(
            "a spreadsheet with signs must be square, with a row and a column for `=` and `x` between any two of cells; or write each sign below the grid, as in `r1c1 = r1c2` or `r1c1 x r2c1`",
        )
    })
}

/// A square spreadsheet in which every second row and column is for signs.
fn read_sheet(genre: &'static Genre, lines: &[Line]) -> Option<Board> {
    let rows = rows(lines).ok().filter(|it| it.len() % 2 == 1 && it.len() == it[0].tokens.len())?;
    let (width, side) = (rows.len(), rows.len() / 2 + 1);
    let mut board = Board::new(genre, Size::new(side, side).ok()?).ok()?;
    for (at, place) in board.size.dot_places().into_iter().enumerate() {
        let token = rows[at / width].tokens[at % width];
        match (place, genre.read_cell(token)) {
            (_, Ok(None)) => {}
            (Place::Cell(cell), Ok(Some(mark))) => board.put(Place::Given(cell), mark),
            (Place::Edge(_), _) => board.put(place, (Likenesses::SIGNS.read)(token).ok()?),
            _ => return None,
        }
    }
    Some(board)
}

fn read_typed(genre: &'static Genre, lines: &[(&Line, Vec<Token>)]) -> Result<Board> {
    let columns = cells(&lines[0].1).count();
    let has_every_gap = lines.len() + 1 == 2 * columns
        && lines.iter().skip(1).step_by(2).all(|line| is_gap(&line.1, columns));
    let is_row = |index: usize| match &lines[index].1 {
        _ if has_every_gap => index.is_multiple_of(2),
        own => !is_gap(own, columns) || cells(own).count() == own.len(),
    };
    let rows = (0..lines.len()).filter(|&index| is_row(index)).count();
    let size = Size::new(columns, rows).map_err(|error| error.at_line(lines[0].0.number))?;
    let (mut board, mut row) = (Board::new(genre, size)?, 0usize);
    for (index, (line, own)) in lines.iter().enumerate() {
        let (is_own_row, count, mut column) = (is_row(index), cells(own).count(), 0usize);
        if is_own_row && count != columns {
            let found = counted(count, "cell");
            return Err(line.error(format!("this row has {found}, and the first has {columns}")));
        }
        for (position, Token { at, text, sign }) in own.iter().enumerate() {
            let refused = |cause: &str| line.error(format!("{} {cause}", quoted(text)));
            let Some(sign) = sign else {
                let unread = |expected| refused(&format!("is not understood; {expected}"));
                if let Some(mark) = genre.read_cell(text).map_err(unread)? {
                    board.put(Place::Given(size.at(row, column)), mark);
                }
                column += 1;
                continue;
            };
            let aligned = |index: usize| cells(&lines.get(index)?.1).position(|it| it.at == *at);
            let (cell, way) = if is_own_row {
                (size.get(row, column.wrapping_sub(1)), Direction::Right)
            } else if own.len() == columns {
                (size.get(row.wrapping_sub(1), position), Direction::Down)
            } else if let Some(column) = aligned(index.wrapping_sub(1))
                && aligned(index + 1) == Some(column)
            {
                (size.get(row.wrapping_sub(1), column), Direction::Down)
            } else {
                return Err(refused(
                    "does not line up with a cell in both rows; write a dot for each column that has no sign",
                ));
            };
            let place = cell.and_then(|cell| size.edge(cell, way)).map(Place::Edge);
            if place.is_none_or(|place| board.clues.insert(place, sign.clone()).is_some()) {
                return Err(refused("does not stand alone between two cells"));
            }
        }
        row += usize::from(is_own_row);
    }
    Ok(board)
}

fn write(board: &Board) -> [Vec<String>; 2] {
    let ([rows, below], size) = ((TextForm::CELLS.write)(board), board.size);
    if board.clues.keys().all(|place| place.home() != Home::Edge) {
        return [rows, below];
    }
    let sign = |cell, way, none: &str| {
        let mark = size.edge(cell, way).and_then(|edge| board.clues.get(&Place::Edge(edge)));
        mark.map_or(none.into(), Mark::to_string)
    };
    let mut lines = Vec::new();
    for (row, text) in rows.iter().enumerate() {
        let [mut across, mut down] = [String::new(), String::new()];
        for (token, cell) in text.split(' ').zip(size.at(row, 0)..) {
            across += &format!("{token} {} ", sign(cell, Direction::Right, " "));
            down += &format!("{}   ", sign(cell, Direction::Down, "."));
        }
        lines.push(across.trim_end().into());
        lines.extend(down.contains(|c| !". ".contains(c)).then(|| down.trim_end().into()));
    }
    if size.rows == size.columns || lines.len() + 1 != 2 * size.columns {
        return [lines, below];
    }
    // Its empty rows could be taken for the gaps of a square grid.
    let signs = board.clues.keys().filter(|place| place.home() == Home::Edge);
    [rows, signs.map(|&place| board.clue_name(place)).collect()]
}
