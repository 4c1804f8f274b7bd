//! Recognises links, game IDs and other formats that must not be mistaken for a heading or a grid.

use itertools::Itertools;

use super::super::{Sudoku, fpuzzles};
use super::field;
use super::grid::Grid;
use super::options::Known;
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;

/// A link to one of these is a puzzle, however short it is.
const PUZZLE_SITES: [&str; 7] =
    ["sudokupad.", "f-puzzles.", "crackingthecryptic.", "puzz.link", "pzv.jp", "penpa", "tinyurl."];
/// A link with one of these has rules beyond its givens.
const VARIANT_WORDS: [&str; 9] = [
    "jigsaw", "killer", "sudokux", "sudoku-x", "xsudoku", "windoku", "diagonal", "shape=",
    "variant",
];

/// The record that a line with a link is, or `None` if the link only says where puzzles came from.
pub(super) fn read_link(text: &str, known: Known) -> Option<Result<Grid>> {
    let start = ["https://", "http://", "www."].iter().find_map(|start| text.find(start));
    let start = start.or_else(|| names_puzzle_site(text.split_once('/')?.0).then_some(0))?;
    let link = text[start..].split([' ', '\t', '"']).next()?;
    if let Some(grid) = field::find(&text.replacen(link, "", 1), known) {
        return Some(field::read(grid, known));
    }
    let parts = || link.split(['?', '&', '=', '/', '#', ',', ';', ':']);
    let is_grid = |part: &&str| part.len() == 81 && part.chars().all(field::is_digit_or_blank);
    let long_parts = parts().filter(|part| part.len() > 60).collect_vec();
    if !long_parts.is_empty() && long_parts.iter().all(is_grid) {
        let lower = link.to_lowercase();
        return Some(match VARIANT_WORDS.iter().find(|word| lower.contains(*word)) {
            Some(word) => Err(Error::new(format!(
                "this link has {} in it, but only givens are read from links; write the puzzle as a `variant`",
                quoted(word)
            ))),
            None => field::read_among(&long_parts.join(" "), known)?,
        });
    }
    let is_puzzle = link == text && (link.contains(['?', '=']) || names_puzzle_site(link));
    let has_data = is_encoded(link) || long_parts.iter().any(|part| part.matches('-').count() < 4);
    (is_puzzle || has_data).then(|| Err(unknown("a link", link)))
}

fn names_puzzle_site(text: &str) -> bool {
    PUZZLE_SITES.iter().any(|site| text.contains(site))
}

/// Refuses a game ID of Simon Tatham's puzzles, such as `3x3:a1b2_3…`.
pub(super) fn refuse_game_id(text: &str) -> Result<()> {
    let Some((settings, game)) = text.split_once([':', '#']) else { return Ok(()) };
    let are_settings = settings.len() <= 12
        && settings.starts_with(|c: char| c.is_ascii_digit())
        && settings.chars().all(|c| c.is_ascii_alphanumeric());
    let is_digits = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    // A puzzle's number may stand before a plain grid in the same way.
    let is_grid = |field: &str| {
        (is_digits(field) && [16, 36, 81].contains(&field.len()))
            || (is_digits(settings) && [81, 144, 256, 512, 625].contains(&field.len()))
    };
    let is_id = are_settings
        && !game.contains([' ', '\t', '.'])
        && game.contains(|c: char| c.is_ascii_digit())
        && (settings.contains('x') || (game.len() >= 12 && game.contains(char::is_alphabetic)))
        && !game.split([',', ':', ';']).any(is_grid);
    if is_id { Err(unknown("a game ID", text)) } else { Ok(()) }
}

/// Refuses a line that looks like a heading but holds encoded data.
pub(super) fn refuse_encoded(text: &str) -> Result<()> {
    let has_grid_length = text.len() == 81 && !text.contains([' ', '\t', ',', ';', '/', '=', '-']);
    if has_grid_length || is_encoded(text) { Err(unknown("encoded data", text)) } else { Ok(()) }
}

/// Whether it has a long run of base 64, in which capitals are as common as small letters.
fn is_encoded(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/%".contains(c)).any(|run| {
        let is_common = |test: fn(char) -> bool| run.matches(test).count() * 4 >= run.len();
        run.len() >= 40 && is_common(char::is_uppercase) && is_common(char::is_lowercase)
    })
}

fn unknown(what: &str, text: &str) -> Error {
    if let Some(refusal) = fpuzzles::refusal(text) {
        return refusal;
    }
    Error::new(format!(
        "{} is {what} in an unknown format; write out the grid, or put # before a line that is no puzzle",
        quoted(text)
    ))
}

/// Any text of a square length can be laid out as a grid. Symbols that repeat in most rows show that it was not one.
pub(super) fn refuse_implausible_grid(puzzle: &Sudoku, known: Known) -> Result<()> {
    let size = puzzle.geometry.size();
    if known.size.is_some() || [4, 9].contains(&size) {
        return Ok(());
    }
    let has_repeat = |row: &&[u32]| !row.iter().filter(|set| set.is_power_of_two()).all_unique();
    if puzzle.candidates.chunks(size).filter(has_repeat).count() * 2 > size {
        bail!(
            "this is in an unknown format: as a {size}x{size} grid it repeats a value in most rows; if it is one, give ⟨size⟩ {size}"
        );
    }
    Ok(())
}

/// Whether these are a jigsaw's regions: a symbol for each, about equally often, and mostly in runs.
pub(super) fn resembles_layout<T: PartialEq>(cells: &[T]) -> bool {
    let size = cells.len().isqrt();
    let is_region =
        |cell: &T| cells.iter().filter(|other| *other == cell).count().abs_diff(size) <= 1;
    size >= 4
        && size * size == cells.len()
        && cells.windows(2).filter(|pair| pair[0] == pair[1]).count() * 4 >= cells.len()
        && cells.iter().all(is_region)
}
