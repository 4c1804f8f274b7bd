//! A board as a player fills it in. A row's variable is its queen's column.

use itertools::Itertools;

use super::notation::WIDEST_DRAWN;
use super::{Queens, Square, check};
use crate::diagnosis::Fact;
use crate::error::{Result, bail};
use crate::family::EntryGrid;
use crate::family::entries::{not_an_entry, split_square};
use crate::family::notation::read_numbers;
use crate::style::Styler;
use crate::text::{cell_name, listed};

const EXAMPLE: &str = "r1c2";

fn square_of(fact: &Fact) -> Square {
    (fact.variable, fact.value as usize - 1)
}

fn queen_at((row, column): Square) -> Fact {
    Fact::is(row, column as u32 + 1)
}

impl EntryGrid for Queens {
    fn variables(&self) -> usize {
        self.size
    }

    fn given(&self, row: usize) -> Option<u32> {
        self.placed.range((row, 0)..(row + 1, 0)).next().map(|&square| queen_at(square).value)
    }

    fn read_entry(&self, word: &str) -> Result<Fact> {
        match split_square(word, self.size, EXAMPLE)? {
            (row, column, "") => Ok(queen_at((row, column))),
            _ => Err(not_an_entry(word, EXAMPLE)),
        }
    }

    fn read_square(&self, word: &str) -> Result<(usize, Option<u32>)> {
        self.read_entry(word).map(|entry| (entry.variable, Some(entry.value)))
    }

    fn read_filled(&self, text: &str) -> Result<Vec<Fact>> {
        let size = self.size;
        let fits = |columns: &Vec<u32>| {
            columns.len() <= size && columns.iter().all(|&column| column as usize <= size)
        };
        let Some(columns) = read_numbers(text).filter(fits) else {
            bail!(
                "give squares such as {EXAMPLE}, or up to {size} rows' columns from 1 to {size}, with 0 for an empty row"
            );
        };
        let filled = columns.into_iter().enumerate().filter(|&(_, column)| column > 0);
        Ok(filled.map(|(row, column)| Fact::is(row, column)).collect())
    }

    fn write_entry(&self, entry: Fact) -> String {
        let (row, column) = square_of(&entry);
        cell_name(row, column)
    }

    fn clash(&self, entries: &[Fact]) -> Option<String> {
        check::first_violation(self, self.queens(entries).into_iter())
    }

    fn forced(&self, entries: &[Fact]) -> Option<(Fact, String)> {
        let queens = self.queens(entries);
        let is_safe = |&(row, column): &Square| {
            let attacks =
                |&(r, c): &Square| r == row || c == column || r.abs_diff(row) == c.abs_diff(column);
            !self.is_closed((row, column)) && !queens.iter().any(attacks)
        };
        let lines = ["row", "column"].into_iter().cartesian_product(0..self.size);
        // The search is cubic in the size, and helps only on a board that can be seen.
        lines.filter(|_| self.size <= WIDEST_DRAWN).find_map(|(kind, line)| {
            let squares = (0..self.size)
                .map(|along| if kind == "row" { (line, along) } else { (along, line) });
            let (row, column) = squares.filter(is_safe).exactly_one().ok()?;
            let reason = format!(
                "Every other square of {kind} {} is attacked or blocked, so a queen goes on {}.",
                line + 1,
                cell_name(row, column)
            );
            Some((queen_at((row, column)), reason))
        })
    }

    fn draw_entries(&self, entries: &[Fact], marked: &[Fact], styler: Styler) -> String {
        let queens = self.queens(entries);
        if self.size > WIDEST_DRAWN {
            return listed("Queens:", queens.iter().map(|&(row, column)| cell_name(row, column)));
        }
        let is_marked = |square| marked.contains(&queen_at(square));
        self.draw_board(|square| queens.contains(&square), is_marked, styler)
    }

    fn entry_help(&self) -> &'static [[&'static str; 2]] {
        &[
            [EXAMPLE, "puts row 1's queen in column 2; a line may hold several entries"],
            ["1 2", "does the same"],
        ]
    }
}

impl Queens {
    /// The puzzle's and the player's.
    fn queens(&self, entries: &[Fact]) -> Vec<Square> {
        self.placed.iter().copied().chain(entries.iter().map(square_of)).collect()
    }
}
