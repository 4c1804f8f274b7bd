//! Every encoding against the evaluator, over every assignment of small domains.

use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::compile::{Thresholds, compile_with};
use super::*;
use crate::budget::Budget;
use crate::sat::{Solver, SolverName};

/// Asserts that each mix of encodings admits exactly the assignments that the evaluator does.
fn assert_encodings_agree(model: &Model) -> usize {
    let everything =
        model.domains.iter().map(|domain| domain.values().collect_vec()).multi_cartesian_product();
    let expected =
        everything.map(Values).filter(|values| model.is_satisfied_by(values)).collect_vec();
    for (one_hot_values, pairwise_literals, diagram_edges) in iproduct!([1, 99], [0, 99], [0, 9999])
    {
        let thresholds = Thresholds { one_hot_values, pairwise_literals, diagram_edges };
        let compiled = compile_with(model, thresholds, Budget::default()).unwrap();
        let variables = (0..model.domains.len()).map(|index| Int { index, offset: 0 });
        let lits =
            variables.flat_map(|variable| compiled.choices(variable)).flatten().collect_vec();
        let mut solver =
            Solver::new(SolverName::default(), &compiled.cnf, Budget::default()).unwrap();
        let mut found = Vec::new();
        while solver.solve().unwrap() {
            found.push(compiled.values(|lit| solver.value(lit)));
            let blocking = lits.iter().map(|&lit| lit.with_sign(!solver.value(lit))).collect_vec();
            solver.add(blocking);
        }
        found.sort();
        assert_eq!(found, expected, "{thresholds:?} on {model:?}");
    }
    assert_eq!(frozen_solutions(model), expected, "frozen, {model:?}");
    expected.len()
}

fn frozen_solutions(model: &Model) -> Vec<Values> {
    let mut frozen = Frozen::new(model, Budget::default()).unwrap();
    let mut options = |index: usize| {
        model.domains[index]
            .values()
            .map(|value| (value, frozen.literal(Int { index, offset: 0 }.is(value))))
            .collect_vec()
    };
    let options = (0..model.domains.len()).map(&mut options).collect_vec();
    let mut solver = Solver::new(SolverName::default(), &frozen.cnf, Budget::default()).unwrap();
    let mut found = Vec::new();
    while solver.solve().unwrap() {
        let chosen = options
            .iter()
            .map(|options| *options.iter().find(|option| solver.value(option.1)).unwrap())
            .collect_vec();
        found.push(Values(chosen.iter().map(|option| option.0).collect()));
        solver.add(chosen.iter().map(|option| !option.1));
    }
    found.sort();
    found
}

/// Runs `constrain` on many small models. Its variables have gaps and offsets, and may be repeated.
fn for_random_models(constrain: impl Fn(&mut Model, &[Int], &mut ChaCha8Rng)) {
    let mut solvable = 0;
    for seed in 0..200 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut model = Model::default();
        let declared = [(); 3].map(|()| {
            let least = rng.random_range(-2..=1);
            match rng.random() {
                true => model.int(least..=least + rng.random_range(0..=5)),
                false => model.int_among([(); 3].map(|()| rng.random_range(-2..=3))),
            }
        });
        let length = rng.random_range(0..=4);
        let used = (0..length)
            .map(|_| declared[rng.random_range(0..3)].plus(rng.random_range(-1..=1)))
            .collect_vec();
        constrain(&mut model, &used, rng);
        solvable += usize::from(assert_encodings_agree(&model) > 0);
    }
    assert!((20..200).contains(&solvable), "the cases must be a mix, but {solvable} were solvable");
}

#[test]
fn cardinality_of_every_size_and_range() {
    for (length, low, high) in iproduct!(0..=7, 0..=8, 0..=8) {
        let mut model = Model::default();
        let flags = (0..length)
            .map(|index| if index % 3 == 2 { !model.bool() } else { model.bool() })
            .collect_vec();
        model.cardinality(flags, low..=high);
        assert_encodings_agree(&model);
    }
}

#[test]
fn clauses_and_cardinalities_of_conditions() {
    for_random_models(|model, used, rng| {
        let flags = used.iter().map(|variable| variable.is(rng.random_range(-3..=6)));
        let flags = flags
            .enumerate()
            .map(|(index, flag)| if index % 2 == 1 { !flag } else { flag })
            .collect_vec();
        if rng.random() {
            model.clause(flags)
        } else {
            model.cardinality(flags, rng.random_range(0..=1)..=rng.random_range(1..=2))
        }
    });
}

#[test]
fn all_different() {
    for_random_models(|model, used, _| model.all_different(used.iter().copied()));
    let mut model = Model::default();
    let permutation = [(); 5].map(|()| model.int(1..=5));
    model.all_different(permutation);
    assert_eq!(assert_encodings_agree(&model), 120);
}

#[test]
fn linear_sums_with_negative_and_large_weights() {
    for scale in [1, 6, 10i128.pow(30)] {
        for_random_models(|model, used, rng| {
            let mut amount =
                |most: i128| rng.random_range(-most..=most) * scale + rng.random_range(0..=4) / 4;
            let terms = used.iter().map(|&variable| (amount(5), variable)).collect_vec();
            let centre = amount(6);
            let range = [
                centre..=centre,
                centre..=centre + amount(9),
                i128::MIN..=centre,
                centre..=i128::MAX,
            ];
            model.linear(terms, range[rng.random_range(0..4)].clone());
        });
    }
}

#[test]
fn tables() {
    for_random_models(|model, used, rng| {
        let rows = (0..rng.random_range(0..40))
            .map(|_| used.iter().map(|_| rng.random_range(-2..=3)).collect());
        model.table(used.iter().copied(), rows.collect());
    });
}

#[test]
fn a_function_has_one_value_for_each_input() {
    let mut model = Model::default();
    let (a, b) = (model.int(-1..=2), model.int_among([1, 3]));
    let product = model.function([a, b], |[a, b]| a * b);
    assert_eq!(assert_encodings_agree(&model), 8);
    model.clause([product.is(6)]);
    assert_eq!(assert_encodings_agree(&model), 1);
}

#[test]
fn wide_domains() {
    let mut model = Model::default();
    let (wide, one_hot) = (model.int(-5..=40), model.int_among(0..30));
    model.linear([(2, wide), (-3, one_hot)], 1..=2);
    model.clause([!wide.is(2)]);
    assert_eq!(assert_encodings_agree(&model), 26);
}

#[test]
fn an_empty_domain_has_no_solution() {
    let mut model = Model::default();
    model.int_among([]);
    assert_eq!(assert_encodings_agree(&model), 0);
}
