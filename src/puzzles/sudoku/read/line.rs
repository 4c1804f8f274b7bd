//! Tells what kind of line this is. A new one-line format is added in [`classify`].

use itertools::Itertools;

use super::field::{self, is_digit_or_blank};
use super::grid::{Cell, Grid, is_blank};
use super::options::Known;
use super::row::{self, Row};
use super::{foreign, labels};
use crate::base::error::{Error, Result};
use crate::base::limits;

pub(super) enum Line {
    Empty,
    /// A border of a drawn grid.
    Rule,
    /// A heading, a comment or other words.
    Prose,
    Row(Row),
    Whole(Result<Grid>),
}

/// `text` has been through `to_ascii_forms`.
pub(super) fn classify(text: &str, known: Known) -> Line {
    let trimmed = text.trim();
    if trimmed.is_empty() && text.len() != 81 {
        return Line::Empty;
    }
    if ["#", "//", "%"].iter().any(|mark| trimmed.starts_with(mark)) || is_date(trimmed) {
        return Line::Prose;
    }
    if is_rule(trimmed) {
        return Line::Rule;
    }
    if let Some(format) = misplaced_format(trimmed) {
        return Line::Whole(Err(Error::new(format!(
            "{format} must stand alone on their line, or between tabs"
        ))));
    }
    if has_spaces_for_blanks(text) {
        return Line::Whole(field::read(&text.replace(' ', "."), known));
    }
    if let Some(grid) = foreign::read_link(trimmed, known) {
        return Line::Whole(grid);
    }
    if let Err(error) = foreign::refuse_game_id(trimmed) {
        return Line::Whole(Err(error));
    }
    if let Some(grid) = field::read_among(trimmed, known) {
        return Line::Whole(grid);
    }
    let text = text.split_once(" #").map_or(text, |(cells, _comment)| cells);
    let tokens = row::tokens(text);
    let is_declaration = trimmed.starts_with(char::is_alphabetic) && trimmed.ends_with('=');
    if is_prose(&tokens) || is_declaration || labels::are_column_names(&tokens) {
        return foreign::refuse_encoded(text)
            .map_or_else(|e| Line::Whole(Err(e)), |()| Line::Prose);
    }
    let row = Row::new(text, &tokens, known);
    let longest_row = known.size.map_or(limits::SUDOKU_SIZE, |size| 2 * size);
    if row.cells.len() > longest_row {
        return Line::Whole(Grid::on_one_line(row.cells, known));
    }
    Line::Row(row)
}

fn misplaced_format(text: &str) -> Option<&'static str> {
    let has_item = |field: &str| field.starts_with('.') && field.contains('~');
    let has_arrows = |field: &str| field.len() > 60 && field.matches(['<', '>', '^']).count() > 8;
    if text.split(['\t', ' ', ',', '=', '"']).any(has_item) && text.contains(char::is_alphabetic) {
        Some("Interactive Sudoku Solver (ISS) strings")
    } else if (text.contains("3x3:") && text.contains(":k:"))
        || text.split(['\t', ' ']).any(has_arrows)
    {
        Some("killer Sudoku strings")
    } else {
        None
    }
}

fn is_date(text: &str) -> bool {
    let lengths = text.split(['-', '/']).map(str::len);
    text.len() == 10 && (lengths.clone().eq([4, 2, 2]) || lengths.eq([2, 2, 4]))
}

fn is_rule(text: &str) -> bool {
    let is_drawn = |c| "-+=*|!.:' \t".contains(c) || row::is_box_drawing(c);
    let has_stroke = ["--", "==", "-+-", ":-"].iter().any(|stroke| text.contains(stroke))
        || text.contains(['─', '━', '═', '┄', '┈', '╌']);
    let is_divider = text.len() > 9
        && text.len().isqrt().pow(2) != text.len()
        && ['*', '_'].iter().any(|&mark| text.chars().all(|c| c == mark));
    is_divider || (has_stroke && !text.contains("..") && text.chars().all(is_drawn))
}

/// 81 digits and spaces, unless they are a padded row of a large grid.
fn has_spaces_for_blanks(text: &str) -> bool {
    if text.len() != 81 || !text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
        return false;
    }
    let count = text.split_whitespace().count();
    let values = text.split_whitespace().filter_map(|token| token.parse::<usize>().ok());
    let is_row = count > 9 && values.max() == Some(count);
    count > 0 && !is_row && !text.split_whitespace().all(|token| token.len() == 9)
}

/// Whether the line is words, and not cells with a typo among them.
fn is_prose(tokens: &[&str]) -> bool {
    let symbols = || tokens.iter().flat_map(|token| token.chars());
    let length = symbols().count();
    let plain = symbols().filter(|&c| is_digit_or_blank(c)).count();
    let words = tokens.iter().filter(|token| is_word(token)).count();
    if words == 0 {
        return !symbols().any(|c| c.is_alphanumeric() || is_blank(c));
    }
    let blanks = symbols().filter(|&c| is_blank(c) || c == '0').count();
    let is_mostly_cells = match tokens.len() {
        1 => plain * 2 > length && length > 7,
        count => {
            (count > 7 && words * 4 <= count && plain * 2 > length) || plain > 5 * (length - plain)
        }
    };
    // A row of a large grid may spell a word, but its letters are in range and seldom repeat.
    let in_one_case = !(symbols().any(char::is_lowercase) && symbols().any(char::is_uppercase));
    let is_even = tokens.iter().all(|token| token.len() == tokens[0].len());
    let strays = symbols()
        .filter(|&c| {
            !is_blank(c) && !(1..=length as u32 + 9).contains(&Cell::Symbol(c).face_value())
        })
        .count();
    let repeats = length - plain - symbols().filter(|&c| !is_digit_or_blank(c)).unique().count();
    let is_row_of_letters = in_one_case
        && ((blanks >= 3 && length >= 9 && (is_even || blanks * 3 >= length))
            || (is_even && length >= 9 && strays <= 1 && repeats <= length / 16));
    !is_mostly_cells && !is_row_of_letters && !tokens.iter().copied().all(is_row_of_regions)
}

/// A row of a jigsaw's layout, such as `AABBBBCCC`, uses only as many letters of the alphabet as it has cells.
fn is_row_of_regions(token: &str) -> bool {
    let letters = token.as_bytes();
    let starts_at = |first: u8| {
        letters.iter().all(|letter| (first..first + letters.len() as u8).contains(letter))
    };
    (6..=9).contains(&letters.len())
        && (starts_at(b'A') || starts_at(b'a'))
        && letters.windows(2).any(|pair| pair[0] == pair[1])
}

fn is_word(token: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X');
    let is_title = token.starts_with(char::is_uppercase)
        && token.chars().nth(1).is_some_and(char::is_lowercase);
    is_title
        || token.split(|c| !is_letter(c)).any(|run| run.chars().count() >= 3 || run.len() >= 6)
        || (token.chars().count() <= 4
            && token.chars().any(|c| c.is_alphabetic() && c > '\u{2e80}'))
}
