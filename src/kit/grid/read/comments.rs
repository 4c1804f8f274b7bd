//! Tells a comment from a row, since `#` starts the one and can be a cell of the other.

use super::Line;
use super::text::EMPTY_CELLS;
use crate::base::error::Result;
use crate::kit::grid::{Genre, Home};

/// The line without a comment in words at its end.
pub(super) fn without_remark<'a>(genre: &Genre, text: &'a str) -> &'a str {
    // Black cells among the letters of regions are no remark, if those are capitals or have no spaces.
    let rows = text.split(';').next().unwrap_or(text);
    let has_words = rows.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
        || (rows.contains(char::is_lowercase) && rows.trim().contains(' '));
    if !has_words && genre.has_walls() && genre.kind(Home::Region).is_some() {
        return text;
    }
    let is_word = |word: &str| word.chars().filter(|c| !"XxBbWw".contains(*c)).count() > 1;
    let starts_remark = |&at: &usize| {
        let words = text[at + 1..].split('#').next().unwrap_or_default();
        text[..at].chars().next_back().is_none_or(char::is_whitespace)
            && words.split(|c: char| !c.is_alphabetic()).any(is_word)
    };
    let start = text.match_indices('#').map(|it| it.0).find(starts_remark);
    start.map_or(text, |start| text[..start].trim_end_matches([' ', '#']))
}

/// For a line without a remark. Where `#` is also a wall, only a picture or a solution is a comment.
pub(super) fn is_comment(genre: &Genre, line: &Line, follows_puzzle: bool) -> bool {
    let Some(rest) = line.text.trim_start().strip_prefix('#') else { return false };
    // A puzzle has a clue, and a solution has none.
    let is_clue =
        |c: char| genre.clues.iter().any(|kind| kind.is_on_wall && (kind.is_sign_of_it)(c));
    let is_solution = rest.starts_with(' ') && rest.contains('/') && !rest.contains(is_clue);
    !genre.has_walls() || line.is_drawn() || (is_solution && follows_puzzle)
}

/// Refuses a comment without words that would fit the grid as the row beside `row`.
pub(super) fn check_beside(genre: &Genre, comment: &Line, row: &Line) -> Result<()> {
    let width = |line: &Line| {
        let cells = line.text.trim().split([' ', '\t', ',', ';']).filter(|it| !it.is_empty());
        Some(cells.count()).filter(|&count| count > 1).unwrap_or(line.text.trim().chars().count())
    };
    let is_row = comment.number.abs_diff(row.number) == 1
        && !comment.text.contains('/')
        && !comment.is_drawn()
        && (row.text.contains(EMPTY_CELLS) || genre.kind(Home::Region).is_some())
        && width(comment) == width(row);
    if is_row {
        return Err(comment.error(
            "this line is as wide as the grid, but `#` is no cell here; if it is a comment, put a word in it",
        ));
    }
    Ok(())
}
