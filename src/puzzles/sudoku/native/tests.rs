use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::family::Puzzle;
use crate::puzzles::sudoku::Alphabet;
use crate::search::{SatEngine, Solution};

const EMPTY: Candidates = [0x1ff; 81];

fn on_each_instruction_set(candidates: &Candidates) -> impl Iterator<Item = Native<'_>> {
    SOLVERS.iter().map(|&solver| Native { candidates, solver })
}

fn sudoku(candidates: &Candidates) -> Sudoku {
    Sudoku::new(Geometry::CLASSIC, candidates.to_vec(), Alphabet::Numbers)
}

fn first(most: usize, search: impl FnOnce(Visit) -> Result<(), Halt>) -> Vec<Solution> {
    let mut found = Vec::new();
    let end = search(&mut |solution| {
        found.push(solution.to_vec());
        if found.len() == most { Err(Halt::Enough) } else { Ok(()) }
    });
    assert_eq!(end.err(), (found.len() == most).then_some(Halt::Enough));
    found
}

/// Few clues or none, and pencil marks, so that the search must guess. Some have a wrong mark.
fn sparse(seed: u64) -> Candidates {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut labels: Vec<u32> = (0..9).map(|digit| 1 << digit).collect();
    labels.shuffle(rng);
    let (clues, marks) = [(0.36, 0.0), (0.22, 0.35), (0.0, 0.98)][seed as usize % 3];
    std::array::from_fn(|cell| {
        let right = labels[(cell / 9 * 3 + cell / 27 + cell) % 9];
        match (rng.random_bool(clues), rng.random_bool(marks)) {
            _ if rng.random_ratio(1, 80) => rng.random_range(0..0x200) & !right,
            (true, _) => right,
            (false, true) => right | rng.random_range(0..0x200),
            (false, false) => 0x1ff,
        }
    })
}

#[test]
fn every_instruction_set_finds_what_varisat_does_and_in_one_order() {
    const MOST: usize = 100;
    let (run, mut by_solutions) = (Run::default(), [0; 3]);
    for seed in 0..150 {
        let candidates = sparse(seed);
        let puzzle = sudoku(&candidates);
        let expected = first(MOST, |visit| SatEngine(|| puzzle.frozen_model()).list(run, visit));
        by_solutions[expected.len().div_ceil(SORTED_AT_ONCE).min(2)] += 1;
        let portable = Native { candidates: &candidates, solver: portable::solver() };
        let order = first(MOST, |visit| portable.find(run, visit));
        assert!(order.iter().all(|solution| puzzle.check(solution).is_ok()), "seed {seed}");
        for native in on_each_instruction_set(&candidates) {
            assert_eq!(first(MOST, |visit| native.list(run, visit)), expected, "seed {seed}");
            assert_eq!(first(MOST, |visit| native.find(run, visit)), order, "seed {seed}");
            assert_eq!(native.count(run, Some(MOST as u64)).found, expected.len().into());
            assert_eq!(native.has_solution(run.budget), Ok(!expected.is_empty()), "seed {seed}");
            assert_eq!(native.narrow(), portable.narrow(), "seed {seed}");
        }
    }
    assert!(by_solutions.iter().all(|&cases| cases >= 10), "none, few, many: {by_solutions:?}");
}

#[test]
fn the_empty_grid_is_listed_in_order() {
    let expected = first(300, |visit| sudoku(&EMPTY).backtrack(Budget::default(), visit));
    for native in on_each_instruction_set(&EMPTY) {
        assert_eq!(first(300, |visit| native.list(Run::default(), visit)), expected);
    }
}

#[test]
fn endless_searches_stop_with_the_budget() {
    for native in on_each_instruction_set(&EMPTY) {
        let run =
            || Run { budget: Budget::new(Some(Duration::from_millis(20)), None), ..Run::default() };
        assert_eq!(native.count(run(), None).halt, Some(Halt::OutOfTime));
        assert_eq!(native.list(run(), &mut |_| Ok(())), Err(Halt::OutOfTime));
    }
}

#[test]
fn other_sizes_are_declined() {
    let small = Sudoku::new(Geometry::of_size(4).unwrap(), vec![0xf; 16], Alphabet::Numbers);
    assert_eq!(
        small.native().err().unwrap().to_string(),
        "the native engine takes only 9x9 Sudoku, and this is 4x4; use --engine sat"
    );
}
