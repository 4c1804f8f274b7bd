//! Puzzles that a player fills in square by square, and how entries are written.

use itertools::Itertools;

use super::{SheetText, Violation};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::text::{quoted, to_ascii_forms};
use crate::solver::diagnosis::Fact;
use crate::solver::search::Solution;

/// An entry is a [`Fact`]: a value put in, or one ruled out.
pub(crate) trait EntryGrid: SheetText {
    /// How many variables a solution has.
    fn variables(&self) -> usize;

    /// The value that the puzzle itself gives a variable.
    fn given(&self, variable: usize) -> Option<u32>;

    /// Reads one entry, such as `r1c2=5`. It may stand for a run of squares.
    fn read_entry(&self, word: &str) -> Result<Vec<Fact>>;

    /// The variable that a square such as `r1c2` belongs to, and its value if the square is one.
    fn read_square(&self, word: &str) -> Result<Vec<(usize, Option<u32>)>>;

    /// Reads a whole sheet that is partly filled in.
    fn read_filled(&self, text: &str) -> Result<Vec<Fact>>;

    /// As [`Self::read_entry`] reads it.
    fn write_entry(&self, entry: Fact) -> String;

    /// A rule that the entries break as they stand.
    fn clash(&self, entries: &[Fact], language: Language) -> Option<Violation>;

    /// The answer that the entries make, if they leave nothing that must be filled in.
    fn answer(&self, entries: &[Fact]) -> Option<Solution> {
        let entered = |variable| entries.iter().find(|it| it.is_equal && it.variable == variable);
        (0..self.variables()).map(|at| self.given(at).or(entered(at).map(|it| it.value))).collect()
    }

    /// Ways to write an entry, and what each does.
    fn entry_help(&self) -> Vec<[&'static str; 2]>;
}

/// `r1c2 = 5` is one entry, and so is `r1c2 top`.
pub(crate) fn tightened(text: &str) -> String {
    let text = text.split('=').map(|part| part.trim_matches(' ')).join("=");
    let sides = ["top", "bottom", "left", "right"];
    sides.iter().fold(text, |text, side| text.replace(&format!(" {side}"), &format!("-{side}")))
}

/// The words of a list of entries.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty())
}

/// A move with `1 3 5` turned into `r1c3=5`, and `1 3` into `r1c3`. Only a line's one entry may be
/// written so, since a longer list of numbers could be meant as a row or a whole answer.
pub(crate) fn with_square_named(line: &str) -> String {
    let words = words(line).collect_vec();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let (command, entry) = words.split_at(words.iter().position(is_number).unwrap_or(0));
    let square = match entry {
        [row, column, ..] if command.len() <= 1 && [row, column].into_iter().all(is_number) => {
            format!("{} r{row}c{column}", command.concat())
        }
        _ => return line.into(),
    };
    match entry[2..] {
        [] => square,
        [value] => format!("{square}={value}"),
        _ => line.into(),
    }
}

/// A list of entries, or a whole sheet. What only repeats the puzzle is left out.
pub(crate) fn read_entries(entry_grid: &dyn EntryGrid, text: &str) -> Result<Vec<Fact>> {
    let text = tightened(&to_ascii_forms(text));
    let lines = || text.lines().map(|line| line.split('#').next().unwrap_or_default());
    // A row of shading can start like a comment, and rows may have clues among their shading.
    let is_shading = |line: &str| {
        let is_rows =
            line.contains('/') && line.split('/').map(|it| it.chars().count()).all_equal();
        is_rows || (line.len() > 1 && line.chars().all(|c| "#./".contains(c)))
    };
    let is_list = lines().flat_map(words).next().map_or(
        !text.lines().map(str::trim).any(is_shading),
        |word| {
            word.starts_with(['r', 'R'])
                && word[1..].starts_with(|c: char| c.is_ascii_digit())
                && word.contains(['c', 'C'])
        },
    );
    let entries: Vec<Fact> = if is_list {
        let numbered = (1..)
            .zip(lines())
            .flat_map(|(number, line)| words(line).map(move |word| (number, word)));
        numbered
            .map(|(number, word)| {
                entry_grid.read_entry(word).map_err(|error| error.at_line(number))
            })
            .flatten_ok()
            .try_collect()?
    } else {
        entry_grid.read_filled(&text)?
    };
    let is_news =
        |entry: &Fact| !entry.is_equal || entry_grid.given(entry.variable) != Some(entry.value);
    Ok(entries.into_iter().filter(is_news).unique().collect())
}

/// The row and column, from 0, that start a word such as `r1c2=5`, and the rest of it.
pub(crate) fn split_square<'a>(
    word: &'a str,
    size: usize,
    example: &str,
) -> Result<(usize, usize, &'a str)> {
    let number = |text: &'a str, letters: [char; 2]| {
        let text = text.strip_prefix(letters)?;
        let (digits, rest) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        Some((digits.parse::<usize>().ok()?, rest))
    };
    let (row, (column, rest)) = number(word, ['r', 'R'])
        .and_then(|(row, rest)| Some((row, number(rest, ['c', 'C'])?)))
        .ok_or_else(|| not_an_entry(word, example))?;
    if ![row, column].iter().all(|line| (1..=size).contains(line)) {
        bail!("{} is off the board; rows and columns go from 1 to {size}", quoted(word));
    }
    Ok((row - 1, column - 1, rest))
}

pub(crate) fn not_an_entry(word: &str, example: &str) -> Error {
    Error::new(format!("{} is not understood; write it like {example}", quoted(word)))
}
