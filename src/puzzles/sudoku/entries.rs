//! A grid as a player fills it in.

use itertools::{Itertools, iproduct};

use super::rules::Rule;
use super::{Sudoku, check, digits, read};
use crate::diagnosis::Fact;
use crate::error::{Result, bail};
use crate::family::entries::{not_an_entry, split_square};
use crate::family::{Deduction, EntryGrid, Explained, Notation};
use crate::style::{Styler, Tone};
use crate::text::{listed, quoted};

const EXAMPLE: &str = "r1c2=5";

impl EntryGrid for Sudoku {
    fn variables(&self) -> usize {
        self.geometry.cells()
    }

    fn given(&self, cell: usize) -> Option<u32> {
        self.clue(cell)
    }

    fn read_entry(&self, word: &str) -> Result<Fact> {
        let size = self.geometry.size();
        let (row, column, rest) = split_square(word, size, EXAMPLE)?;
        let Some(symbol) = rest.strip_prefix(['=', '-']) else {
            return Err(not_an_entry(word, EXAMPLE));
        };
        match (1..=size as u32)
            .find(|&value| self.alphabet.symbol(value).eq_ignore_ascii_case(symbol))
        {
            Some(value) => {
                Ok(Fact { variable: row * size + column, value, is_equal: rest.starts_with('=') })
            }
            None => {
                let [least, most] = [1, size as u32].map(|value| self.alphabet.symbol(value));
                bail!("{} needs one digit from {least} to {most}", quoted(word))
            }
        }
    }

    fn read_square(&self, word: &str) -> Result<(usize, Option<u32>)> {
        match split_square(word, self.geometry.size(), "r1c2")? {
            (row, column, "") => Ok((row * self.geometry.size() + column, None)),
            _ => Err(not_an_entry(word, "r1c2")),
        }
    }

    fn read_filled(&self, text: &str) -> Result<Vec<Fact>> {
        let Ok((_, grid)) = read::read_answers(self, text).into_iter().exactly_one() else {
            bail!("give one grid with . for each empty cell, or entries such as {EXAMPLE}");
        };
        let (grid, size) = (grid?, self.geometry.size());
        if grid.len() != self.geometry.cells() || grid.iter().any(|&value| value as usize > size) {
            bail!("this is no {size}x{size} grid with values from 1 to {size}");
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
        format!(
            "{}{sign}{}",
            self.geometry.cell_name(entry.variable),
            self.alphabet.symbol(entry.value)
        )
    }

    fn clash(&self, entries: &[Fact]) -> Option<String> {
        let mut filled = self.clone();
        for entry in entries.iter().filter(|entry| entry.is_equal) {
            if let Some(clue) = self.clue(entry.variable) {
                return Some(format!(
                    "{} is a clue",
                    self.describe(Fact::is(entry.variable, clue))
                ));
            }
            filled.candidates[entry.variable] = 1 << (entry.value - 1);
        }
        filled.why_none()
    }

    /// Singles, for the sizes and variants that have no coach.
    fn forced(&self, entries: &[Fact]) -> Option<(Fact, String)> {
        let geometry = self.geometry;
        let mut grid =
            (0..geometry.cells()).map(|cell| self.value(entries, cell).unwrap_or(0)).collect_vec();
        let mut fitting = |cell: usize| {
            let open = if grid[cell] == 0 { self.candidates[cell] } else { 0 };
            let fits = |&digit: &u32| {
                grid[cell] = digit;
                let fits = check::first_violation(self, &grid).is_none();
                grid[cell] = 0;
                fits && !entries.contains(&Fact::is_not(cell, digit))
            };
            digits(open).filter(fits).collect_vec()
        };
        let options = (0..geometry.cells()).map(&mut fitting).collect_vec();
        let mut places =
            iproduct!(geometry.houses().iter().enumerate(), 1..=geometry.size() as u32);
        let hidden = places.find_map(|((house, cells), digit)| {
            let cell =
                cells.iter().filter(|&&cell| options[cell].contains(&digit)).exactly_one().ok()?;
            let (house, symbol) = (geometry.house_name(house), self.alphabet.symbol(digit));
            Some((
                Fact::is(*cell, digit),
                format!("In {house}, {symbol} would break a rule in every cell but one."),
            ))
        });
        let (fact, reason) = hidden.or_else(|| {
            let cell = options.iter().position(|digits| digits.len() == 1)?;
            let reason = format!("Any other digit in {} breaks a rule.", geometry.cell_name(cell));
            Some((Fact::is(cell, options[cell][0]), reason))
        })?;
        Some((fact, format!("{reason} So {}.", self.describe(fact))))
    }

    fn draw_entries(&self, entries: &[Fact], marked: &[Fact], styler: Styler) -> String {
        let marked = marked.iter().map(|fact| fact.variable).collect_vec();
        self.draw_sheet(entries, &marked, styler, |_| "·".into())
    }

    /// Beyond singles, a reason speaks of candidates, so they are shown.
    fn draw_deduction(&self, entries: &[Fact], deduction: &Deduction, styler: Styler) -> String {
        let marked = deduction
            .facts
            .iter()
            .map(|fact| fact.variable)
            .chain(deduction.mentioned.iter().copied())
            .collect_vec();
        let is_plain = deduction.facts.iter().all(|fact| fact.is_equal)
            && deduction.rating.difficulty.tenths < 25;
        if is_plain && entries.iter().all(|entry| entry.is_equal) {
            return self.draw_sheet(entries, &marked, styler, |_| "·".into());
        }
        let pencil_marks = |cell: usize| {
            let peers = self
                .geometry
                .houses_of(cell)
                .into_iter()
                .flat_map(|house| &self.geometry.houses()[house]);
            let struck =
                entries.iter().filter(|entry| entry.variable == cell).map(|entry| entry.value);
            let gone = peers.filter_map(|&peer| self.value(entries, peer)).chain(struck);
            let left = gone.fold(self.candidates[cell], |left, digit| left & !(1 << (digit - 1)));
            // A lone candidate must not look like a filled cell.
            digits(left).map(|digit| self.alphabet.symbol(digit)).join("")
                + if left.is_power_of_two() { "?" } else { "" }
        };
        self.draw_sheet(entries, &marked, styler, pencil_marks)
    }

    fn entry_help(&self) -> &'static [[&'static str; 2]] {
        &[
            [EXAMPLE, "puts 5 in row 1, column 2; a line may hold several entries"],
            ["1 2 5", "does the same"],
            ["r1c2-5", "rules 5 out there"],
        ]
    }
}

impl Sudoku {
    fn value(&self, entries: &[Fact], cell: usize) -> Option<u32> {
        let entry = entries.iter().find(|entry| entry.is_equal && entry.variable == cell);
        self.clue(cell).or(entry.map(|entry| entry.value))
    }

    /// The grid with its rows and columns numbered.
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
            (value.map_or_else(|| blank(cell), |value| self.alphabet.symbol(value)), tone)
        };
        let width = (0..self.geometry.cells())
            .map(|cell| content(cell).0.chars().count())
            .max()
            .unwrap_or(1);
        let is_walled = self.bordered_areas().is_some();
        let number = |column: usize| {
            let has_bar = is_walled || column.is_multiple_of(self.geometry.box_columns());
            format!("{}{:>2$} ", if has_bar { " " } else { "" }, column + 1, width + 1)
        };
        let header = (0..self.geometry.size()).map(number).join("");
        let (mut text, mut rows) =
            (format!("   {}\n", styler.apply(Tone::Faint, header.trim_end())), 1..);
        for (index, line) in self.draw_grid(styler, content).lines().enumerate() {
            let has_cells = if is_walled { index % 2 == 1 } else { line.starts_with('│') };
            let row = has_cells
                .then(|| rows.next())
                .flatten()
                .map_or(String::new(), |row| row.to_string());
            text += &format!("{} {line}\n", styler.apply(Tone::Faint, format_args!("{row:>2}")));
        }
        text + &self.unseen_rules()
    }

    /// What a player must know, and a grid in text does not show.
    fn unseen_rules(&self) -> String {
        let pieces = self.bordered_areas().unwrap_or_default();
        let is_seen = |rule: &&Rule| rule.is_drawable() && pieces.contains(&Some(rule));
        let (rows, columns) = (self.geometry.box_rows(), self.geometry.box_columns());
        let boxes = (self.geometry.has_boxes() && !pieces.is_empty())
            .then(|| format!("boxes {rows}x{columns}"));
        let rules = self.rules.iter().filter(|rule| !is_seen(rule)).map(Rule::to_string);
        let unseen = boxes.into_iter().chain(rules).collect_vec();
        if unseen.is_empty() { String::new() } else { listed("Also:", unseen) }
    }
}
