//! Classifies and parses one line of an answer to N-queens.

use itertools::Itertools;

use crate::base::error::Error;
use crate::base::text::quoted;
use crate::kit::family::notation::{is_prose, read_numbers};

const QUEEN_SIGNS: &str = "Qq♛♕";
const OTHER_SQUARES: &str = ".·_-*xX#";

pub(super) enum Content {
    /// Rows of a board, each as the columns of its queens, from 1.
    Rows(Vec<Vec<u32>>),
    /// Each row's column, from 0 or from 1.
    Columns(Vec<u32>),
    /// One queen's row and column, from 0 or from 1.
    Pair([u32; 2]),
    /// The row and the column, from 1, of a square that is named, as `b4` or `r4c2` is.
    Square([u32; 2]),
    Squares(Vec<[u32; 2]>),
    Unreadable(Error),
    /// A heading, a total, a border or an empty line.
    Nothing,
}

pub(super) fn read_line(text: &str, size: usize, is_only_line: bool) -> Content {
    let row = |text| read_row(text, size).or_else(|| read_row(without_label(text)?, size));
    if let Some(rows) = text.split('/').map(row).collect() {
        return Content::Rows(rows);
    }
    let (label, list) = text.rsplit_once(':').unwrap_or(("", text));
    let digits = list.trim();
    if digits.len() == size
        && (3..10).contains(&size)
        && label.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Content::Columns(digits.bytes().map(|byte| u32::from(byte - b'0')).collect());
    }
    match (read_numbers(list), named_squares(list)) {
        (Some(numbers), _) => match numbers[..] {
            [row, column] if size > 2 => Content::Pair([row, column]),
            [_, _, ..] => Content::Columns(numbers),
            [_] if label.is_empty() && (size == 1 || is_only_line) => Content::Columns(numbers),
            _ => Content::Nothing,
        },
        (_, Some(squares)) if squares.len() == 1 => Content::Square(squares[0]),
        (_, Some(squares)) => Content::Squares(squares),
        _ if is_prose(text) || is_border(text) || is_column_letters(text, size) => Content::Nothing,
        _ => Content::Unreadable(Error::new(format!(
            "{} is neither a list of columns nor a row of a board",
            quoted(text)
        ))),
    }
}

/// The columns, from 1, of the queens in one row of a board; `None` if the line is no such row.
fn read_row(text: &str, size: usize) -> Option<Vec<u32>> {
    let is_queen = |c: &char| QUEEN_SIGNS.contains(*c);
    let squares =
        text.chars().filter(|&c| !c.is_whitespace() && !"|│,[]".contains(c)).collect_vec();
    let is_rule =
        !squares.iter().any(is_queen) && (squares.len() != size || squares.contains(&'-'));
    let has_zeros = squares.len() == size && squares.iter().any(is_queen);
    let is_free = |c: &char| OTHER_SQUARES.contains(*c) || (*c == '0' && has_zeros);
    let columns = if squares.iter().all(is_queen) && (!squares.is_empty() || text.len() == 2 * size)
    {
        // The classic layout, where a free square is two spaces.
        text.chars().positions(|c| is_queen(&c)).map(|at| at / 2).collect_vec()
    } else if size > 2
        && squares.len() == size
        && squares.iter().all(|c| "01".contains(*c))
        && squares.contains(&'0')
    {
        squares.iter().positions(|&c| c == '1').collect()
    } else if !is_rule && squares.iter().all(|c| is_queen(c) || is_free(c)) {
        squares.iter().positions(is_queen).collect()
    } else {
        return None;
    };
    Some(columns.into_iter().map(|column| column as u32 + 1).collect())
}

/// A row of a board after its number, and perhaps before that number again.
fn without_label(text: &str) -> Option<&str> {
    let row = text.trim().trim_matches(|c: char| c.is_ascii_digit()).trim_start_matches(':');
    row.contains(|c| ".·_-".contains(c))
        .then_some(row)
        .filter(|row| row.contains(|c| QUEEN_SIGNS.contains(c)))
}

fn is_border(text: &str) -> bool {
    text.chars().all(|c| " ┌┐└┘─".contains(c))
}

/// `a b c d`, above or below a board.
fn is_column_letters(text: &str, size: usize) -> bool {
    let letters = text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase());
    letters.eq(('a'..='z').take(size))
}

/// `b1 d2`, `Qb1, Qd2` or `r1c2 r2c4`. A letter is a column, and its number is a row.
fn named_squares(text: &str) -> Option<Vec<[u32; 2]>> {
    let square = |name: &str| {
        let name = name.to_ascii_lowercase();
        if let Some((row, column)) = name.strip_prefix('r').and_then(|rest| rest.split_once('c')) {
            return Some([row.parse().ok()?, column.parse().ok()?]);
        }
        let (letters, row) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let ([file @ b'a'..=b'z'] | [b'q', file @ b'a'..=b'z']) = letters.as_bytes() else {
            return None;
        };
        Some([row.parse().ok()?, u32::from(file - b'a') + 1])
    };
    let names = text.split(|c: char| c.is_whitespace() || ",;[]()".contains(c));
    names.filter(|name| !name.is_empty()).map(square).collect()
}
