//! Sums and sieves on variables that must differ, against every assignment.

use itertools::{Itertools, repeat_n};
use rand::rngs::ChaCha8Rng;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};

use super::super::PropagatingEngine;
use super::explanations::assert_explains;
use crate::solver::model::{Constraint, Int, Model, Sum, Values};
use crate::solver::search::{Engine, Run};

/// Rows of different values, and what `state` adds to them.
fn assert_right(shape: [usize; 2], most: i64, state: impl Fn(&mut Model, &[Int], &mut ChaCha8Rng)) {
    let row = (1..=most).permutations(shape[1]);
    let grids = repeat_n(row, shape[0]).multi_cartesian_product().map(|rows| Values(rows.concat()));
    let (grids, mut explained) = (grids.collect_vec(), 0);
    for seed in 0..12 {
        let mut model = Model::new();
        let cells = (0..shape[0] * shape[1]).map(|_| model.variable(1..=most)).collect_vec();
        state(&mut model, &cells, &mut ChaCha8Rng::seed_from_u64(seed));
        let count = grids.iter().filter(|grid| model.is_satisfied_by(grid)).count();
        for row in cells.chunks(shape[1]) {
            model.require(Constraint::all_different(row.iter().copied()));
        }
        let model = model.with_answer(cells);
        explained += assert_explains(&model);
        let engine = PropagatingEngine::new(model).unwrap();
        assert_eq!(engine.count(Run::default(), None).found, count.into(), "seed {seed}");
    }
    assert!(explained > 100);
}

#[test]
fn long_sums_that_compete_for_values() {
    assert_right([2, 5], 5, |model, cells, rng| {
        let order = sample(rng, 10, 10).into_iter().map(|at| cells[at]).collect_vec();
        let total = rng.random_range(11..=19);
        model.require(Sum::of(order[..5].iter().copied()).equals(total));
        model.require(Sum::of(order[5..].iter().copied()).equals(30 - total));
    });
    assert_right([5, 2], 3, |model, cells, rng| {
        for column in 0..2 {
            let total = rng.random_range(7..=10);
            model.require(Sum::of(cells[column..].iter().copied().step_by(2)).equals(total));
        }
    });
}

#[test]
fn cages_across_rows() {
    assert_right([3, 4], 4, |model, cells, rng| {
        for cage in sample(rng, 12, 9).into_iter().map(|at| cells[at]).collect_vec().chunks(3) {
            model.require(Constraint::all_different(cage.iter().copied()));
            model.require(Sum::of(cage.iter().copied()).equals(rng.random_range(6..=9)));
        }
    });
}

#[test]
fn sieves_alone_and_as_alternatives() {
    assert_right([2, 4], 4, |model, cells, rng| {
        // The last of some cells repeats one of the others.
        let mut sieve = |length| {
            let own = sample(rng, 8, length).into_iter().map(|at| cells[at].plus(1));
            Constraint::sieved(own, |sets| {
                let [others @ .., last] = sets else { return true };
                *last &= others.iter().fold(0, |union, set| union | set);
                true
            })
        };
        model.require(sieve(3));
        model.require(sieve(6));
        model.require(sieve(2) | sieve(4));
    });
}
