//! A board as a player fills it in. A row's variable is its queen's column.

use super::{Queens, Square, check};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::base::text::cell_name;
use crate::kit::family::entries::{not_an_entry, split_square};
use crate::kit::family::notation::read_numbers;
use crate::kit::family::{EntryGrid, Violation};
use crate::solver::diagnosis::Fact;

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

    fn read_entry(&self, word: &str) -> Result<Vec<Fact>> {
        match split_square(word, self.size, EXAMPLE)? {
            (row, column, "") => Ok(vec![queen_at((row, column))]),
            (row, column, "=x" | "=X") => Ok(vec![Fact::is_not(row, column as u32 + 1)]),
            _ => Err(not_an_entry(word, EXAMPLE)),
        }
    }

    fn read_square(&self, word: &str) -> Result<Vec<(usize, Option<u32>)>> {
        Ok(self.read_entry(word)?.iter().map(|entry| (entry.variable, Some(entry.value))).collect())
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
        cell_name(row, column) + if entry.is_equal { "" } else { "=x" }
    }

    fn clash(&self, entries: &[Fact], language: Language) -> Option<Violation> {
        let entered = entries.iter().filter(|entry| entry.is_equal).map(square_of);
        check::first_violation(self, self.placed.iter().copied().chain(entered), language)
    }

    fn entry_help(&self) -> Vec<[&'static str; 2]> {
        vec![
            [EXAMPLE, "puts row 1's queen in column 2; a line may hold several entries"],
            ["1 2", "does the same"],
            ["r1c2=x", "crosses that square out"],
        ]
    }
}
