//! The text form: a grid that a person can type, and below it any further clues, such as `r1c2 = shaded`.

use std::collections::HashMap;

use itertools::Itertools;

use super::ReadOptions;
use crate::error::{Error, Result, bail};
use crate::grid::{Answer, Board, CellClue, Genre, Mark, Place, Size};
use crate::text::{counted, quoted};

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
}

/// One row of a typed grid.
pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    pub(crate) tokens: Vec<&'a str>,
}

#[derive(Clone, Copy)]
pub(crate) struct TextForm {
    /// The lines have at least one that is not blank.
    pub(crate) read: fn(&'static Genre, &[Line]) -> Result<Board>,
    /// The rows of the grid, and any lines below it. Givens that the rows lack are added for it.
    pub(crate) write: fn(&Board) -> [Vec<String>; 2],
    /// Whether a line belongs to the lines before it, where the usual rule would not do: a blank line ends a puzzle.
    pub(crate) continues: fn(&[Line], &Line) -> Option<bool>,
}

impl TextForm {
    /// One token for each cell.
    pub(crate) const CELLS: Self =
        Self { read: read_cells, write: write_cells, continues: |_, _| None };

    pub(super) fn is_same_puzzle(&self, earlier: &[Line], line: &Line) -> bool {
        let usual = || earlier.last().is_some_and(|last| !last.is_blank());
        line.statement().is_some() || (self.continues)(earlier, line).unwrap_or_else(usual)
    }
}

impl Line {
    /// A line of tabs is a row of empty cells, as a spreadsheet writes it.
    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && !self.text.contains("\t\t")
    }

    pub(crate) fn error(&self, cause: impl Into<String>) -> Error {
        Error::new(cause).at_line(self.number)
    }

    /// The two sides of `r1c2 = 3` or `stars = 2`.
    fn statement(&self) -> Option<(String, &str)> {
        let text = self.text.trim();
        let is_stars = text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("stars"));
        let (name, value) = if is_stars {
            ("stars", text[5..].trim_start_matches([' ', ':', '=']))
        } else {
            text.split_once('=')?
        };
        let name = name.split_whitespace().join(" ").to_lowercase();
        let is_cell = name.strip_prefix('r').is_some_and(|rest| {
            rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('c')
        });
        (is_stars || is_cell).then(|| (name, value.trim()))
    }
}

impl Row<'_> {
    pub(crate) fn error(&self, column: usize, expected: &str) -> Error {
        let cause = format!(
            "{} in column {} is not understood; {expected}",
            quoted(self.tokens[column]),
            column + 1
        );
        Error::new(cause).at_line(self.line)
    }
}

pub(crate) fn is_empty_token(token: &str) -> bool {
    ["", ".", "-", "_", "·"].contains(&token)
}

/// Splits lines into tokens: at the tabs, commas or semicolons of a spreadsheet, else at spaces, and else into
/// single characters. All must have as many as the first.
pub(crate) fn rows(lines: &[Line]) -> Result<Vec<Row<'_>>> {
    let lines = lines.iter().filter(|line| !line.is_blank()).collect_vec();
    let separates = |&c: &char| {
        lines.iter().all(|it| it.text.contains(c))
            && lines.iter().any(|it| it.text.trim().contains(c) || it.text.contains("\t\t"))
    };
    let separator = ['\t', ',', ';'].into_iter().find(separates);
    let is_spaced = lines.iter().any(|line| line.text.trim().contains([' ', '\t', '\\', '"']));
    let mut rows: Vec<Row> = Vec::new();
    for line in lines.into_iter().filter(|line| separator.is_some() || !line.text.trim().is_empty())
    {
        let tokens = match separator {
            Some(separator) => {
                line.text.split(separator).map(|it| it.trim().trim_matches('"')).collect_vec()
            }
            None if is_spaced => {
                line.text.split_whitespace().map(|it| it.trim_matches('"')).collect()
            }
            None => {
                line.text.trim().split_inclusive(|_| true).filter(|it| *it != "\u{fe0f}").collect()
            }
        };
        if let Some(first) = rows.first().filter(|first| first.tokens.len() != tokens.len()) {
            let (found, wanted) = (counted(tokens.len(), "cell"), first.tokens.len());
            return Err(line
                .error(format!("row {} has {found}, and the first has {wanted}", rows.len() + 1)));
        }
        rows.push(Row { line: line.number, tokens });
    }
    if rows.is_empty() {
        bail!("the grid is missing");
    }
    Ok(rows)
}

/// Rows of tokens, in columns that line up.
pub(crate) fn write_rows(tokens: &[String], columns: usize) -> Vec<String> {
    let width = tokens.iter().map(|token| token.chars().count()).max().unwrap_or(0);
    let row = |row: &[String]| row.iter().map(|token| format!("{token:>width$}")).join(" ");
    tokens.chunks(columns).map(row).collect()
}

pub(in crate::grid) fn token(mark: &Mark) -> String {
    match mark {
        Mark::Pearl { is_black } => if *is_black { "B" } else { "W" }.into(),
        _ => mark.to_string(),
    }
}

fn read_cells(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let rows = rows(lines)?;
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len(), rows.len())?)?;
    for (index, row) in rows.iter().enumerate() {
        for (column, token) in row.tokens.iter().enumerate() {
            board
                .read_cell(board.size.at(index, column), token)
                .map_err(|expected| row.error(column, expected))?;
        }
    }
    Ok(board)
}

fn write_cells(board: &Board) -> [Vec<String>; 2] {
    let cell = |cell| {
        board.mark(cell).map_or_else(|| if board.walls[cell] { "X" } else { "." }.into(), token)
    };
    let mut rows = write_rows(&board.size.cells().map(cell).collect_vec(), board.size.columns);
    // A lone number in each row would be read as several cells.
    if board.size.columns == 1 && rows[0].len() > 1 {
        rows.iter_mut().for_each(|row| *row = format!("\"{}\"", row.trim()));
    }
    [rows, Vec::new()]
}

impl Board {
    /// Sets a cell to what a token says. An error says what the token could be.
    fn read_cell(&mut self, cell: usize, token: &str) -> Result<(), &'static str> {
        let kind = self.genre.cell_clue;
        let is_wall = ["#", "X", "x", "B", "■", "█"].contains(&token);
        let mark = match (kind, token, token.parse()) {
            _ if is_empty_token(token) => None,
            (CellClue::Island | CellClue::Pearl, "0", _) => None,
            (CellClue::Wall, ..) if is_wall => None,
            (CellClue::Number | CellClue::Island | CellClue::Wall, _, Ok(number)) => {
                Some(Mark::Number(number))
            }
            (CellClue::Number | CellClue::Island, "?", _) => Some(Mark::Unknown),
            (CellClue::Pearl, "W" | "w" | "O" | "o" | "○" | "◯" | "⚪", _) => {
                Some(Mark::Pearl { is_black: false })
            }
            (CellClue::Pearl, "B" | "b" | "*" | "●" | "⚫", _) => {
                Some(Mark::Pearl { is_black: true })
            }
            (CellClue::Pearl, ..) => {
                return Err("write W for a white pearl, B for a black one, and a dot for none");
            }
            (CellClue::Wall, ..) => {
                return Err("write a dot for a white cell, and X or a number for a black one");
            }
            (CellClue::Nothing, ..) => return Err("the cells of this genre have no clues"),
            _ => return Err("write a number, ? for an unknown one, or a dot for none"),
        };
        self.walls[cell] = kind == CellClue::Wall && !is_empty_token(token);
        self.clues.remove(&Place::Cell(cell));
        self.clues.extend(mark.map(|mark| (Place::Cell(cell), mark)));
        Ok(())
    }

    /// The rows of the text form, and the lines below them.
    fn text_parts(&self) -> [Vec<String>; 2] {
        let [rows, mut below] = (self.genre.text.write)(self);
        let are_in_rows = self.genre.answer == Answer::Numbers && self.regions.is_empty();
        let givens = self.givens().filter(|_| !are_in_rows);
        below.extend(givens.map(|(variable, _)| self.clue_name(Place::Given(variable))));
        [rows, below]
    }

    pub(in crate::grid) fn text_lines(&self) -> Vec<String> {
        self.text_parts().concat()
    }

    pub(in crate::grid) fn text_line(&self) -> String {
        let [rows, below] = self.text_parts();
        let end = if rows.len() == 1 { "/" } else { "" };
        let rows = rows.iter().map(|row| row.split_whitespace().join(" ")).join("/") + end;
        [rows].into_iter().chain(below).join("; ")
    }
}

pub(super) fn split_line(number: usize, line: &str) -> Vec<Line> {
    let mut parts = line.split(';');
    let rows = parts.next().unwrap_or_default().split('/');
    rows.chain(parts).map(|text| Line { number, text: text.into() }).collect()
}

pub(super) fn read(genre: &'static Genre, lines: &[Line], options: &ReadOptions) -> Result<Board> {
    let (statements, grid): (Vec<Line>, Vec<Line>) =
        lines.iter().cloned().partition(|it| it.statement().is_some());
    if let Some(line) = grid.iter().find(|line| line.text.contains(['│', '─'])) {
        return Err(line.error("a drawn grid is not read; give the link or the line that `generate` wrote below it, as it was"));
    } else if grid.iter().all(Line::is_blank) {
        bail!("the grid is missing");
    }
    amend((genre.text.read)(genre, &grid)?, &statements, options)
}

/// Adds the clues of `statements` and of the options, and checks the whole.
pub(super) fn amend(mut board: Board, statements: &[Line], options: &ReadOptions) -> Result<Board> {
    let added = options
        .add
        .iter()
        .flat_map(|text| text.split([';', '\n', ',']))
        .filter(|it| !it.trim().is_empty());
    let has_clues = !statements.is_empty() || !options.add.is_empty();
    let variables = if has_clues { board.variables_by_name() } else { HashMap::new() };
    for line in statements {
        state(&mut board, line, &variables).map_err(|error| error.at_line(line.number))?;
    }
    for text in added {
        let line = Line { number: 0, text: text.into() };
        state(&mut board, &line, &variables)
            .map_err(|error| error.reworded(|cause| format!("⟨add⟩: {cause}")))?;
    }
    if board.genre.has_stars() {
        match (board.stars, options.stars) {
            (own @ 1.., Some(other)) if own != other => {
                bail!("this puzzle has {}, and ⟨stars⟩ says {other}", counted(own, "star"))
            }
            (0, Some(0)) => bail!("⟨stars⟩ must be at least 1"),
            (0, stars) => board.set_stars(stars.unwrap_or(1)),
            (own, _) => board.set_stars(own),
        }
    }
    board.check_numbers().map(|()| board)
}

fn state(board: &mut Board, line: &Line, variables: &HashMap<String, usize>) -> Result<()> {
    let (answer, shown) = (board.genre.answer, quoted(line.text.trim()));
    let example = if variables.is_empty() { "r1c1".into() } else { board.answer_name(0) };
    let unknown = || {
        Error::new(format!(
            "{shown} is not a clue of this grid; write one like `{example} = {}`",
            answer.value_name(1)
        ))
    };
    let (name, value) = line.statement().ok_or_else(unknown)?;
    if name == "stars" && board.genre.has_stars() {
        board.stars = value
            .parse()
            .ok()
            .filter(|&stars| stars > 0)
            .ok_or_else(|| Error::new("the number of stars is a whole number from 1"))?;
        return Ok(());
    }
    let given = match answer {
        Answer::Numbers => value.parse().ok(),
        _ => (0..=2).find(|&given| answer.value_name(given).eq_ignore_ascii_case(value)),
    };
    if let (Some(&variable), Some(given)) = (variables.get(&name), given) {
        let earlier = board.clues.insert(Place::Given(variable), Mark::Number(given));
        if line.number > 0 && earlier.is_some_and(|earlier| earlier != Mark::Number(given)) {
            bail!("{name} is given twice, with different values");
        }
        return Ok(());
    }
    let cell = board.size.cells().find(|&cell| board.size.name(cell) == name);
    let cell = cell.filter(|_| board.genre.cell_clue != CellClue::Nothing).ok_or_else(unknown)?;
    board
        .read_cell(cell, value)
        .map_err(|expected| Error::new(format!("{shown} is not understood; {expected}")))
}
