use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::chains::length_penalty;
use super::*;
use crate::kit::family::random;
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::native::Native;
use crate::solver::search::{Run, Solution, solve, up_to};

const ALL: u32 = 0b1_1111_1111;

fn only_solution(candidates: &[u32]) -> Option<Solution> {
    let engine = Native::new(Geometry::CLASSIC, candidates).unwrap();
    let mut found = up_to(&engine, Run::default(), 2).unwrap();
    found.pop().filter(|_| found.is_empty())
}

/// A minimal puzzle. Every other one keeps pencil marks where it has lost a clue.
fn minimal(draw: u64) -> (Vec<u32>, Solution) {
    let (mut rng, mut candidates) = (random(1, draw), vec![ALL; 81]);
    for block in [0, 30, 60] {
        let mut digits: Vec<u32> = (0..9).collect();
        digits.shuffle(&mut rng);
        (0..9).for_each(|at| candidates[block + at / 3 * 9 + at % 3] = 1 << digits[at]);
    }
    let grid = solve(&Native::new(Geometry::CLASSIC, &candidates).unwrap(), Run::default())
        .unwrap()
        .unwrap();
    let mut candidates: Vec<u32> = grid.iter().map(|digit| 1 << (digit - 1)).collect();
    let mut cells: Vec<usize> = (0..81).collect();
    cells.shuffle(&mut rng);
    for cell in cells {
        let clue = candidates[cell];
        candidates[cell] |=
            if draw % 2 == 1 && rng.random_ratio(1, 4) { rng.random_range(0..=ALL) } else { ALL };
        if only_solution(&candidates).is_none() {
            candidates[cell] = clue;
        }
    }
    (candidates, grid)
}

fn read(puzzle: &str) -> (Vec<u32>, Solution) {
    let candidates: Vec<u32> =
        puzzle.chars().map(|c| c.to_digit(10).map_or(ALL, |digit| 1 << (digit - 1))).collect();
    let solution = only_solution(&candidates).unwrap();
    (candidates, solution)
}

/// Applies a step to a copy of the board, which must keep every true digit and lose something.
fn assert_sound(step: &Step, marks: &PencilMarks, solution: &[u32]) {
    let mut after = marks.clone();
    step.effect.apply(&mut after);
    let reason = step
        .deduction(Wording(crate::puzzles::sudoku::Alphabet::Numbers, Default::default()))
        .reason;
    assert_ne!(after.options, marks.options, "{reason}");
    for cell in members(marks.open) {
        let right = Candidate::new(cell, solution[cell] as usize - 1);
        assert!(
            after.options[cell] >> right.digit() & 1 == 1 || step.effect == Effect::Place(right),
            "{reason}"
        );
    }
}

/// Once singles run out, every technique is asked, so the rare ones are tested on many boards.
#[test]
fn no_step_removes_a_true_digit() {
    let mut used = BTreeSet::new();
    for draw in 0..PUZZLES {
        let (candidates, solution) = minimal(draw);
        let mut solver = TechniqueSolver::new(&candidates, &solution, Budget::default());
        let mut is_first_stall = true;
        while let (marks, Some(step)) =
            (solver.marks.clone(), solver.step(Difficulty { tenths: 74 }).unwrap())
        {
            assert_sound(&step, &marks, &solution);
            used.insert(step.technique);
            if step.tenths > 23 {
                let is_thorough = std::mem::take(&mut is_first_stall) && draw < 12;
                for (index, (tenths, technique)) in TECHNIQUES.iter().enumerate() {
                    let Some(step) =
                        (is_thorough || *tenths.start() < 65).then(|| technique(&marks)).flatten()
                    else {
                        continue;
                    };
                    assert!(
                        tenths.contains(&step.tenths),
                        "technique {index} gave {}",
                        step.tenths
                    );
                    assert_sound(&step, &marks, &solution);
                    used.insert(step.technique);
                }
                if is_thorough {
                    assert_sound(
                        &trial::find(&marks, &solver.solution, Budget::default()).unwrap(),
                        &marks,
                        &solution,
                    );
                }
            }
        }
    }
    assert!(used.len() >= 30, "{used:?}");
}

const PUZZLES: u64 = 80;

#[test]
fn length_adds_a_tenth_at_each_threshold() {
    assert_eq!(
        [2, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 34, 35].map(length_penalty),
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]
    );
}

#[test]
fn a_ceiling_changes_no_rating_below_it() {
    for (candidates, solution) in (0..12).map(minimal) {
        let rate = |tenths| {
            rate_up_to(Difficulty { tenths }, &candidates, &solution, Budget::default()).unwrap()
        };
        if let Some(rating) = rate(73) {
            assert_eq!(rate(rating.difficulty.tenths), Some(rating));
            assert_eq!(rate(rating.difficulty.tenths - 1), None);
        }
    }
}

/// Puzzles that `generate` drew, one for each technique that decides a rating.
#[test]
fn each_technique_rates_its_puzzle() {
    for line in
        include_str!("../../../../samples/rated.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let (puzzle, expected) = line.split_once(" # ").unwrap();
        let (candidates, solution) = read(puzzle);
        let rating = rate_up_to(Difficulty::MOST, &candidates, &solution, Budget::default());
        let Rating { difficulty, technique, is_estimate } = rating.unwrap().unwrap();
        let caveat = if is_estimate { " (estimate)" } else { "" };
        let grade = difficulty.grade().as_str();
        assert_eq!(format!("{difficulty} {grade} {technique}{caveat}"), expected);
    }
}
