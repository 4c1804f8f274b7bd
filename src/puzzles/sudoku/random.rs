//! Random puzzles, for the tests.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::rules::{CAGE, KINDS, Rule, Scope, WHISPER};
use super::{Alphabet, Geometry, Sudoku};

impl Sudoku {
    /// A grid with few solutions: part of a full one, with some pencil marks and perhaps a wrong clue.
    pub(in crate::puzzles) fn random(rng: &mut impl RngExt) -> Self {
        let (rows, columns, blank_share) =
            [(2, 2, 0.8), (2, 3, 0.65), (3, 2, 0.65), (3, 3, 0.58)][rng.random_range(0..4)];
        let geometry = Geometry::with_boxes(rows, columns).unwrap();
        let size = geometry.size();
        let mut labels: Vec<u32> = (0..size).map(|digit| 1 << digit).collect();
        labels.shuffle(rng);
        let candidate_set = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            let right = labels[(row * columns + row / rows + column) % size];
            match (rng.random_bool(blank_share), rng.random_range(0..60)) {
                (true, 0..10) => right | rng.random_range(0..=geometry.all_digits()),
                (true, _) => geometry.all_digits(),
                (false, 0) => rng.random_range(0..=geometry.all_digits()),
                (false, _) => right,
            }
        };
        Self::new(geometry, (0..geometry.cells()).map(candidate_set).collect(), Alphabet::Numbers)
    }

    /// A small grid with few solutions, and a mix of rules, most of which one full grid obeys.
    pub(in crate::puzzles) fn random_variant(rng: &mut impl RngExt) -> Self {
        let size = [4, 4, 5, 6][rng.random_range(0..4)];
        let boxed = Geometry::of_size(size).ok().filter(|_| rng.random_bool(0.8));
        let mut sudoku = Self::empty(boxed.unwrap_or(Geometry::without_boxes(size).unwrap()));
        let (rows, columns) = (sudoku.geometry.box_rows(), sudoku.geometry.box_columns());
        let mut labels = (1..=size as u32).collect_vec();
        labels.shuffle(rng);
        let digit =
            |cell: usize| labels[(cell / size * columns + cell / size / rows + cell) % size];
        let grid = (0..size * size).map(digit).collect_vec();
        let share = [0.0, 0.15, 0.4, 0.45][size - 3];
        for (set, digit) in sudoku.candidates.iter_mut().zip(&grid) {
            *set = if rng.random_bool(share) { 1 << (digit - 1) } else { *set };
        }
        for _ in 0..rng.random_range(1..6) {
            let (kind, may_break) = (*KINDS.choose(rng).unwrap(), rng.random_bool(0.15));
            let attempt = |_| {
                let count = match kind.scope {
                    Scope::Grid(_) => 0,
                    Scope::House => size,
                    Scope::Pair => 2,
                    Scope::Set | Scope::Line | Scope::Each => rng.random_range(1..=4),
                };
                let mut cells = rand::seq::index::sample(rng, size * size, count).into_vec();
                if ["arrow", "whisper", "renban"].contains(&kind.keyword) && rng.random_bool(0.3) {
                    cells.push(cells[rng.random_range(0..count)]);
                }
                let most = if *kind == CAGE {
                    4 * size
                } else if *kind == WHISPER {
                    3
                } else {
                    0
                };
                let number = Some(rng.random_range(0..=most) as u32).filter(|&number| number > 0);
                let rule = Rule::new(kind, number, cells, sudoku.geometry).ok()?;
                (may_break || rule.groups.iter().all(|group| rule.allows(group, &grid)))
                    .then_some(rule)
            };
            let rule = (0..200).find_map(attempt);
            sudoku.rules.extend(rule);
        }
        sudoku
    }
}
