//! The text form: a grid that a person can type.

use std::collections::HashMap;

use itertools::Itertools;

use super::amendments::unknown_setting;
use super::doubts::refuse_run_together;
use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, quoted};
use crate::kit::family::notation::read_numbers;
use crate::kit::grid::clues::BLACK_CELLS;
use crate::kit::grid::{Board, ClueKind, Genre, Mark, Parameter, Place, Size, region_label};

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
    /// Whether a line with slashes is a part of a puzzle, and not a whole one whose rows they end.
    pub(crate) is_part: fn(&[Line], &Line) -> bool,
    /// Whether each cell is one token, which its kind of clue reads.
    pub(crate) is_by_cell: bool,
    pub(crate) read_xml: Option<ReadXml>,
}

/// Gives each puzzle of a whole file.
type ReadXml = fn(&'static Genre, &str) -> Vec<Result<Board>>;

impl TextForm {
    /// One token for each cell.
    pub(crate) const CELLS: Self = Self {
        read: read_cells,
        write: write_cells,
        continues: |_, _| None,
        is_part: |_, _| false,
        is_by_cell: true,
        read_xml: None,
    };

    /// The letter of each cell's region, and below them any lines such as `A = 2`.
    pub(crate) const REGIONS: Self = Self {
        continues: |_, line| line.text.contains('=').then_some(true),
        ..Self::own(read_numbered_regions, write_numbered_regions)
    };

    pub(crate) const fn own(
        read: fn(&'static Genre, &[Line]) -> Result<Board>,
        write: fn(&Board) -> [Vec<String>; 2],
    ) -> Self {
        Self { read, write, is_by_cell: false, ..Self::CELLS }
    }

    pub(super) fn is_same_puzzle(&self, earlier: &[Line], line: &Line) -> bool {
        let Some(last) = earlier.last() else { return false };
        (self.continues)(earlier, line).unwrap_or(!last.is_blank())
    }
}

impl Line {
    /// A line of tabs is a row of empty cells, as a spreadsheet writes it.
    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && !self.text.contains("\t\t")
    }

    /// Whether the line is a part of a picture, as the terminal shows one.
    pub(super) fn is_drawn(&self) -> bool {
        self.text.contains(['│', '─'])
    }

    pub(crate) fn error(&self, cause: impl Into<String>) -> Error {
        Error::new(cause).at_line(self.number)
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

/// What people type for a cell without a clue.
pub(super) const EMPTY_CELLS: [char; 4] = ['.', '-', '_', '·'];

pub(crate) fn is_empty_token(token: &str) -> bool {
    token.strip_prefix(EMPTY_CELLS).unwrap_or(token).is_empty()
}

/// What a spreadsheet put between the cells of every line, if anything.
pub(crate) fn separator(lines: &[Line]) -> Option<char> {
    let texts = || lines.iter().filter(|line| !line.is_blank()).map(|line| &line.text);
    ['\t', ',', ';'].into_iter().find(|&c| {
        texts().all(|text| text.contains(c))
            && texts().any(|text| text.trim().contains(c) || text.contains("\t\t"))
    })
}

/// Splits lines into tokens: at the tabs, commas or semicolons of a spreadsheet, else at spaces, and else into
/// single characters. All must have as many as the first.
pub(crate) fn rows(lines: &[Line]) -> Result<Vec<Row<'_>>> {
    let separator = separator(lines);
    let lines = lines.iter().filter(|line| !line.is_blank()).collect_vec();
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

impl Genre {
    /// The place of the clue that a cell's token stands for, if its rows have a token for each cell.
    pub(super) fn place_in_rows(&self, cell: usize) -> Option<Place> {
        let places = [Place::Cell(cell), Place::Given(cell)].into_iter();
        places.filter(|_| self.text.is_by_cell).find(|place| self.kind(place.home()).is_some())
    }

    pub(super) fn kind_in_rows(&self) -> Option<&'static ClueKind> {
        self.kind(self.place_in_rows(0)?.home())
    }

    pub(super) fn read_cell(&self, token: &str) -> Result<Option<Mark>, &'static str> {
        match self.kind_in_rows() {
            // Where a value is white, a white square may mean that.
            _ if token == "⬜" && self.faces().is_some_and(|it| it.read("○").is_none()) => {
                Ok(None)
            }
            _ if let Some(faces) = self.faces().filter(|_| !is_empty_token(token)) => {
                faces.read(token).map(|value| Some(Mark::Number(value))).ok_or(faces.expected)
            }
            Some(kind) => kind.read_token(token),
            None if is_empty_token(token) => Ok(None),
            None => Err("the cells of this genre have no clues"),
        }
    }
}

fn read_cells(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let rows = rows(lines)?;
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len(), rows.len())?)?;
    for (index, row) in rows.iter().enumerate() {
        for (column, token) in row.tokens.iter().enumerate() {
            if genre.has_walls() && genre.shows_givens() && BLACK_CELLS.contains(token) {
                board.walls[board.size.at(index, column)] = true;
                continue;
            }
            let mark = genre.read_cell(token).map_err(|expected| row.error(column, expected))?;
            if let Some((place, mark)) = genre.place_in_rows(board.size.at(index, column)).zip(mark)
            {
                board.put(place, mark);
            }
        }
    }
    Ok(board)
}

fn write_cells(board: &Board) -> [Vec<String>; 2] {
    let cell = |cell| {
        let mark = board.genre.place_in_rows(cell).and_then(|place| board.clues.get(&place));
        if let Some((faces, &Mark::Number(value))) = board.genre.faces().zip(mark) {
            return faces.spelling(value);
        }
        mark.map_or_else(|| if board.walls[cell] { "X" } else { "." }.into(), Mark::to_string)
    };
    let mut rows = write_rows(&board.size.cells().map(cell).collect_vec(), board.size.columns);
    // A lone number in each row would be read as several cells.
    if board.size.columns == 1 && rows[0].len() > 1 {
        rows.iter_mut().for_each(|row| *row = format!("\"{}\"", row.trim()));
    }
    [rows, Vec::new()]
}

/// A board whose cells have the letters of their regions, and those letters.
pub(crate) fn read_regions<'a>(
    genre: &'static Genre,
    lines: &'a [Line],
) -> Result<(Board, Vec<&'a str>)> {
    let rows = rows(lines)?;
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len(), rows.len())?)?;
    for row in &rows {
        let is_bad =
            |token: &&str| is_empty_token(token) || token.contains(['[', ']', '(', ')', '{', '}']);
        if let Some(column) = row.tokens.iter().position(is_bad) {
            return Err(row.error(column, "give each cell the letter of its outlined area"));
        }
    }
    let labels = rows.into_iter().flat_map(|row| row.tokens).collect_vec();
    board.set_regions(&labels);
    Ok((board, labels))
}

pub(crate) fn write_regions(board: &Board) -> Vec<String> {
    let labels = board.regions.iter().map(|&region| region_label(region)).collect_vec();
    write_rows(&labels, board.size.columns)
}

fn read_numbered_regions(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let (list, grid): (Vec<Line>, Vec<Line>) =
        lines.iter().cloned().partition(|it| it.text.contains('='));
    let (mut board, labels) = read_regions(genre, &grid)?;
    let regions: HashMap<_, _> = labels.iter().copied().zip(board.regions.clone()).collect();
    // Regions may be numbered, but numbers that stand only alone among letters were meant as clues.
    let is_number = |label: &str| label.parse::<u32>().is_ok();
    let are_clues = board.kind(Place::Region(0)).read_token("1").is_ok()
        && labels.iter().any(|it| it.contains(char::is_alphabetic))
        && !labels.iter().any(|it| is_number(it) && board.region_sizes[regions[it]] > 1);
    for label in labels {
        let (letter, number) = label.split_at(label.trim_end_matches(char::is_numeric).len());
        if (!number.is_empty() && regions.contains_key(letter)) || (are_clues && is_number(label)) {
            let letter = if letter.is_empty() { "A" } else { letter };
            bail!(
                "{} would be a region of its own; give a number below the grid, as in `{letter} = {number}`",
                quoted(label)
            );
        }
    }
    for line in &list {
        for entry in line.text.split([',', ';']).map(str::trim).filter(|entry| !entry.is_empty()) {
            let refused =
                |cause: &str| line.error(format!("{} is not understood; {cause}", quoted(entry)));
            let (label, token) = entry.split_once('=').unwrap_or_default();
            let Some(place) = regions.get(label.trim()).copied().map(Place::Region) else {
                return Err(refused("start it with the letter of a region, as in `A = 2`"));
            };
            let mark = (board.kind(place).read)(token.trim()).map_err(refused)?;
            if board.clues.get(&place).is_some_and(|old| *old != mark) {
                return Err(line.error(format!("region {} has two numbers", quoted(label.trim()))));
            }
            board.put(place, mark);
        }
    }
    Ok(board)
}

fn write_numbered_regions(board: &Board) -> [Vec<String>; 2] {
    let numbered = |region| {
        Some(format!("{} = {}", region_label(region), board.number(Place::Region(region))?))
    };
    [write_regions(board), (0..board.region_cells().len()).filter_map(numbered).collect()]
}

impl Board {
    /// The rows of the text form, and the lines below them.
    fn text_parts(&self) -> [Vec<String>; 2] {
        let [rows, mut below] = (self.genre.text.write)(self);
        let line = |it: &Parameter| format!("{} = {}", it.name, (it.write)(&self.parameter));
        below.extend(self.genre.parameter.filter(|_| !self.parameter.is_empty()).map(line));
        let givens = self.givens().filter(|_| !self.genre.shows_givens());
        below.extend(givens.map(|(variable, _)| self.clue_name(Place::Given(variable))));
        [rows, below]
    }

    pub(crate) fn text_lines(&self) -> Vec<String> {
        self.text_parts().concat()
    }

    pub(in crate::kit::grid) fn text_line(&self) -> String {
        let [rows, below] = self.text_parts();
        let end = if rows.len() == 1 { "/" } else { "" };
        let rows = rows.iter().map(|row| row.split_whitespace().join(" ")).join("/") + end;
        [rows].into_iter().chain(below).join("; ")
    }
}

/// The lines of the grid and the amendments of a puzzle that is written on one line.
pub(super) fn split_line(genre: &Genre, number: usize, line: &str) -> (Vec<Line>, Vec<Line>) {
    let mut parts = line.split(';');
    let rows = parts.next().unwrap_or_default().split('/');
    let lines = rows.chain(parts).map(|text| Line { number, text: text.into() });
    lines.partition(|line| line.amendment(genre).is_none())
}

pub(super) fn read_grid(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    if let Some(line) = lines.iter().find(|line| line.is_drawn()) {
        return Err(line.error("a drawn grid is not read; give the link or the line that `generate` wrote below it, as it was"));
    } else if lines.iter().all(Line::is_blank) {
        bail!("the grid is missing");
    }
    let read = |lines| {
        let board = (genre.text.read)(genre, lines)?;
        refuse_run_together(&board, lines).map(|()| board)
    };
    let whole = read(lines);
    // A first line that gives the size is no row, unless the grid can be read with it as one.
    let below_size = || {
        let stated = read_numbers(&lines[0].text.replace(['x', 'X', '×'], " "))?;
        let board =
            lines[1..].iter().any(|line| !line.is_blank()).then(|| read(&lines[1..]).ok())??;
        let (rows, columns) = (board.size.rows as u32, board.size.columns as u32);
        let is_size = stated == [rows, columns] || stated == [columns, rows];
        (is_size || (rows == columns && stated == [rows])).then_some(board)
    };
    whole.or_else(|error| below_size().ok_or(error)).map_err(|error| {
        // A setting stands first or last, and is blamed only if the rest is sound.
        let last = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(0);
        let blamed = |line, rest: &[Line]| {
            unknown_setting(genre, line, lines).filter(|_| {
                rest.iter().all(Line::is_blank) || (genre.text.read)(genre, rest).is_ok()
            })
        };
        blamed(&lines[last], &lines[..last])
            .or_else(|| blamed(&lines[0], &lines[1..]))
            .unwrap_or(error)
    })
}
