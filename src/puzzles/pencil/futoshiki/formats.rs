//! How a Futoshiki is read and written.

use itertools::Itertools;

use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, quoted};
use crate::kit::grid::read::{Body, Line, is_empty_token, rows, separator};
use crate::kit::grid::{Board, Direction, Genre, Mark, Place, Size};

/// The words of a line, each with the columns of text that it spans. A sign is a word even without spaces.
fn words(line: &Line) -> Vec<(std::ops::Range<usize>, String)> {
    let mut words: Vec<(std::ops::Range<usize>, String)> = Vec::new();
    for (at, c) in line.text.chars().enumerate().filter(|it| !it.1.is_whitespace()) {
        match words.last_mut() {
            Some((span, word))
                if span.end == at
                    && c.is_ascii_digit()
                    && word.starts_with(|c: char| ('1'..='9').contains(&c))
                    && line.text.trim().contains([' ', '\t']) =>
            {
                span.end += 1;
                word.push(c);
            }
            _ => words.push((at..at + 1, c.into())),
        }
    }
    words
}

/// For a sign between two rows, whether the upper cell is the greater.
fn vertical_sign(word: &str) -> Option<bool> {
    [(["v", "V", "∨"], true), (["^", "Λ", "∧"], false)]
        .into_iter()
        .find(|it| it.0.contains(&word))
        .map(|it| it.1)
}

fn is_row(line: &Line) -> bool {
    !line.text.trim().is_empty() && words(line).iter().all(|word| vertical_sign(&word.1).is_none())
}

fn cells_of(line: &Line) -> Vec<(std::ops::Range<usize>, String)> {
    words(line).into_iter().filter(|word| !["<", ">"].contains(&&word.1[..])).collect()
}

/// A blank line between two rows is one without signs.
pub(super) fn continues(earlier: &[Line], _: &Line) -> Option<bool> {
    let is_short =
        || earlier.iter().filter(|line| is_row(line)).count() < cells_of(&earlier[0]).len();
    (earlier.last()?.is_blank() && is_short()).then_some(true)
}

/// A spreadsheet's rows as they would be typed. If a sign has a cell of its own, every other row and column is for signs.
fn typed_from_sheet(lines: &[Line]) -> Option<Vec<Line>> {
    let rows = separator(lines).and_then(|_| rows(lines).ok())?;
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let is_sign = |token: &&str| ["<", ">"].contains(token) || vertical_sign(token).is_some();
    let has_gaps = tokens().any(is_sign) && tokens().any(|token| token.is_empty());
    let is_gap = |index: usize| has_gaps && index % 2 == 1;
    let typed = rows.iter().enumerate().filter_map(|(index, row)| {
        let cells = row.tokens.iter().enumerate().map(|(column, &token)| match token {
            _ if is_gap(column) && is_empty_token(token) => " ",
            "" => ".",
            _ => token,
        });
        let is_void = is_gap(index) && row.tokens.iter().all(|token| is_empty_token(token));
        (!is_void).then(|| Line { number: row.line, text: cells.format(" ").to_string() })
    });
    Some(typed.collect())
}

pub(super) fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let sheet = typed_from_sheet(lines);
    let lines = sheet.as_deref().unwrap_or(lines);
    let rows = lines.iter().filter(|line| is_row(line)).collect_vec();
    let side = rows.first().map_or(0, |first| cells_of(first).len());
    if let Some(line) = rows.iter().find(|line| cells_of(line).len() != side) {
        return Err(line.error(format!(
            "this row has {}, and the first has {side}",
            counted(cells_of(line).len(), "cell")
        )));
    }
    let (mut board, mut row) = (Board::new(genre, Size::new(side, rows.len())?)?, 0);
    for line in lines.iter().filter(|line| !line.text.trim().is_empty()) {
        if is_row(line) {
            read_row(&mut board, line, row)?;
            row += 1;
        } else if let Some([above, below]) = rows.get(row.wrapping_sub(1)..row + 1) {
            read_signs(&mut board, line, row - 1, [above, below])?;
        } else {
            return Err(line.error("these signs are not between two rows"));
        }
    }
    Ok(board)
}

fn add_sign(
    board: &mut Board,
    cell: Option<usize>,
    direction: Direction,
    is_greater: bool,
) -> Option<()> {
    let place = Place::Edge(board.size.edge(cell?, direction)?);
    board.clues.insert(place, Mark::Sign { is_greater }).is_none().then_some(())
}

fn read_row(board: &mut Board, line: &Line, row: usize) -> Result<()> {
    let mut column = 0usize;
    for (_, word) in words(line) {
        if word == "<" || word == ">" {
            let sign = add_sign(
                board,
                board.size.get(row, column.wrapping_sub(1)),
                Direction::Right,
                word == ">",
            );
            sign.ok_or_else(|| {
                line.error(format!("a `{word}` does not stand alone between two cells"))
            })?;
            continue;
        } else if !is_empty_token(&word) && word != "0" {
            let given = word.parse().map_err(|_| {
                line.error(format!("{} is not a number, a dot or a sign", quoted(&word)))
            })?;
            board.clues.insert(Place::Given(board.size.at(row, column)), Mark::Number(given));
        }
        column += 1;
    }
    Ok(())
}

/// The line has a sign or a dot for each column, or else each sign lines up with the cells above and below it.
fn read_signs(board: &mut Board, line: &Line, row: usize, beside: [&Line; 2]) -> Result<()> {
    let words = words(line);
    for (index, (span, word)) in
        words.iter().enumerate().filter(|(_, word)| !is_empty_token(&word.1))
    {
        let is_greater = vertical_sign(word)
            .ok_or_else(|| line.error(format!("{} is not `^`, `v` or a dot", quoted(word))))?;
        let aligned =
            beside.map(|row| cells_of(row).iter().position(|cell| cell.0.contains(&span.start)));
        let column = if words.len() == board.size.columns {
            Some(index)
        } else {
            aligned[0].filter(|_| aligned[0] == aligned[1])
        };
        let unclear = || {
            line.error(format!("the `{word}` does not line up with a cell in both rows; write a dot for each column that has no sign"))
        };
        add_sign(
            board,
            column.map(|column| board.size.at(row, column)),
            Direction::Down,
            is_greater,
        )
        .ok_or_else(unclear)?;
    }
    Ok(())
}

pub(super) fn write_text(board: &Board) -> [Vec<String>; 2] {
    let (size, width, mut lines) = (board.size, board.size.rows.to_string().len(), Vec::new());
    let sign = |cell, direction, [greater, smaller, none]: [char; 3]| match size
        .edge(cell, direction)
        .and_then(|edge| board.clues.get(&Place::Edge(edge)))
    {
        Some(Mark::Sign { is_greater: true }) => greater,
        other => other.map_or(none, |_| smaller),
    };
    for row in size.lines_at(Direction::Left).map(|row| size.line_from(Direction::Left, row)) {
        let given =
            |cell| board.number(Place::Given(cell)).map_or(".".into(), |given| given.to_string());
        let cells = row.iter().map(|&cell| {
            format!("{:>width$} {}", given(cell), sign(cell, Direction::Right, ['>', '<', ' ']))
        });
        lines.push(cells.format(" ").to_string().trim_end().into());
        let signs = row
            .iter()
            .map(|&cell| format!("{:>width$}", sign(cell, Direction::Down, ['v', '^', '.'])))
            .join("   ");
        lines.extend(signs.contains(['v', '^']).then_some(signs));
    }
    [lines, Vec::new()]
}

/// For each cell a number, which is 0 for none, and the directions of the neighbours that it exceeds.
pub(super) fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    for cell in board.size.cells() {
        let given = body
            .decimal()?
            .ok_or_else(|| Error::new(format!("it has no number for {}", board.size.name(cell))))?;
        board.clues.extend((given > 0).then_some((Place::Given(cell), Mark::Number(given))));
        while !body.skip(',') && !body.0.is_empty() {
            let direction = Direction::ALL[body.take(|letter| "UDLR".find(letter))?];
            if add_sign(
                board,
                Some(cell),
                direction,
                matches!(direction, Direction::Down | Direction::Right),
            )
            .is_none()
            {
                bail!("a sign of {} is off the grid, or is there twice", board.size.name(cell));
            }
        }
    }
    Ok(())
}
