//! New queens puzzles: a few placed queens, or blocked squares, that leave one completion.

use itertools::Itertools;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Queens, Square, local_search};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::input::Source;
use crate::base::limits;
use crate::base::style::Styler;
use crate::kit::deduction::Grade;
use crate::kit::family::{
    EngineName, Generated, Generator, Guarantee, PuzzleText, Random, Scenic, Shown, Solvable,
    grading,
};
use crate::kit::grid::Size;
use crate::solver::search::{Run, Solution, up_to};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GenerateOptions {
    /// The side of the board. The default is 8.
    pub(crate) size: Option<usize>,
    pub(crate) grade: Option<Grade>,
    /// Gives blocked squares instead of placed queens.
    pub(crate) blocked: bool,
}

impl GenerateOptions {
    pub(crate) fn set_size(&mut self, size: Size) -> Result<()> {
        self.size = Some(size.side()?);
        Ok(())
    }

    pub(crate) fn generator(
        &self,
        _count: u64,
        _seed: u64,
        _input: Option<Source>,
    ) -> Result<Box<dyn Generator>> {
        let size = self.size.unwrap_or(8);
        if size == 2 || size == 3 || !(1..=limits::GENERATED_QUEENS).contains(&size) {
            bail!(
                "boards with a solution can be generated for 1, and from 4 to {}",
                limits::GENERATED_QUEENS
            );
        }
        Ok(Box::new(Boards { size, blocked: self.blocked, grade: self.grade }))
    }
}

struct Boards {
    size: usize,
    blocked: bool,
    grade: Option<Grade>,
}

impl Boards {
    fn board(&self, clues: &[Square]) -> Queens {
        let mut queens = Queens { size: self.size, ..Queens::default() };
        if self.blocked { &mut queens.blocked } else { &mut queens.placed }.extend(clues);
        queens
    }

    fn other_solution(
        &self,
        clues: &[Square],
        solution: &Solution,
        budget: Budget,
    ) -> Result<Option<Solution>, Halt> {
        let board = self.board(clues);
        let found = up_to(&*board.engine(EngineName::Sat)?, Run { budget, ..Run::default() }, 2)?;
        Ok(found.into_iter().find(|other| other != solution))
    }
}

impl Generator for Boards {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        let Some(solution) = local_search::random_placement(self.size, random, budget)? else {
            return Ok(None);
        };
        let squares = |solution: &Solution| {
            solution.iter().map(|&column| column as usize - 1).enumerate().collect_vec()
        };
        let mut clues = if self.blocked { Vec::new() } else { squares(&solution) };
        while let Some(other) = self.other_solution(&clues, &solution, budget)? {
            let strays = squares(&other)
                .into_iter()
                .filter(|&(row, _)| other[row] != solution[row])
                .collect_vec();
            clues.extend(strays.choose(random));
        }
        clues.shuffle(random);
        for index in (0..clues.len()).rev() {
            let clue = clues.swap_remove(index);
            if self.other_solution(&clues, &solution, budget)?.is_some() {
                clues.push(clue);
            }
        }
        let queens = squares(&solution);
        let ease = |board: &mut Queens, open: &[usize]| {
            let Some(&row) = open.choose(random) else { return false };
            if !self.blocked {
                return board.placed.insert(queens[row]);
            }
            let free = (0..self.size).map(|column| (row, column));
            let free = free.filter(|it| *it != queens[row] && !board.blocked.contains(it));
            free.choose(random).is_some_and(|square| board.blocked.insert(square))
        };
        Generated::graded(self.grade, (self.board(&clues), solution), budget, ease)
    }

    fn patience(&self) -> u64 {
        grading::patience(self.grade.is_some(), self.size * 4)
    }

    fn request(&self) -> String {
        [if self.blocked { "blocked" } else { "" }, self.grade.map_or("", Grade::as_str)].concat()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Unique
    }

    fn advice(&self, found_no_more: bool) -> String {
        if let Some(grade) = self.grade {
            return grading::advice(grade, "board");
        }
        if found_no_more {
            "a larger board has more"
        } else {
            "a smaller board is quicker, above all with ⟨blocked⟩"
        }
        .into()
    }
}

impl Queens {
    /// Excluded diagonals are written as blocked squares.
    fn rows(&self, square: impl Fn(char) -> String) -> impl Iterator<Item = String> {
        let symbol = |at: Square| {
            if self.placed.contains(&at) {
                'Q'
            } else if self.is_closed(at) {
                'x'
            } else {
                '.'
            }
        };
        (0..self.size)
            .map(move |row| (0..self.size).map(|column| square(symbol((row, column)))).collect())
    }
}

impl PuzzleText for Queens {
    fn write_puzzle_line(&self, out: &mut String) {
        // One row alone would run on into the next line's.
        out.push_str(&if self.is_empty() {
            self.size.to_string()
        } else {
            self.rows(String::from).join("/")
        });
    }

    fn write_puzzle_classic(&self, out: &mut String) {
        out.extend(self.rows(|symbol| format!(" {symbol}")).map(|row| row + "\n"));
        out.push('\n');
    }

    fn draw_puzzle(&self, styler: Styler) -> String {
        self.scene(Shown::Puzzle).terminal(styler)
    }
}
