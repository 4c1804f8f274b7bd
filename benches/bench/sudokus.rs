//! Sets of 9x9 Sudokus with one solution each: published ones, or seeded ones made here.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::LazyLock;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::Result;
use crate::workspace::Workspace;

const MADE: usize = 2_000;

/// Minimal puzzles, the one that takes the most backtracking first.
static MINIMAL: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let puzzles = (0..MADE).map(|_| minimal_puzzle(&mut random));
    puzzles.sorted_by_cached_key(|puzzle| Reverse(Search::of(puzzle).steps)).collect()
});

#[derive(Clone, Copy)]
pub(crate) enum Set {
    /// `sudoku/NAME.txt` under `--data`.
    Published(&'static str),
    /// The hardest so many of the puzzles that are made here.
    Seeded(&'static str, usize),
}

impl Set {
    /// The easiest set comes first.
    pub(crate) fn all(workspace: &Workspace) -> Vec<Self> {
        if workspace.has_data() {
            ["17clue_sample", "top1465", "forum_hardest_1106"].map(Self::Published).into()
        } else {
            vec![Self::Seeded("random minimal", MADE), Self::Seeded("hardest tenth", MADE / 10)]
        }
    }

    pub(crate) fn name(self) -> &'static str {
        let (Self::Published(name) | Self::Seeded(name, _)) = self;
        name
    }

    /// A file with a puzzle on each line and nothing else, which every peer can read.
    pub(crate) fn file(self, workspace: &Workspace) -> Result<PathBuf> {
        workspace.file(&format!("{}.txt", self.name()), || Ok(self.lines(workspace)?.concat()))
    }

    /// The same, repeated or cut to `count` puzzles.
    pub(crate) fn file_of(self, count: usize, workspace: &Workspace) -> Result<PathBuf> {
        workspace.file(&format!("{} {count}.txt", self.name()), || {
            Ok(self.lines(workspace)?.iter().cycle().take(count).join(""))
        })
    }

    fn lines(self, workspace: &Workspace) -> Result<Vec<String>> {
        Ok(match self {
            Self::Published(name) => {
                let text = workspace.read_data(&format!("sudoku/{name}.txt"))?;
                let puzzles =
                    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
                puzzles.map(|line| format!("{line}\n")).collect()
            }
            Self::Seeded(_, count) => {
                let line = |grid: &Grid| grid.iter().join("").replace('0', ".") + "\n";
                MINIMAL[..count].iter().map(line).collect()
            }
        })
    }
}

/// Row by row, with 0 for a blank.
type Grid = [u8; 81];

/// Whether a line of 81 characters has one solution, and more without any one of its clues.
pub(crate) fn is_minimal(line: &str) -> bool {
    read(line).is_some_and(|grid| {
        let is_needed = |cell: usize| {
            let mut fewer = grid;
            fewer[cell] = 0;
            grid[cell] == 0 || Search::of(&fewer).solutions.len() > 1
        };
        is_unique(line) && (0..81).all(is_needed)
    })
}

pub(crate) fn is_unique(line: &str) -> bool {
    read(line).is_some_and(|grid| Search::of(&grid).solutions.len() == 1)
}

/// `None` unless there are 81 cells, and no house repeats a clue.
pub(crate) fn read(line: &str) -> Option<Grid> {
    let cells = line.chars().map(|c| if c == '.' { Some(0) } else { Some(c.to_digit(10)? as u8) });
    let grid: Grid = cells.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let mut used = [0u16; 27];
    for cell in (0..81).filter(|&cell| grid[cell] != 0) {
        for house in houses(cell) {
            if used[house] >> grid[cell] & 1 != 0 {
                return None;
            }
            used[house] |= 1 << grid[cell];
        }
    }
    Some(grid)
}

fn minimal_puzzle(random: &mut ChaCha8Rng) -> Grid {
    // The boxes on the diagonal share no line, and any filling of them can be completed.
    let mut grid = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(random);
        (0..9).for_each(|at| grid[corner + at / 3 * 9 + at % 3] = digits[at]);
    }
    grid = Search::of(&grid).solutions[0];
    let mut cells = (0..81).collect_vec();
    cells.shuffle(random);
    for cell in cells {
        let digit = std::mem::take(&mut grid[cell]);
        if Search::of(&grid).solutions.len() > 1 {
            grid[cell] = digit;
        }
    }
    grid
}

/// Backtracking, as far as a second solution.
#[derive(Default)]
struct Search {
    /// The digits in each row, column and box.
    used: [u16; 27],
    solutions: Vec<Grid>,
    steps: u64,
}

impl Search {
    fn of(grid: &Grid) -> Self {
        let mut search = Self::default();
        (0..81).filter(|&cell| grid[cell] != 0).for_each(|cell| search.toggle(cell, grid[cell]));
        search.fill(*grid);
        search
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        houses(cell).into_iter().for_each(|house| self.used[house] ^= 1 << digit);
    }

    fn fill(&mut self, mut grid: Grid) {
        self.steps += 1;
        let taken = |cell| houses(cell).into_iter().fold(0, |set, house| set | self.used[house]);
        let blanks = (0..81).filter(|&cell| grid[cell] == 0).map(|cell| (cell, taken(cell)));
        let Some((cell, taken)) = blanks.max_by_key(|blank| blank.1.count_ones()) else {
            return self.solutions.push(grid);
        };
        for digit in 1..=9 {
            if taken >> digit & 1 == 0 && self.solutions.len() < 2 {
                grid[cell] = digit;
                self.toggle(cell, digit);
                self.fill(grid);
                self.toggle(cell, digit);
            }
        }
    }
}

fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}
