//! A whole grid in one field of a line: finding that field, and reading it.

use super::super::{Alphabet, Geometry, Sudoku};
use super::foreign::resembles_layout;
use super::grid::{Cell, Grid, is_blank};
use super::options::Known;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;

pub(super) const SEPARATORS: [char; 8] = [' ', '\t', ',', ';', ':', '"', '\'', '#'];
const STRAY: u16 = 1 << 15;
const OPEN: u16 = 0x1ff;
const MASKS: [u16; 256] = {
    let mut masks = [STRAY; 256];
    masks[b'.' as usize] = OPEN;
    masks[b'0' as usize] = OPEN;
    let mut digit = 0;
    while digit < 9 {
        masks[b'1' as usize + digit] = 1 << digit;
        digit += 1;
    }
    masks
};

/// The fast path for the most common line: an optional id, 81 digits or dots, and optional further fields.
pub(super) fn classic_line(text: &str, column: Option<Column>) -> Option<Sudoku> {
    let bytes = text.as_bytes();
    let after_id = || {
        let end =
            bytes.iter().take(limits::SUDOKU_SIZE).position(|b| !b.is_ascii_alphanumeric())?;
        let is_delimiter = |column: Column| column.delimiter == bytes[end].into();
        (ends_field(bytes[end]) && column.is_none_or(is_delimiter)).then(|| &bytes[end + 1..])
    };
    match column.map(|column| column.index) {
        None if may_hold_two_puzzles(bytes) => None,
        None => classic_field(bytes).or_else(|| classic_field(after_id()?)),
        Some(0) => classic_field(bytes),
        Some(1) => classic_field(after_id()?),
        Some(_) => None,
    }
}

pub(super) fn ends_field(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b':')
}

/// A solution beside the puzzle has no blanks, and an id or a rating has few.
fn may_hold_two_puzzles(line: &[u8]) -> bool {
    let blanks = |cells: &[u8]| cells.iter().filter(|&&byte| matches!(byte, b'.' | b'0')).count();
    line.len() > 2 * 81 && blanks(&line[line.len() - 81..]) > 16
}

fn classic_field(bytes: &[u8]) -> Option<Sudoku> {
    let (cells, tail) = bytes.split_first_chunk::<81>()?;
    if tail.first().is_some_and(|&byte| !ends_field(byte)) {
        return None;
    }
    let candidates: Vec<u32> = cells.iter().map(|&byte| MASKS[usize::from(byte)].into()).collect();
    let is_clean = candidates.iter().fold(0, |seen, mask| seen | mask) & u32::from(STRAY) == 0;
    let blanks = candidates.iter().map(|&mask| u32::from(mask == u32::from(OPEN))).sum::<u32>();
    // A full grid may be the solution, with the puzzle in a later field.
    let is_puzzle = blanks > 10 || ((tail.is_empty() || blanks > 0) && !resembles_layout(cells));
    (is_clean && is_puzzle).then(|| Sudoku::new(Geometry::CLASSIC, candidates, Alphabet::Numbers))
}

pub(super) fn is_digit_or_blank(c: char) -> bool {
    c.is_ascii_digit() || is_blank(c)
}

/// The grid among the fields of a line, if it has one.
pub(super) fn read_among(text: &str, known: Known) -> Option<Result<Grid>> {
    let grid = find(text, known)?;
    let is_open = |field: &str| field.contains(|c| is_blank(c) || c == '0');
    // A solution or a game in progress keeps the puzzle's givens.
    let extends = |full: &str, part: &str| {
        full.chars().zip(part.chars()).all(|(a, b)| a == b || is_blank(b) || b == '0')
    };
    let is_another = |field: &str| {
        field.len() == grid.len()
            && field.chars().all(is_digit_or_blank)
            && is_open(field) != known.answers
            && !extends(field, grid)
    };
    let fields = text.split('#').next().unwrap_or_default().split(SEPARATORS);
    // Sixteen digits may as well be an id.
    if fields.filter(|field| field.len() > 16 || field.contains('.')).any(is_another) {
        return Some(Err(Error::new(
            "this line holds several grids; give each a line of its own, or head the right column `puzzle` or `solution`",
        )));
    }
    Some(read(grid, known))
}

/// The field that holds, or was meant to hold, a whole grid.
pub(super) fn find(text: &str, known: Known) -> Option<&str> {
    let fields = || text.split(SEPARATORS).filter(|f| !f.is_empty());
    let mut grids: Vec<&str> = fields().filter(|field| is_long_grid(field)).collect();
    if grids.iter().any(|field| !is_hash(field)) {
        grids.retain(|field| !is_hash(field));
    } else if grids.is_empty() && fields().count() > 1 {
        grids.extend(fields().filter(|field| is_small_grid(field)));
        if grids.len() == 16 {
            return None;
        }
    } else if text.contains(' ') && text.contains(|c: char| c > 'f') {
        // This is a checksum in a sentence, and not a grid.
        return None;
    }
    // Beside a full grid, take the puzzle, however damaged; for an answer, the other way round.
    let is_open =
        |field: &&str| field.contains(|c| is_blank(c) || matches!(c, '0' | 'x' | 'X' | '-'));
    let first = *grids.first()?;
    let wanted = grids.iter().copied().find(|field| is_open(field) != known.answers);
    let damaged = || {
        let before = fields().take_while(|field| !std::ptr::eq(*field, first));
        before.filter(|_| !known.answers).find(|field| {
            field.matches('.').count() > 2 || (field.len() >= first.len() && !is_hash(field))
        })
    };
    wanted.or_else(damaged).or(Some(first))
}

/// Longer than any row, and made of cells rather than of words.
fn is_long_grid(field: &str) -> bool {
    let length = field.chars().count();
    let count = |test: fn(char) -> bool| field.chars().filter(|&c| test(c)).count();
    let plain = count(|c| is_digit_or_blank(c) || matches!(c, 'x' | 'X'));
    let letters = count(|c| c.is_ascii_uppercase()).max(count(|c| c.is_ascii_lowercase()));
    let in_letters = length >= 36 && count(is_digit_or_blank) + letters + 2 >= length;
    let has_dashes = count(|c| c == '-') + plain == length;
    let has_entries = plain == 81 && count(|c| c == '+') + plain == length;
    length > limits::SUDOKU_SIZE
        && (plain * 3 >= length * 2
            || has_dashes
            || has_entries
            || (in_letters && !field.starts_with('/')))
        && count(|c| matches!(c, '|' | '/')) < 3
}

fn is_small_grid(field: &str) -> bool {
    (15..=17).contains(&field.len()) && field.chars().filter(|&c| !".01234".contains(c)).count() < 2
}

fn is_hash(field: &str) -> bool {
    field.len() <= 64
        && field.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        && field.chars().filter(char::is_ascii_alphabetic).count() > 2
}

/// Reads a grid that is written without separators.
pub(super) fn read(field: &str, known: Known) -> Result<Grid> {
    if field.contains('+') && field.len() - field.matches('+').count() == 81 {
        return Grid::on_one_line(with_entries(field), known);
    }
    // Among other blanks a `-` is a typo.
    let dash = if field.contains(['.', '0']) { '-' } else { '.' };
    let symbols: Vec<char> = field.chars().map(|c| if c == '-' { dash } else { c }).collect();
    let sizes = || {
        (4..=limits::SUDOKU_SIZE)
            .filter(|&size| known.size.is_none_or(|n| n == size) && Geometry::of_size(size).is_ok())
    };
    if let Some(size) = sizes().find(|size| size.pow(3) == symbols.len() && !known.answers) {
        // 64 and 512 characters have other readings, in which most groups would be empty.
        let is_sure = known.size.is_some() || !matches!(size, 4 | 8);
        let is_dense = |cells: &[Cell]| !cells.contains(&Cell::Marks(0));
        match pencil_marks(&symbols, size) {
            Ok(cells) if is_sure || is_dense(&cells) => return Grid::on_one_line(cells, known),
            Err(error) if is_sure => return Err(error),
            _ => {}
        }
    }
    if let Some(size) = sizes().find(|size| 2 * size * size == symbols.len()) {
        let cells: Vec<Cell> = symbols.chunks(2).map(two_digits).collect();
        let fits = |cell: &&Cell| matches!(cell, Cell::Number(n) if *n as usize <= size);
        if cells.iter().filter(fits).count() + size <= cells.len() || size <= 9 {
            bail!(
                "found {} characters, twice a {size}x{size} grid, but the second half is no jigsaw \
                 layout; each of its symbols marks the {size} cells of a region",
                symbols.len()
            );
        }
        return Grid::on_one_line(cells, known);
    }
    Grid::on_one_line(symbols.into_iter().map(Cell::Symbol).collect(), known)
}

/// `+` stands before each digit that the player placed.
fn with_entries(field: &str) -> Vec<Cell> {
    let mut symbols = field.chars();
    let cell = || match symbols.next()? {
        '+' => Some(symbols.next()?.to_digit(10).map_or(Cell::Unreadable, Cell::Entry)),
        symbol => Some(Cell::Symbol(symbol)),
    };
    std::iter::from_fn(cell).collect()
}

fn two_digits(pair: &[char]) -> Cell {
    match (pair[0].to_digit(10), pair[1].to_digit(10)) {
        (Some(tens), Some(ones)) => Cell::Number(tens * 10 + ones),
        _ if pair == ['.', '.'] => Cell::Number(0),
        _ => Cell::Unreadable,
    }
}

/// `size` places a cell, where place k holds the digit k or a blank.
fn pencil_marks(symbols: &[char], size: usize) -> Result<Vec<Cell>> {
    let cell = |(index, places): (usize, &[char])| {
        let mut marks = 0;
        for (digit, &symbol) in (1..).zip(places) {
            if symbol.to_digit(36) == Some(digit) {
                marks |= 1 << (digit - 1);
            } else if symbol != '0' && !is_blank(symbol) {
                let name = crate::base::text::cell_name(index / size, index % size);
                bail!("place {digit} of the pencil marks of {name} must hold {digit} or `.`");
            }
        }
        Ok(Cell::Marks(marks))
    };
    symbols.chunks(size).enumerate().map(cell).collect()
}

/// The column of a table that its header names as holding the grids.
#[derive(Clone, Copy)]
pub(super) struct Column {
    delimiter: char,
    index: usize,
    count: usize,
}

impl Column {
    pub(super) fn from_header(text: &str, known: Known) -> Option<Self> {
        let wanted: &[&str] = match known.answers {
            true => &["solution", "answer"],
            false => &["puzzle", "quiz", "quizze", "question", "sudoku puzzle"],
        };
        ['\t', ';', ','].into_iter().find_map(|delimiter| {
            let names: Vec<&str> = split(text, delimiter).collect();
            let is_wanted =
                |name: &&str| wanted.contains(&name.to_lowercase().trim_end_matches('s'));
            let index = names.iter().position(is_wanted)?;
            // A column headed `puzzle` may hold only a number, with the grids under another heading.
            let has_rival = names.iter().any(|name| {
                ["grid", "board", "sudoku"].iter().any(|rival| name.eq_ignore_ascii_case(rival))
            });
            (names.len() > 1 && !has_rival).then_some(Self { delimiter, index, count: names.len() })
        })
    }

    /// This column's field, if `text` is a row of the table.
    pub(super) fn field(self, text: &str) -> Option<&str> {
        let count = split(text, self.delimiter).count();
        let is_row = count == self.count || count == self.count + 1;
        split(text, self.delimiter).nth(self.index).filter(|_| is_row)
    }
}

fn split(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    let ends_field = move |c| {
        in_quotes ^= c == '"';
        c == delimiter && !in_quotes
    };
    text.split(ends_field).map(|field| field.trim().trim_matches('"'))
}
