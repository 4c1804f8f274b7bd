//! Tests each method against the backtracking reference, or against the others where that is too slow.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::base::budget::Budget;
use crate::kit::family::Solvable;
use crate::puzzles::change::{Decimal, Question, Row};
use crate::solver::search::{Solution, first_few};

/// Halves of 4 entries leave most lots to the depth-first search.
const METHODS: [Method; 4] =
    [Method::DepthFirst, Method::Table, Method::MeetInMiddle(4.0), Method::MeetInMiddle(1e6)];

fn meter() -> Meter<'static> {
    Meter::new(Budget::default())
}

fn collect(search: impl FnOnce(Visit) -> Result<(), Halt>) -> Vec<Solution> {
    let mut found = Vec::new();
    let mut keep = |solution: &[u32]| {
        found.push(solution.to_vec());
        Ok(())
    };
    search(&mut without_empty(&mut keep)).unwrap();
    found
}

fn descending(solutions: Vec<Solution>) -> Vec<Solution> {
    solutions.into_iter().sorted().rev().collect()
}

/// `rows` are stocks and values.
fn table(rows: &[(u32, i128)], target: i128, ask: impl FnOnce(&mut Question)) -> Change {
    let amount = |units| Decimal { units, scale: 0 };
    let row = |&(stock, units)| Row { name: None, value: amount(units), stock, line: 1 };
    let mut question = Question::exactly(amount(target));
    ask(&mut question);
    Change::new(rows.iter().map(row).collect(), question).unwrap()
}

/// More rows than [`Change::random`] has, with sums that span many words of a bitset.
fn wider_table(rng: &mut ChaCha8Rng, rows: usize) -> Change {
    let least = [-150, 1][rng.random_range(0..2)];
    let row = |_| ([1, 1, 1, 1, 2, 6][rng.random_range(0..6)], rng.random_range(least..400));
    let rows = (0..rows).map(row).collect_vec();
    let target =
        rows.iter().map(|&(stock, value)| value * i128::from(rng.random_range(0..=stock))).sum();
    table(&rows, target, |question| {
        question.tolerance =
            Some(Decimal { units: [0, 0, 3, 70][rng.random_range(0..4)], scale: 0 });
        question.is_fewest = rng.random_ratio(1, 4);
        if rng.random() {
            let fewest = rng.random_range(1..=rows.len() as u64);
            question.items = fewest..=fewest + rng.random_range(0..4);
        }
    })
}

#[test]
fn every_method_agrees_with_the_reference() {
    let mut tables = 0;
    for seed in 0..2_000 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let change = if seed % 8 == 0 { wider_table(rng, 9) } else { Change::random(rng) };
        let expected = collect(|visit| change.backtrack(Budget::default(), visit));
        let Some(problem) = optimise::problem(&change, &mut meter()).unwrap() else {
            assert_eq!(expected.len(), 0, "{change:?}");
            continue;
        };
        assert!(expected.len() as f64 <= problem.bits().exp2() * 1.001, "{change:?}");
        for method in METHODS {
            if method == Method::Table && bitset::cost(&problem) > 1e7 {
                continue;
            }
            tables += usize::from(method == Method::Table);
            let listed =
                collect(|visit| method.list(&problem.in_table_order(), &mut meter(), visit));
            assert_eq!(listed, expected, "{method:?} lists {change:?}");
            let found = collect(|visit| method.find(&problem, &mut meter(), visit));
            assert_eq!(descending(found), expected, "{method:?} finds {change:?}");
            let count = count_by(method, &problem, None, &mut meter());
            assert_eq!(
                count,
                Count { found: expected.len().into(), halt: None },
                "{method:?} counts {change:?}"
            );
        }
        let sampled = collect(|visit| sampling::visit(&problem, 4.0, rng, &mut meter(), visit));
        assert!(sampled.iter().all(|solution| expected.contains(solution)), "{change:?}");
    }
    assert!(tables > 800, "{tables}");
}

#[test]
fn the_methods_agree_where_the_quick_attempts_run_first() {
    let mut enumerated = 0;
    for seed in 0..40 {
        let change = wider_table(&mut ChaCha8Rng::seed_from_u64(seed), 25);
        let Some(problem) = optimise::problem(&change, &mut meter()).unwrap() else { continue };
        let count = count_by(Method::Table, &problem, None, &mut meter());
        assert_eq!(count_by(Method::MeetInMiddle(1e6), &problem, None, &mut meter()), count);
        let (engine, run) = (Native::new(&change), Run::default());
        assert_eq!(engine.count(run, None), count);
        if count.found < 50_000u32.into() {
            enumerated += 1;
            let listed = collect(|visit| engine.list(run, visit));
            assert_eq!(count.found, listed.len().into());
            assert_eq!(descending(collect(|visit| engine.find(run, visit))), listed);
        }
    }
    assert!(enumerated >= 5, "{enumerated}");
}

#[test]
fn counts_carry_across_digits() {
    let choose = |n: u32, k| (1..=k).fold(BigUint::from(1u8), |ways, at| ways * (n + 1 - at) / at);
    let count = |change: Change| Native::new(&change).count(Run::default(), None).found;
    assert_eq!(count(table(&[(1, 3); 400], 600, |_| {})), choose(400, 200));
    assert_eq!(count(table(&[(1_000_000_000, 1); 30], 1_000, |_| {})), choose(1_029, 29));
    assert_eq!(count(table(&[(100, 0); 40], 0, |ask| ask.items = 100..=100)), choose(139, 39));
}

#[test]
fn stocks_of_a_billion_are_not_stepped_through() {
    let first_two = |change: Change| first_few(&Native::new(&change), Run::default(), 2).0;
    let coins = [1, 5, 10, 25].map(|value| (1_000_000_000, value));
    let fewest = table(&coins, 20_000_000_024, |ask| ask.is_fewest = true);
    assert_eq!(first_two(fewest), [[4, 0, 2, 800_000_000]]);
    let (a, b) = (10i128.pow(13) + 37, 10i128.pow(13) - 29);
    let pair = table(&[(1_000_000_000, a), (1_000_000_000, -b)], a * 400_000_001 - b * 7, |_| {});
    assert_eq!(first_two(pair), [[400_000_001, 7]]);
    let counted =
        table(&coins[..2], 3_000_000_000, |ask| ask.items = 1_000_000_000..=1_000_000_000);
    assert_eq!(first_two(counted), [[500_000_000, 500_000_000]]);
}

#[test]
fn the_largest_amounts_do_not_overflow() {
    let most = 10i128.pow(23) - 1;
    let rows = [(1_000_000_000, most), (1_000_000_000, 2 - most), (4_000, most - 7), (1, 5)];
    let change = table(&rows, 11, |ask| (ask.is_closest, ask.is_fewest) = (true, true));
    let (found, _) = first_few(&Native::new(&change), Run::default(), 2);
    assert_eq!(found, [[3, 3, 0, 1]]);
}
