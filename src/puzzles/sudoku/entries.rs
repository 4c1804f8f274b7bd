//! A grid as a player fills it in.

use itertools::Itertools;

use super::{Sudoku, digits, read};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::style::{Styler, Tone};
use crate::base::text::quoted;
use crate::kit::deduction::Deduction;
use crate::kit::family::entries::{not_an_entry, split_square};
use crate::kit::family::{EntryGrid, Focus, SheetText, Violation};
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

    fn entry_help(&self) -> &'static [[&'static str; 2]] {
        &[
            [EXAMPLE, "puts 5 in row 1, column 2; a line may hold several entries"],
            ["1 2 5", "does the same"],
            ["r1c2-5", "rules 5 out there"],
        ]
    }
}

impl SheetText for Sudoku {
    fn draw_entries(&self, entries: &[Fact], focus: Focus, styler: Styler) -> String {
        let marked = match focus {
            Focus::Facts(facts) => facts.iter().map(|fact| fact.variable).collect(),
            Focus::Variables(variables) => variables.to_vec(),
            Focus::Step(step) => return self.draw_deduction(entries, step, styler),
        };
        self.draw_sheet(entries, &marked, styler, |_| "·".into())
    }
}

impl Sudoku {
    /// Beyond singles, a reason speaks of candidates, so they are shown.
    fn draw_deduction(&self, entries: &[Fact], deduction: &Deduction, styler: Styler) -> String {
        let marked = deduction
            .facts
            .iter()
            .map(|fact| fact.variable)
            .chain(deduction.mentioned.iter().copied())
            .collect_vec();
        let is_plain = deduction.facts.iter().all(|fact| fact.is_equal)
            && deduction.rating.difficulty.tenths
                < if deduction.grounds.is_some() { 13 } else { 25 };
        if is_plain && entries.iter().all(|entry| entry.is_equal) {
            return self.draw_sheet(entries, &marked, styler, |_| "·".into());
        }
        let pencil_marks = |cell: usize| {
            if let Some(grounds) = &deduction.grounds {
                let known = grounds.candidates.iter().find(|known| known.0 == cell);
                return known
                    .map_or("·".into(), |known| self.pencil_marks(known.1.iter().copied()));
            }
            let struck =
                entries.iter().filter(|entry| entry.variable == cell).map(|entry| entry.value);
            let gone = self
                .geometry
                .peers(cell)
                .filter_map(|peer| self.value(entries, peer))
                .chain(struck);
            let left = gone.fold(self.candidates[cell], |left, digit| left & !(1 << (digit - 1)));
            self.pencil_marks(digits(left))
        };
        self.draw_sheet(entries, &marked, styler, pencil_marks)
    }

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

    /// A lone candidate must not look like a filled cell.
    fn pencil_marks(&self, digits: impl Iterator<Item = u32>) -> String {
        let symbols = digits.map(|digit| self.symbol(digit)).collect_vec();
        symbols.concat() + if symbols.len() == 1 { "?" } else { "" }
    }

    fn value(&self, entries: &[Fact], cell: usize) -> Option<u32> {
        let entry = entries.iter().find(|entry| entry.is_equal && entry.variable == cell);
        self.clue(cell).or(entry.map(|entry| entry.value))
    }

    fn draw_sheet(
        &self,
        entries: &[Fact],
        marked: &[usize],
        styler: Styler,
        blank: impl Fn(usize) -> String,
    ) -> String {
        let content = |cell: usize| {
            let value = self.value(entries, cell);
            let tone = match value {
                _ if marked.contains(&cell) => Tone::Marked,
                _ if self.clue(cell).is_some() => Tone::Strong,
                Some(_) => Tone::Good,
                None => Tone::Faint,
            };
            (value.map_or_else(|| blank(cell), |value| self.symbol(value)), tone)
        };
        self.draw_numbered_grid(styler, &content)
    }
}
