use std::time::Duration;

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::kit::family::{Modelled, Solvable};
use crate::puzzles::sudoku::Alphabet;
use crate::solver::search::{SatEngine, Solution};

const EMPTY: Candidates = [0x1ff; 81];

fn on_each_instruction_set(candidates: &Candidates) -> impl Iterator<Item = Native<'_>> {
    KERNELS.iter().map(|&kernel| Native { candidates, kernel })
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
    for seed in 0..30 {
        let candidates = sparse(seed);
        let puzzle = sudoku(&candidates);
        let expected = first(MOST, |visit| SatEngine(|| puzzle.frozen_model()).list(run, visit));
        by_solutions[expected.len().div_ceil(SORTED_AT_ONCE).min(2)] += 1;
        let portable = Native { candidates: &candidates, kernel: portable::kernel() };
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
    assert!(by_solutions.iter().all(|&cases| cases >= 2), "none, few, many: {by_solutions:?}");
}

/// The sets apply the rules in different orders, which shows most near a contradiction.
#[test]
fn every_instruction_set_narrows_alike_on_the_way_to_a_dead_end() {
    let (rng, mut dead_ends) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..500 {
        let mut candidates = EMPTY;
        loop {
            let narrowed = on_each_instruction_set(&candidates)
                .map(|native| native.narrow())
                .all_equal_value();
            let Some(narrowed) = narrowed.expect("the sets differ") else {
                dead_ends += 1;
                break;
            };
            if narrowed.iter().all(|set| set.is_power_of_two()) {
                break;
            }
            candidates = narrowed;
            for _ in 0..4 {
                let set = &mut candidates[rng.random_range(0..81)];
                *set = Some(*set & rng.random::<u32>()).filter(|&kept| kept != 0).unwrap_or(*set);
            }
        }
    }
    assert!(dead_ends > 100, "{dead_ends}");
}

/// None of these empties a cell, and a search might guess for long elsewhere before it did.
#[test]
fn contradictions_within_a_box_need_no_guess() {
    let first_box = [0, 1, 2, 9, 10, 11, 18, 19, 20];
    for (name, cells, kept) in [
        ("a missing digit", &first_box[..], 0x0ff),
        ("two digits for a triad", &first_box[..3], 0x003),
        ("four digits in a triad", &first_box[3..], 0x1f0),
        ("two digits in a cell", &first_box[1..], 0x1fc),
    ] {
        let mut candidates = EMPTY;
        cells.iter().for_each(|&cell| candidates[cell] = kept);
        for native in on_each_instruction_set(&candidates) {
            assert_eq!(native.narrow(), None, "{name}");
        }
    }
}

#[test]
fn a_triad_with_three_candidates_takes_them_from_its_box_and_its_line() {
    let mut candidates = EMPTY;
    candidates[..3].fill(0x111);
    for native in on_each_instruction_set(&candidates) {
        let narrowed = native.narrow().unwrap();
        assert_eq!([0, 8, 20, 80].map(|cell| narrowed[cell]), [0x111, 0x0ee, 0x0ee, 0x1ff]);
    }
}

#[test]
fn a_cap_picks_the_widest_set_that_it_allows() {
    for kernel in KERNELS.iter() {
        assert_eq!(fastest_within(kernel.instruction_set).instruction_set, kernel.instruction_set);
    }
    assert_eq!(fastest_within(simd::cap()).instruction_set, KERNELS[0].instruction_set);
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
    assert!(Native::of(&small).is_none());
}
