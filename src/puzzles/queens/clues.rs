//! A board's clues, for `explain`: its placed queens, blocked squares and excluded diagonals.

use itertools::Itertools;

use super::{Queens, Square};
use crate::budget::Halt;
use crate::diagnosis::{Clue, Fact, Inquiry, ModelOracle, Removal, Version};
use crate::paint::Paint;
use crate::puzzles::{EngineName, Explained, Puzzle};
use crate::search::Run;
use crate::text::{cell_name, listed};

impl Explained for Queens {
    fn inquiry<'a>(&'a self, _: EngineName, run: Run<'a>) -> Result<Inquiry<'a>, Halt> {
        let size = self.size;
        let rules =
            Self { size, is_up_to_symmetry: self.is_up_to_symmetry, ..Self::default() }.encode()?;
        let name = |(row, column): Square| cell_name(row, column);
        // A queen is changed by moving it along its row.
        let others = move |(row, own): Square| {
            (0..size).filter(move |&column| column != own).map(move |column| (row, column))
        };
        let placed = self.placed.iter().copied().collect_vec();
        let diagonal = |squares: Vec<Square>| {
            (
                format!(
                    "the excluded diagonal from {}",
                    [squares.first(), squares.last()]
                        .into_iter()
                        .flatten()
                        .map(|&end| name(end))
                        .join(" to ")
                ),
                squares,
            )
        };
        let squares_where = |column: &dyn Fn(usize) -> Option<usize>| {
            (0..size)
                .filter_map(|row| Some((row, column(row).filter(|&column| column < size)?)))
                .collect()
        };
        let mut closed = self
            .blocked
            .iter()
            .map(|&square| (format!("the block at {}", name(square)), vec![square]))
            .collect_vec();
        closed.extend(
            self.excluded_sums
                .iter()
                .map(|sum| diagonal(squares_where(&|row| sum.checked_sub(row)))),
        );
        closed.extend(self.excluded_differences.iter().map(|&difference| {
            diagonal(squares_where(&|row| (row + size - 1).checked_sub(difference)))
        }));

        let queens = placed.iter().map(|&square| {
            (format!("the queen at {}", name(square)), others(square).map(name).collect())
        });
        let clues = queens.chain(closed.iter().map(|(name, _)| (name.clone(), Vec::new())));
        let clues = clues
            .map(|(name, changes)| Clue { name, removal: Removal::Possible, changes })
            .collect();
        let meaning = move |Version { clue, change }| match placed.get(clue) {
            Some(&square) => {
                let (row, column) =
                    change.and_then(|change| others(square).nth(change)).unwrap_or(square);
                vec![Fact::is(row, column as u32 + 1)]
            }
            None => closed[clue - placed.len()]
                .1
                .iter()
                .map(|&(row, column)| Fact::is_not(row, column as u32 + 1))
                .collect(),
        };
        Ok(Inquiry {
            clues,
            oracle: Box::new(ModelOracle::new(rules, meaning, run)?),
            budget: run.budget,
        })
    }

    fn describe(&self, fact: Fact) -> String {
        format!("a queen at {}", cell_name(fact.variable, fact.value as usize - 1))
    }

    fn draw_shared(&self, shared: &[Fact], _: Paint) -> String {
        let squares = shared.iter().map(|fact| cell_name(fact.variable, fact.value as usize - 1));
        let rows = (0..self.size)
            .filter(|&row| shared.iter().all(|fact| fact.variable != row))
            .map(|row| row + 1);
        listed("Queens in every solution:", squares) + &listed("Rows that differ:", rows)
    }
}
