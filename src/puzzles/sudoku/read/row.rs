//! Splits a line into cells.

use super::grid::{Cell, is_blank};
use super::labels::{self, Label};
use super::options::Known;

pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Clone)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    pub(super) has_bars: bool,
    /// The number of cells between bars, where these are evenly spaced.
    pub(super) box_columns: Option<usize>,
    /// How many columns it labels, if it turns out to be no row.
    pub(super) labelled_columns: Option<usize>,
    /// Its reading if it turns out to start with a label.
    pub(super) labelled: Option<(Label, Box<Row>)>,
}

impl Row {
    pub(super) fn new(text: &str, tokens: &[&str], known: Known) -> Self {
        let cells: Vec<Cell> = if are_numbers(tokens) {
            tokens.iter().map(|token| number(token)).collect()
        } else if are_marks(tokens) {
            let read = if known.answers { number } else { marks };
            tokens.iter().map(|token| read(token)).collect()
        } else {
            tokens.iter().flat_map(|token| token.chars()).map(Cell::Symbol).collect()
        };
        let boxes = text.split(is_bar).filter(|part| !part.trim().is_empty()).count();
        let is_boxed = boxes > 1
            && boxes < cells.len()
            && cells.len().is_multiple_of(boxes)
            && between_bars(text).is_none();
        Self {
            has_bars: boxes > 1,
            box_columns: is_boxed.then(|| cells.len() / boxes),
            cells,
            labelled_columns: labels::column_count(tokens),
            labelled: None,
        }
    }
}

pub(super) fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!') || is_box_drawing(c)
}

pub(super) fn tokens(text: &str) -> Vec<&str> {
    // A spreadsheet leaves a blank cell empty.
    for delimiter in DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter)) {
        let mut fields: Vec<&str> = text.split(delimiter).map(field).collect();
        if fields.len() >= 4 && fields.iter().copied().all(is_cell) {
            let is_terminated = fields.iter().position(|f| f.is_empty()) == Some(fields.len() - 1);
            if is_terminated && ![4, 6, 9, 12, 16, 25, 36, 81].contains(&fields.len()) {
                fields.pop();
            }
            return fields.into_iter().map(|f| if f.is_empty() { "." } else { f }).collect();
        }
    }
    if let Some(cells) = between_bars(text) {
        return cells;
    }
    let is_gap = |c: char| c.is_whitespace() || is_bar(c) || ",;:/[]{}\"'".contains(c);
    text.split(is_gap).filter(|token| !token.is_empty()).map(without_fraction).collect()
}

/// A spreadsheet's field without padding or quotes. R writes a blank as `NA`.
pub(super) fn field(text: &str) -> &str {
    match text.trim().trim_matches('"') {
        "NA" => ".",
        text => without_fraction(text),
    }
}

pub(super) fn is_cell(field: &str) -> bool {
    field.len() <= 2 && !field.contains(['[', ']', '|'])
}

/// The cells of a row that has a bar around each, and spaces for blanks, as a Markdown table has.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    let inner = text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    let cells: Vec<&str> = inner.split(is_bar).filter(|f| !f.is_empty()).map(str::trim).collect();
    let are_cells =
        cells.iter().all(|cell| cell.len() < 2 || cell.parse::<u8>().is_ok_and(|n| n <= 25));
    (cells.len() >= 4 && cells.contains(&"") && are_cells)
        .then(|| cells.into_iter().map(|cell| if cell.is_empty() { "." } else { cell }).collect())
}

/// pandas and numpy write a table that has blanks in floats: `5.0`, `5.00e+00` and `NaN`.
fn without_fraction(token: &str) -> &str {
    let is_zero = |fraction: &str| {
        fraction.starts_with('0') && matches!(fraction.trim_start_matches('0'), "" | "e+00")
    };
    match token.split_once('.') {
        Some((whole, fraction))
            if whole.len() <= 2 && whole.parse::<u8>().is_ok() && is_zero(fraction) =>
        {
            whole
        }
        _ if token.eq_ignore_ascii_case("nan") => ".",
        _ => token,
    }
}

/// Above 9x9 a group of digits is a number; up to there it is a set of candidates.
fn are_numbers(tokens: &[&str]) -> bool {
    let short = tokens.iter().filter(|token| token.len() <= 2).count();
    let is_small_grid = [36, 64, 81].contains(&tokens.len());
    let is_padded = tokens.iter().all(|t| t.len() == 2 && (t.starts_with('0') || *t == ".."));
    tokens.contains(&"-1")
        || (tokens.len() >= 4 && is_padded)
        || (tokens.len() > 9 && !is_small_grid && short * 4 >= tokens.len() * 3)
}

/// Whether the tokens are pencil marks, and not cells that are run together a box or a row at a time.
fn are_marks(tokens: &[&str]) -> bool {
    let is_even = tokens.iter().all(|token| token.len() == tokens[0].len());
    let is_group = |token: &&str| token.chars().count() == 1 || marks(token) != Cell::Unreadable;
    let could_be_marks =
        |token: &&str| token.as_bytes().is_sorted() || marked_digit(token).is_some();
    let size = if tokens.len() > 9 { tokens.len().isqrt() } else { tokens.len() };
    let fits =
        |token: &&str| token.chars().all(|c| c.to_digit(10).is_none_or(|d| d as usize <= size));
    [4, 6, 8, 9, 36, 64, 81].contains(&tokens.len())
        && tokens.iter().all(is_group)
        && (!is_even || (tokens.iter().all(could_be_marks) && tokens.iter().all(fits)))
}

fn lone_symbol(token: &str) -> Option<Cell> {
    let mut symbols = token.chars();
    symbols.next().filter(|_| symbols.next().is_none()).map(Cell::Symbol)
}

fn number(token: &str) -> Cell {
    lone_symbol(token).or_else(|| marked_digit(token)).unwrap_or_else(|| match token.parse() {
        Ok(number) => Cell::Number(number),
        _ if token == "-1" || (token.len() == 2 && token.chars().all(is_blank)) => Cell::Number(0),
        _ => Cell::Unreadable,
    })
}

fn marks(token: &str) -> Cell {
    let bit = |c: char| c.to_digit(10).filter(|&digit| digit > 0).map(|digit| 1 << (digit - 1));
    lone_symbol(token).or_else(|| marked_digit(token)).unwrap_or_else(|| {
        token
            .chars()
            .try_fold(0, |set, c| Some(set | bit(c)?))
            .map_or(Cell::Unreadable, Cell::Marks)
    })
}

fn marked_digit(token: &str) -> Option<Cell> {
    match token.as_bytes() {
        [b'u' | b'+', digit @ b'1'..=b'9'] | [b'*', digit @ b'1'..=b'9', b'*'] => {
            Some(Cell::Entry((digit - b'0').into()))
        }
        [b'<', digit @ b'1'..=b'9', b'>'] => Some(Cell::Given((digit - b'0').into())),
        _ => None,
    }
}
