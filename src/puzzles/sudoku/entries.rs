//! A grid as a player fills it in.

use itertools::Itertools;

use super::{Sudoku, read};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::text::quoted;
use crate::kit::family::entries::{not_an_entry, split_square};
use crate::kit::family::{EntryGrid, Violation};
use crate::solver::diagnosis::Fact;

const EXAMPLE: &str = "r1c2=5";

impl EntryGrid for Sudoku {
    fn variables(&self) -> usize {
        self.candidates.len()
    }

    fn given(&self, cell: usize) -> Option<u32> {
        self.clue(cell)
    }

    fn read_entry(&self, word: &str) -> Result<Vec<Fact>> {
        let size = self.geometry.size();
        let (variable, rest) = self.split_cell(word, EXAMPLE)?;
        let Some(symbol) = rest.strip_prefix(['=', '-']) else {
            return Err(not_an_entry(word, EXAMPLE));
        };
        match (1..=size as u32).find(|&value| self.symbol(value).eq_ignore_ascii_case(symbol)) {
            Some(value) => Ok(vec![Fact { variable, value, is_equal: rest.starts_with('=') }]),
            None => {
                let [least, most] = [1, size as u32].map(|value| self.symbol(value));
                bail!("{} needs one digit from {least} to {most}", quoted(word))
            }
        }
    }

    fn read_square(&self, word: &str) -> Result<Vec<(usize, Option<u32>)>> {
        match self.split_cell(word, "r1c2")? {
            (variable, "") => Ok(vec![(variable, None)]),
            _ => Err(not_an_entry(word, "r1c2")),
        }
    }

    fn read_filled(&self, text: &str) -> Result<Vec<Fact>> {
        let Ok((_, grid)) = read::read_answers(self, text).into_iter().exactly_one() else {
            bail!("give one grid with . for each empty cell, or entries such as {EXAMPLE}");
        };
        let (grid, size) = (grid?, self.geometry.size());
        if grid.len() != self.geometry.cells() || grid.iter().any(|&value| value as usize > size) {
            let (lowest, highest) = self.geometry.values().into_inner();
            bail!(
                "this is no {} grid with values from {lowest} to {highest}",
                self.geometry.dimensions()
            );
        }
        Ok(grid
            .into_iter()
            .enumerate()
            .filter(|&(_, value)| value > 0)
            .map(|(cell, value)| Fact::is(cell, value))
            .collect())
    }

    fn write_entry(&self, entry: Fact) -> String {
        let sign = if entry.is_equal { '=' } else { '-' };
        format!("{}{sign}{}", self.board().name(entry.variable), self.symbol(entry.value))
    }

    fn clash(&self, entries: &[Fact], language: Language) -> Option<Violation> {
        let mut filled = self.clone();
        for &Fact { variable, value, .. } in entries.iter().filter(|entry| entry.is_equal) {
            if self.clue(variable).is_some() {
                let sentence = tr!(language, "{given} is a clue", given = self.clue_name(variable));
                return Some(self.violation_at(variable, sentence));
            }
            filled.candidates[variable] = 1 << (value - 1);
        }
        filled.plain_violation(language)
    }

    fn entry_help(&self) -> Vec<[&'static str; 2]> {
        vec![
            [EXAMPLE, "puts 5 in row 1, column 2; a line may hold several entries"],
            ["1 2 5", "does the same"],
            ["r1c2-5", "rules 5 out there"],
        ]
    }
}

impl Sudoku {
    /// The cell or the extra variable that starts a word, and the rest of the word.
    fn split_cell<'a>(&self, word: &'a str, example: &str) -> Result<(usize, &'a str)> {
        let (name, rest) = word.split_at(word.find(['=', '-']).unwrap_or(word.len()));
        if let Some(extra) = self.board().extra_named(name) {
            return Ok((extra, rest));
        }
        let (rows, columns) = (self.geometry.rows(), self.geometry.columns());
        match split_square(word, self.geometry.longer_side(), example)? {
            (row, column, rest) if row < rows && column < columns => {
                Ok((row * columns + column, rest))
            }
            _ => bail!(
                "{} is off the board, which has {rows} rows and {columns} columns",
                quoted(word)
            ),
        }
    }
}
