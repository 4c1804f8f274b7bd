//! A record's cells as they were written, and what they mean.

use super::super::{Alphabet, Geometry, Sudoku};
use super::options::Known;
use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// One character, whose value depends on the alphabet.
    Symbol(char),
    /// A decimal number of several characters; 0 is a blank.
    Number(u32),
    /// A set of candidates.
    Marks(u32),
    /// A digit that a player placed, which is no given.
    Entry(u32),
    /// A digit that is marked as a given. Then all else is the player's.
    Given(u32),
    Unreadable,
}

impl Cell {
    /// Its value if the alphabet is 1-9A; 0 for a blank or a stray character.
    pub(super) fn face_value(self) -> u32 {
        match self {
            Self::Symbol(symbol) => symbol.to_digit(36).unwrap_or(0),
            Self::Number(number) => number,
            _ => 0,
        }
    }
}

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '_' | '*' | '$' | '·')
}

pub(super) struct Grid {
    pub(super) geometry: Geometry,
    pub(super) cells: Vec<Cell>,
    /// The line of each row; empty when the grid is on one line.
    pub(super) lines: Vec<usize>,
}

impl Grid {
    pub(super) fn on_one_line(cells: Vec<Cell>, known: Known) -> Result<Self> {
        let size = known.size.unwrap_or(cells.len().isqrt());
        let found = counted(cells.len(), "cell");
        match known.geometry(size) {
            Ok(geometry) if geometry.cells() == cells.len() => {
                Ok(Self { geometry, cells, lines: Vec::new() })
            }
            _ if known.size.is_some() => {
                bail!("found {found}, but a {size}x{size} grid has {}", size * size)
            }
            _ => {
                let is_near = |n: &usize| (n * n).abs_diff(cells.len()) < n * n / 8;
                let near = [4, 6, 12, 16, 25].into_iter().find(is_near).unwrap_or(9);
                bail!("found {found}, but a {near}x{near} grid has {}", near * near)
            }
        }
    }

    pub(super) fn into_puzzle(self, alphabet: Option<Alphabet>) -> Result<Sudoku> {
        let alphabet = alphabet.map_or_else(|| self.alphabet(), Ok)?;
        let (size, all) = (self.geometry.size(), self.geometry.all_digits());
        // In a saved game the candidates are the player's notes, and may be wrong.
        let is_game = self.any(|cell| matches!(cell, Cell::Entry(_)));
        let has_marks = self.any(|cell| matches!(cell, Cell::Marks(_)));
        let marks_givens = self.any(|cell| matches!(cell, Cell::Given(_)));
        let x_is_blank = self.x_is_blank();
        let candidates = self.cells.iter().enumerate().map(|(index, &cell)| match cell {
            Cell::Marks(_) | Cell::Symbol('0'..='9' | '.' | '_') if marks_givens => Ok(all),
            Cell::Marks(marks) if marks & !all != 0 => {
                Err(self.error(index, &format!("has a candidate above {size}")))
            }
            Cell::Marks(marks) if !is_game => Ok(marks),
            Cell::Marks(_) | Cell::Entry(_) => Ok(all),
            Cell::Symbol('_') if has_marks && !is_game => Ok(0),
            _ => match value(cell, alphabet, x_is_blank) {
                Some(0) if has_marks && !is_game => Err(self.error(
                    self.cells.iter().position(|c| matches!(c, Cell::Marks(_))).unwrap_or(index),
                    "holds several digits in a grid with blanks; write one digit a cell, \
                     or the candidates of every open cell",
                )),
                Some(0) => Ok(all),
                Some(value) if value as usize <= size => Ok(1 << (value - 1)),
                _ => Err(self.bad_cell(index, alphabet)),
            },
        });
        Ok(Sudoku::new(self.geometry, candidates.collect::<Result<_>>()?, alphabet))
    }

    /// The values, in range or not, of an answer to a puzzle written in `alphabet`.
    pub(super) fn into_answer(self, alphabet: Alphabet) -> Result<Vec<u32>> {
        let has_letters = self.any(|c| matches!(c, Cell::Symbol(s) if s.is_ascii_alphabetic()));
        let alphabet = match alphabet {
            _ if self.any(|cell| matches!(cell, Cell::Number(_))) => Alphabet::Numbers,
            Alphabet::Numbers if has_letters => Alphabet::DigitsThenLetters,
            Alphabet::Letters if !has_letters => Alphabet::Numbers,
            Alphabet::FromZero if !has_letters && !self.has('0') => Alphabet::Numbers,
            alphabet => alphabet,
        };
        let x_is_blank = self.x_is_blank();
        let value_at = |(index, &cell)| {
            value(cell, alphabet, x_is_blank).ok_or_else(|| self.bad_cell(index, alphabet))
        };
        self.cells.iter().enumerate().map(value_at).collect()
    }

    fn alphabet(&self) -> Result<Alphabet> {
        let size = self.geometry.size() as u32;
        let has_digits = self.any(|cell| (1..=9).contains(&cell.face_value()));
        let highest = self.cells.iter().map(|cell| cell.face_value()).max().unwrap_or(0);
        let letters = self.cells.iter().filter(|cell| cell.face_value() > 9).count();
        let zeros = self.cells.iter().filter(|&&cell| cell == Cell::Symbol('0')).count();
        let has_blanks = self.any(|cell| matches!(cell, Cell::Symbol(s) if is_blank(s)));
        if self.any(|cell| matches!(cell, Cell::Number(_))) {
            if zeros > 0 && has_blanks && highest < size && size > 9 {
                bail!("`0` may be a value here; number from 1, or give ⟨alphabet⟩ numbers");
            }
            return Ok(Alphabet::Numbers);
        }
        if size <= 9 {
            let in_letters = !has_digits && letters > 1 && highest <= size + 9;
            return Ok(if in_letters { Alphabet::Letters } else { Alphabet::Numbers });
        }
        let is_lower = self.any(|cell| matches!(cell, Cell::Symbol('a'..='z')));
        let zero_is_value = zeros > 0 && (has_blanks || zeros <= size as usize);
        Ok(match (has_digits, highest >= size) {
            (false, _) if highest > size => Alphabet::Letters,
            (false, _) if letters > 0 => {
                bail!("no symbol shows what `A` is worth; give ⟨alphabet⟩ 1-9A, 0-9A or A-Z")
            }
            (true, false) if zero_is_value => Alphabet::FromZero,
            (true, false) if is_lower && zeros == 0 => {
                bail!("no symbol shows whether values start at 0; give ⟨alphabet⟩ 1-9A or 0-9A")
            }
            (true, true) if zeros > 0 && has_blanks && highest == size => {
                bail!("`0` may be a blank or a value; give ⟨alphabet⟩ 1-9A or 0-9A")
            }
            _ => Alphabet::DigitsThenLetters,
        })
    }

    fn any(&self, test: impl Fn(Cell) -> bool) -> bool {
        self.cells.iter().any(|&cell| test(cell))
    }

    fn has(&self, symbol: char) -> bool {
        self.cells.contains(&Cell::Symbol(symbol))
    }

    /// Among other blanks an `x` is a typo.
    fn x_is_blank(&self) -> bool {
        self.geometry.size() <= 9 && !self.has('.') && !self.has('0')
    }

    fn bad_cell(&self, index: usize, alphabet: Alphabet) -> Error {
        let found = match self.cells[index] {
            Cell::Symbol(symbol) => quoted(&symbol.to_string()),
            Cell::Number(number) => format!("`{number}`"),
            _ => "not one value".to_owned(),
        };
        let (first, last) = (alphabet.symbol(1), alphabet.symbol(self.geometry.size() as u32));
        self.error(index, &format!("is {found}; write {first} to {last}, or `.` for a blank"))
    }

    fn error(&self, index: usize, complaint: &str) -> Error {
        let error = Error::new(format!("{} {complaint}", self.geometry.cell_name(index)));
        match self.lines.get(index / self.geometry.size()) {
            Some(&line) => error.at_line(line),
            None => error,
        }
    }
}

/// From 1, with 0 for a blank.
fn value(cell: Cell, alphabet: Alphabet, x_is_blank: bool) -> Option<u32> {
    match (cell, alphabet) {
        (Cell::Number(number) | Cell::Entry(number) | Cell::Given(number), _) => Some(number),
        (Cell::Marks(_) | Cell::Unreadable, _) => None,
        (Cell::Symbol(symbol), _) if is_blank(symbol) => Some(0),
        (Cell::Symbol('x' | 'X'), _) if x_is_blank => Some(0),
        (Cell::Symbol(symbol), Alphabet::FromZero) => Some(symbol.to_digit(36)? + 1),
        (Cell::Symbol('0'), _) => Some(0),
        (Cell::Symbol(symbol), Alphabet::Numbers) => symbol.to_digit(10),
        (Cell::Symbol(symbol), Alphabet::DigitsThenLetters) => symbol.to_digit(36),
        (Cell::Symbol(symbol), Alphabet::Letters) => {
            symbol.to_digit(36).filter(|&digit| digit > 9).map(|digit| digit - 9)
        }
    }
}
