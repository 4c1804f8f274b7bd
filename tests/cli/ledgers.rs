//! Tables of a bookkeeper's size.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::Folder;

fn table(amounts: &[i64]) -> Folder {
    Folder::new().with("t.txt", amounts.iter().join("\n"))
}

fn invoices(rows: usize, most: i64) -> Vec<i64> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..rows).map(|_| random.random_range(1_000..=most)).collect()
}

/// The amounts that `solve` picks, which must come to `target`.
#[track_caller]
fn matched(amounts: &[i64], target: i64, options: &str) -> Vec<i64> {
    let command = format!("solve change t.txt --target {target} --format line {options}");
    let outcome = table(amounts).run(&command);
    let taken = outcome.out.split_whitespace().zip(amounts).filter(|(taken, _)| *taken == "1");
    let taken = taken.map(|(_, &amount)| amount).collect_vec();
    assert_eq!((taken.iter().sum::<i64>(), outcome.exit), (target, 0), "{}", outcome.err);
    taken
}

#[test]
fn astronomic_counts_are_exact() {
    let sixty = table(&(1..=60).collect_vec());
    sixty.expect("count change t.txt --target 915", "3360682669655028", 0);
    sixty.expect("count change t.txt --target 915 --limit 5", ">=5", 0);
    sixty.expect("count change t.txt --target 915 --limit 999999999999", ">=999999999999", 0);
    let scores = [(5, "1.2"), (4, "1"), (20, "0.6"), (7, "0.2")];
    let scores = scores.into_iter().flat_map(|(stock, score)| std::iter::repeat_n(score, stock));
    let rows = scores.enumerate().map(|(row, score)| format!("event {row},{score}\n")).join("");
    let named = Folder::new().with("t.csv", format!("name,score\n{rows}"));
    named.expect("count change t.csv --target 10.4", "2108770940", 0);
    named.expect("count change t.csv --target 10.4 --distinct values", "77", 0);
}

#[test]
fn solve_says_how_many_matches_there_are_when_that_is_cheap() {
    let said = |amounts: &[i64], target: i64| {
        table(amounts).run(&format!("solve change t.txt --target {target}")).out
    };
    assert!(said(&(1..=60).collect_vec(), 915).contains("one of 3,360,682,669,655,028"));
    assert!(said(&[1, 2, 3, 4, 5, 6], 7).contains("one of 4"));
    let costly = said(&invoices(2_000, 500_000), 200_000_000);
    assert!(costly.contains("There are more solutions: `count` says how many"), "{costly}");
}

#[test]
fn a_match_is_found_among_two_thousand_invoices() {
    let amounts = invoices(2_000, 500_000);
    for paid in [1, 5, 100, 1_000, 1_995] {
        matched(&amounts, amounts[..paid].iter().sum(), "");
    }
    assert_eq!(matched(&amounts, 100_000_000, "--items 300-300").len(), 300);
}

#[test]
fn the_fewest_of_two_thousand_invoices() {
    let amounts = invoices(2_000, 500_000);
    for target in [1_234_567, 250_000_000] {
        let mut left = target;
        let largest = amounts.iter().sorted().rev().take_while_inclusive(|&amount| {
            left -= amount;
            left > 0
        });
        assert_eq!(matched(&amounts, target, "--fewest").len(), largest.count());
    }
}

#[test]
fn large_amounts_are_matched() {
    let amounts = invoices(36, 1_000_000_000_000_000);
    let paid = amounts.iter().copied().step_by(2).collect_vec();
    let target = paid.iter().sum();
    assert_eq!(matched(&amounts, target, ""), paid);
    table(&amounts).expect(&format!("count change t.txt --target {target}"), "1", 0);
    let many = invoices(300, 10_000_000_000);
    matched(&many, many[..100].iter().sum(), "");
}

#[test]
fn a_hopeless_table_runs_out_of_time() {
    let amounts = invoices(90, 100_000_000_000_000_000);
    let target: i64 = amounts[..45].iter().sum();
    let folder = table(&amounts);
    folder.expect(&format!("solve change t.txt --target {target} --timeout 0.2"), "unknown", 3);
    folder.expect(&format!("count change t.txt --target {target} --timeout 0.2"), ">=0", 3);
}

#[test]
fn plain_solve_shows_a_match_with_few_items() {
    for rows in [12, 400, 20_000] {
        let amounts = invoices(rows, 500_000);
        for paid in 1..=3 {
            let target = amounts[5..5 + paid].iter().sum();
            assert!(matched(&amounts, target, "").len() <= paid, "{paid} of {rows}");
        }
    }
    for engine in ["sat", "backtrack", "native"] {
        assert_eq!(matched(&[1, 2, 3, 4, 10], 10, &format!("--engine {engine}")), [10]);
    }
    assert_eq!(matched(&[1, 2, 3, 4, 10], 10, "--items 2-4").len(), 4);
}

#[test]
fn a_best_answer_is_not_called_the_only_solution() {
    let folder = table(&[1, 2, 3, 4, 5, 6, 7]);
    for (verb, options, expected) in [
        ("solve", "--target 7 --fewest", "the only shortest solution, of 5 that match"),
        ("unique", "--target 7 --fewest", "the only shortest solution, of 5 that match"),
        ("solve", "--target 99 --closest", "the only closest solution"),
        ("solve", "--target 8 --fewest", "more shortest solutions: this is one of 3"),
    ] {
        let out = folder.run(&format!("{verb} change t.txt {options}")).out;
        assert!(out.contains(expected) && !out.contains("only solution"), "{out}");
    }
}
