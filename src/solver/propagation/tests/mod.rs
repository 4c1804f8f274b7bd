//! Holds the engine to brute force on small models with every kind of constraint, and to SAT on larger ones.

mod explanations;
mod graphs;
mod groups;
mod numbers;

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use super::PropagatingEngine;
use crate::base::budget::{Budget, CancelToken, Halt};
use crate::solver::model::tests::{brute_force, constraint, seeded, small_model};
use crate::solver::model::{Automaton, Constraint, Int, Model, Sum};
use crate::solver::search::{Count, Engine, Run, SatEngine, Solution, up_to};
pub(super) use explanations::assert_explains;

fn exactly(found: usize) -> Count {
    Count { found: found.into(), halt: None }
}

/// Asserts that every question gets the answer that `expected`, which is ascending, gives.
fn assert_finds(model: &Model, expected: &[Solution]) {
    assert_explains(model);
    let (engine, run) = (PropagatingEngine::new(model.clone()).unwrap(), Run::default());
    let mut listed = Vec::new();
    let keep = &mut |solution: &[u32]| {
        listed.push(solution.to_vec());
        Ok(())
    };
    engine.list(run, keep).unwrap();
    assert_eq!(listed, expected, "{model:?}");
    let found = up_to(&engine, run, usize::MAX).unwrap();
    assert_eq!(found.into_iter().sorted().collect_vec(), expected, "{model:?}");
    assert_eq!(engine.count(run, None), exactly(expected.len()));
    let shares = ["1/2", "2/2"].map(|shard| engine.count_share(run, shard.parse().unwrap()).found);
    assert_eq!(shares.iter().sum::<num_bigint::BigUint>(), expected.len().into());

    let mut search = engine.range_search(run.budget).unwrap();
    for (variable, value) in iproduct!(0..model.answer.len(), 0..7) {
        match search(variable, value..=value).unwrap() {
            Some(found) => assert!(found[variable] == value && expected.contains(&found)),
            None => assert!(expected.iter().all(|solution| solution[variable] != value)),
        }
    }
}

fn assert_agrees_with_brute_force(model: &Model) {
    let answers = brute_force(model).into_iter().map(|values| values.of(&model.answer));
    assert_finds(model, &Vec::from_iter(BTreeSet::from_iter(answers)));
}

/// A model with more variables than `small_model`, so that the search has conflicts to learn from.
fn wider_model() -> impl Strategy<Value = Model> {
    vec((-1..=1i64, 1..=3i64), 6).prop_map(|ranges| {
        let mut model = Model::new();
        for (index, (least, span)) in ranges.into_iter().enumerate() {
            model.int(index.to_string(), least..=least + span);
        }
        model
    })
}

/// `model` under some random constraints. Its last variable may be a helper.
fn constrained(model: Model, most: usize) -> impl Strategy<Value = Model> {
    (vec(constraint(&model), 1..=most), any::<bool>()).prop_map(move |(constraints, has_helper)| {
        let mut model = model.clone();
        for constraint in constraints {
            // Most random constraints leave nothing, which would test little.
            let mut stricter = model.clone();
            stricter.require(constraint.clone());
            let is_met = most == 1 || !brute_force(&stricter).is_empty();
            model.require(if is_met { constraint } else { !constraint });
        }
        model.answer.truncate(model.answer.len() - usize::from(has_helper));
        model
    })
}

const SIDE: usize = 5;

fn neighbours() -> impl Iterator<Item = (usize, usize)> {
    let pairs = iproduct!(0..SIDE * SIDE, [1, SIDE]).map(|(cell, step)| (cell, cell + step));
    pairs.filter(|&(a, b)| b < SIDE * SIDE && (b == a + SIDE || b % SIDE > 0))
}

/// A constraint of the kind that `choice` picks, which holds when `cells` have these `values`.
fn planted(choice: u8, cells: &[Int], values: &[i64]) -> Constraint {
    let (total, sum) = (values.iter().sum::<i64>(), || Sum::of(cells.iter().copied()));
    let distinct = || Constraint::all_different(cells.iter().copied());
    let spread = values.iter().max().unwrap() - values.iter().min().unwrap();
    let is_near = |[&a, &b]: [&Int; 2]| (a - b).within((-spread).into()..=spread.into());
    match choice {
        0 | 1 if values.iter().all_unique() => distinct() & sum().equals(total),
        2 if values.iter().all_unique() => {
            distinct() & Constraint::all(cells.iter().array_combinations().map(is_near))
        }
        3 => (sum() - cells[0] * 2).equals(total - 2 * values[0]),
        4 => (sum() + cells[0] * 9).equals(total + 9 * values[0]),
        5 => sum().equals(total) | sum().equals(total + 3),
        6 => {
            let times = values.iter().filter(|&&value| value == values[0]).count();
            Sum::of(cells.iter().map(|cell| cell.is(values[0]))).equals(times as i64)
        }
        7 => {
            let step = |&rest: &i64, value| Some((rest * 2 + value) % 5);
            let rest = values.iter().fold(0, |rest, &value| step(&rest, value).unwrap());
            let automaton = Automaton::from_steps([0], 1..=5, step, |&state| state == rest);
            Constraint::accepted_by(cells.iter().copied(), &automaton)
        }
        8 => sum().at_most(total),
        _ => sum().equals(total),
    }
}

/// A Latin square under constraints that one filling obeys.
fn latin_square() -> impl Strategy<Value = Model> {
    let shuffled = || Just(Vec::from_iter(0..SIDE)).prop_shuffle();
    let cells = subsequence(Vec::from_iter(0..SIDE * SIDE), 2..=5);
    let run = (0..SIDE * SIDE - 4, 2..=4usize).prop_map(|(at, length)| (at..at + length).collect());
    let clues = vec((0..10u8, prop_oneof![cells, run]), 7..12);
    (shuffled(), shuffled(), clues).prop_map(|(rows, columns, clues)| {
        let mut model = Model::new();
        let grid = model.ints("cell", SIDE * SIDE, 1..=SIDE as i64);
        grid.chunks(SIDE).for_each(|row| model.require(Constraint::all_different(row.to_vec())));
        for column in 0..SIDE {
            model.require(Constraint::all_different(grid[column..].iter().copied().step_by(SIDE)));
        }
        let value = |&cell: &usize| ((rows[cell / SIDE] + columns[cell % SIDE]) % SIDE + 1) as i64;
        for (choice, places) in clues {
            let cells = places.iter().map(|&cell| grid[cell]).collect_vec();
            model.require(planted(choice, &cells, &places.iter().map(value).collect_vec()));
        }
        model
    })
}

/// A grid to cut into regions, or to draw a loop on, with some of it given.
fn connected_grid() -> impl Strategy<Value = Model> {
    let regions = (vec((0..SIDE * SIDE, 0..5i64), 5..8), 0..2usize).prop_map(|(given, slack)| {
        let mut model = Model::new();
        let labels = model.ints("label", SIDE * SIDE, 0..=4);
        let sizes = (0..5).map(|label| (label, SIDE - slack..=SIDE));
        model.require(Constraint::regions(labels.clone(), neighbours(), sizes));
        for (index, (cell, label)) in given.into_iter().enumerate() {
            model.require(labels[cell].is(if index < 5 { index as i64 } else { label }));
        }
        model
    });
    let single_loop = vec((0..40usize, any::<bool>()), 5..9).prop_map(|given| {
        let mut model = Model::new();
        let edges = model.bools("edge", 40);
        let ends = neighbours().zip(&edges).map(|((a, b), &edge)| (a, b, edge));
        model.require(Constraint::single_loop(ends));
        for (edge, is_used) in given {
            model.require(if is_used { edges[edge] } else { !edges[edge] });
        }
        model
    });
    prop_oneof![regions, single_loop]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn one_constraint_of_any_kind(model in small_model().prop_flat_map(|model| constrained(model, 1))) {
        assert_agrees_with_brute_force(&model);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn several_constraints_of_any_kind(model in wider_model().prop_flat_map(|model| constrained(model, 8))) {
        assert_agrees_with_brute_force(&model);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn puzzles_that_need_learning(model in prop_oneof![latin_square(), connected_grid()]) {
        let mut expected = up_to(&SatEngine(|| Ok(model.clone())), Run::default(), 500).unwrap();
        prop_assume!(expected.len() < 500);
        expected.sort_unstable();
        assert_finds(&model, &expected);
    }
}

fn queens(size: usize) -> PropagatingEngine {
    let mut model = Model::new();
    let columns = model.ints("column", size, 1..=size as i64);
    for slope in [-1, 0, 1] {
        let lines = columns.iter().zip(0..).map(|(column, row)| column.plus(slope * row));
        model.require(Constraint::all_different(lines));
    }
    PropagatingEngine::new(model).unwrap()
}

#[test]
fn a_long_count_is_the_same_on_any_number_of_threads() {
    for threads in [1, 3] {
        assert_eq!(queens(12).count(Run { threads, ..Run::default() }, None), exactly(14_200));
    }
}

#[test]
fn it_stops_when_it_is_told_to() {
    let soon = Budget::new(Some(Duration::from_millis(20)), None);
    assert_eq!(queens(30).count(soon.into(), None).halt, Some(Halt::OutOfTime));

    let token = CancelToken::new();
    let cancel = &mut |_: &[u32]| {
        token.cancel();
        Ok(())
    };
    let end = queens(8).find(Budget::new(None, Some(&token)).into(), cancel);
    assert_eq!(end, Err(Halt::Interrupted));
}

#[test]
fn a_sum_that_could_overflow_is_refused() {
    let mut model = Model::new();
    let [x, y] = ["x", "y"].map(|name| model.int(name, 0..=1_000_000_000));
    model.require((x * 4_000_000_000).less_than(y * 3));
    let halt = up_to(&PropagatingEngine::new(model).unwrap(), Run::default(), 1).unwrap_err();
    assert!(halt.is_refusal() && halt.to_string().contains("too large for the native engine"));
}

#[test]
fn a_filter_that_keeps_its_work_gives_what_a_fresh_one_does() {
    let mut model = Model::new();
    let digits = [(); 4].map(|()| model.variable(0..=5));
    model.require(Constraint::all_different(digits));
    model.require(Sum::of(digits).equals(8));
    let new = || super::Filter::new(&model, Budget::default()).unwrap().unwrap();
    let (mut kept, mut outcomes) = (new(), BTreeSet::new());
    for (a, b, c) in iproduct!([63, 7, 1, 48], [63, 6, 2, 32], [63, 12, 4, 1]) {
        let (mut first, mut second) = ([a, b, c, 63], [a, b, c, 63]);
        let is_possible = new().narrow(&mut first);
        assert_eq!(kept.narrow(&mut second), is_possible);
        assert!(!is_possible || first == second, "{first:?} {second:?}");
        outcomes.insert(is_possible);
    }
    assert_eq!(outcomes.len(), 2);
}
