mod backtrack;
mod recognition;

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::passes::{Effort, solve};
use super::scope::Scopes;
use super::*;
use crate::base::budget::{Budget, CancelToken};
use backtrack::best_assignments;

const CASES: u64 = 1500;
const NUMBERS: [&str; 9] = ["A1", "A2", "A3", "A4", "A5", "A6", "A7", "A8", "A9"];
const CUSTOMERS: [&str; 2] = ["Larch", "Quince"];

/// Small amounts, so that payments have rivals and compete for invoices.
fn random_statement(seed: u64) -> Statement<'static> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let largest = [2, 6, 30][rng.random_range(0..3)];
    let customers = &CUSTOMERS[..rng.random_range(1..=2)];
    let invoices = NUMBERS[..rng.random_range(1..=9)].iter().map(|&number| Invoice {
        amount: rng.random_range(1..=largest) * if rng.random_ratio(1, 10) { -1 } else { 1 },
        customer: customers.choose(rng).copied(),
        day: rng.random_ratio(9, 10).then(|| rng.random_range(0..6)),
        number: Some(number),
        ..Invoice::default()
    });
    let invoices = invoices.collect_vec();
    let payments = (0..rng.random_range(1..=4)).map(|_| {
        let invoice = invoices.choose(rng).unwrap();
        Payment {
            amount: rng.random_range(1..=2 * largest),
            payer: invoice.customer.filter(|_| rng.random_ratio(4, 5)),
            day: Some(rng.random_range(3..9)),
            reference: invoice.number.filter(|_| rng.random_ratio(1, 4)),
            unclear_status: None,
        }
    });
    let payments = payments.collect();
    let rules = Rules {
        fees: [vec![], vec![2..=2], vec![1..=3, 0..=2, 7..=7]].choose(rng).unwrap().clone(),
        days: rng.random_ratio(1, 4).then_some(4),
        items: [None, None, Some(1..=2), Some(2..=9)].choose(rng).unwrap().clone(),
    };
    Statement { invoices, payments, rules, ..Statement::default() }
}

fn sorted(explanation: &Explanation) -> Vec<usize> {
    explanation.invoices.iter().copied().sorted().collect()
}

fn chosen(outcomes: &[Outcome]) -> Vec<Vec<usize>> {
    outcomes.iter().map(|outcome| outcome.chosen.as_ref().map_or(Vec::new(), sorted)).collect()
}

fn with_effort(statement: &Statement, explanations: usize, work: u64) -> Vec<Outcome> {
    let mut scopes = Scopes::new(statement, Budget::default());
    // The backtracker knows the rules, and not the evidence.
    scopes.of_payment.iter_mut().for_each(|scope| scope.evidence.clear());
    let (outcomes, _) = solve(&scopes, Effort { explanations, work }, Run::default()).unwrap();
    check::check(statement, &outcomes).unwrap();
    outcomes
}

#[test]
fn outcomes_agree_with_the_backtracker() {
    let mut statuses = Vec::new();
    for seed in 0..CASES {
        let statement = random_statement(seed);
        let (best, outcomes) =
            (best_assignments(&statement), with_effort(&statement, 1000, 1 << 40));
        assert!(best.contains(&chosen(&outcomes)), "seed {seed}");
        for (index, outcome) in outcomes.iter().enumerate() {
            let possible = best.iter().map(|each| &each[index]).unique().collect_vec();
            let expected = match (&outcome.chosen, possible.len()) {
                (None, _) => MatchStatus::None,
                (_, 1) => MatchStatus::Sure,
                _ => MatchStatus::Likely,
            };
            assert_eq!(outcome.status, expected, "seed {seed}");
            statuses.push(expected.word());
            if expected == MatchStatus::Likely {
                let explained = possible.into_iter().filter(|each| !each.is_empty()).collect_vec();
                let shared =
                    explained[0].iter().filter(|i| explained.iter().all(|each| each.contains(i)));
                assert!(shared.eq(outcome.shared.iter().sorted()), "seed {seed}");
                assert!(outcome.rivals.iter().all(|rival| explained.contains(&&sorted(rival))));
                assert_eq!(outcome.rivals.is_empty(), explained.len() == 1, "seed {seed}");
                assert!(!outcome.doubts.is_empty(), "seed {seed}");
            }
        }
    }
    assert!(statuses.into_iter().counts().into_values().filter(|&count| count > 300).count() == 3);
}

#[test]
fn evidence_only_ever_takes_certainty_away() {
    let mut withheld = 0;
    for statement in (0..CASES).map(random_statement) {
        let by_rules = with_effort(&statement, 1000, 1 << 40);
        for (outcome, proved) in
            match_payments(&statement, Run::default()).unwrap().iter().zip(by_rules)
        {
            let is_sure = outcome.status == MatchStatus::Sure;
            assert!(
                !is_sure || (proved.status, &proved.chosen) == (outcome.status, &outcome.chosen)
            );
            let has_doubts = !outcome.doubts.is_empty() || !outcome.evidence.is_empty();
            assert!(outcome.chosen.is_none() || is_sure != has_doubts, "{statement:?}");
            withheld += usize::from(proved.status == MatchStatus::Sure && !is_sure);
        }
    }
    assert!(withheld > 50, "{withheld}");
}

#[test]
fn a_listing_that_is_cut_short_never_gives_a_false_certainty() {
    let (mut cut, mut sure_beside_cut) = (0, 0);
    for (seed, (explanations, work)) in
        (0..CASES).zip([(0, 1 << 40), (1, 30), (4, 60)].into_iter().cycle())
    {
        let statement = random_statement(seed);
        let (best, outcomes) =
            (best_assignments(&statement), with_effort(&statement, explanations, work));
        let is_cut =
            outcomes.iter().any(|outcome| outcome.doubts.contains(&Doubt::ListingCutShort));
        cut += usize::from(is_cut);
        assert!(is_cut || best.contains(&chosen(&outcomes)), "seed {seed}");
        for (index, outcome) in outcomes.iter().enumerate() {
            if outcome.status == MatchStatus::Sure {
                assert!(
                    best.iter().all(|each| each[index] == chosen(&outcomes)[index]),
                    "seed {seed}"
                );
                sure_beside_cut += usize::from(is_cut);
            }
        }
    }
    assert!(cut > 200 && sure_beside_cut > 10, "{cut} {sure_beside_cut}");
}

fn plain(invoices: &[i128], payments: &[i128]) -> Statement<'static> {
    Statement {
        invoices: invoices.iter().map(|&amount| Invoice { amount, ..Invoice::default() }).collect(),
        payments: payments.iter().map(|&amount| Payment { amount, ..Payment::default() }).collect(),
        ..Statement::default()
    }
}

fn matched(statement: &Statement) -> Vec<Vec<usize>> {
    chosen(&match_payments(statement, Run::default()).unwrap())
}

#[test]
fn the_best_of_several_has_few_invoices_then_no_fee_then_old_ones() {
    let mut statement = plain(&[4, 6, 11, 10, 10], &[10]);
    statement.rules.fees = vec![1..=1];
    (statement.invoices[3].day, statement.invoices[4].day) = (Some(2), Some(1));
    for expected in [&[4][..], &[3], &[2], &[0, 1]] {
        assert_eq!(matched(&statement), [expected]);
        statement.invoices.pop();
    }
    // The first payment gives up its best match, so that the second has one.
    let mut statement = plain(&[10, 4, 6, 1], &[10, 11]);
    statement.rules.items = Some(1..=2);
    assert_eq!(matched(&statement), [[1, 2], [0, 3]]);
}

#[test]
fn equal_payments_take_equal_invoices_in_order_and_the_last_is_left() {
    let outcomes = match_payments(&plain(&[150; 24], &[150; 25]), Run::default()).unwrap();
    assert_eq!(chosen(&outcomes), (0..24).map(|i| vec![i]).chain([vec![]]).collect_vec());
    assert_eq!((outcomes[24].status, &outcomes[24].doubts), (MatchStatus::None, &Vec::new()));
}

#[test]
fn a_payment_may_be_for_many_invoices_if_the_rules_allow() {
    let mut statement = plain(&(0..12).map(|bit| 1 << bit).collect_vec(), &[0b1110_1111_0111]);
    assert!(matched(&statement)[0].is_empty());
    statement.rules.items = Some(1..=12);
    assert_eq!(matched(&statement), [[0, 1, 2, 4, 5, 6, 7, 9, 10, 11]]);
}

#[test]
fn a_cancelled_run_claims_nothing() {
    let token = CancelToken::new();
    token.cancel();
    let run = Run { budget: Budget::new(None, Some(&token)), ..Run::default() };
    let outcome = &match_payments(&plain(&[5], &[5]), run).unwrap()[0];
    assert_eq!(
        (outcome.status, &outcome.doubts[..]),
        (MatchStatus::Unknown, &[Doubt::Interrupted][..])
    );
}
