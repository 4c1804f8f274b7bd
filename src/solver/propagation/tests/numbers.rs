//! Wide variables, the globals and objectives.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::explanations::assert_explains;
use super::{assert_agrees_with_brute_force, constrained};
use crate::base::budget::{Budget, Halt};
use crate::solver::model::tests::{brute_force, seeded, sum};
use crate::solver::model::{
    Constraint, FirstValue, Global, Model, NextVariable, Node, Phase, Sum, Values,
};
use crate::solver::propagation::improve;

/// Some of its variables are wide, and have the border of two windows among the values that constraints name.
fn mixed_model(count: usize) -> impl Strategy<Value = Model> {
    let far =
        prop_oneof![Just(Vec::new()), (-63..=-59i64, 70..300i64).prop_map(|(a, b)| vec![a, b])];
    vec((-1..=1i64, 1..=3i64, far), count).prop_map(|domains| {
        let mut model = Model::new();
        for (index, (least, span, far)) in domains.into_iter().enumerate() {
            model.int_among(index.to_string(), (least..=least + span).chain(far));
        }
        model
    })
}

/// Two long ranges, so that windows are made during the search, and a short one.
fn long_model() -> Model {
    let mut model = Model::new();
    model.int("a", -125..=70);
    model.int("b", -2..=125);
    model.int("c", 0..=1);
    model
}

fn with_global(model: Model) -> impl Strategy<Value = Model> {
    let all = model.named_variables().map(|named| named.1).collect_vec();
    let int = || (select(all.clone()), -1..=1i64).prop_map(|(int, offset)| int.plus(offset));
    let tasks = vec([int(), int(), int()].prop_map(|[a, b, c]| [a, b.plus(1), c.plus(1)]), 0..5);
    let global = prop_oneof![
        [int(), int(), int()].prop_map(Global::Product),
        (tasks, int())
            .prop_map(|(tasks, most)| Global::Cumulative { tasks, capacity: most.plus(2) }),
        (1..=all.len(), Just(all.clone()))
            .prop_map(|(count, all)| Global::NoSubtour(all[..count].to_vec())),
    ];
    global.prop_map(move |global| {
        let mut model = model.clone();
        model.require(Constraint::from(Node::Global(Box::new(global))));
        model
    })
}

/// Counts in which one variable is tested for several values.
fn counts() -> impl Strategy<Value = Model> {
    vec((vec((0..4usize, 1..=4i64, 1..=2i64), 4..8), 1..4i64), 3..9).prop_map(|sums| {
        let mut model = Model::new();
        let all = model.ints("x", 4, 1..=4);
        for (tests, least) in sums {
            let addends = tests.into_iter().map(|(at, value, weight)| all[at].is(value) * weight);
            model.require(Sum::of(addends).at_least(least));
        }
        model
    })
}

fn with_objectives(model: Model) -> impl Strategy<Value = Model> {
    use {FirstValue as F, NextVariable as N};
    let next = select(vec![
        N::InOrder,
        N::FewestValues,
        N::MostValues,
        N::Least,
        N::Greatest,
        N::MostConflicts,
    ]);
    let first = select(vec![F::Least, F::Greatest, F::Middle, F::LowerHalf, F::UpperHalf]);
    (vec(sum(&model), 1..=2), next, first).prop_map(move |(sums, next_variable, first_value)| {
        let mut model = model.clone();
        sums.into_iter().for_each(|sum| model.minimise(sum));
        model.phases = vec![Phase { variables: model.answer.clone(), next_variable, first_value }];
        model
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn one_constraint_on_wide_variables(model in mixed_model(3).prop_flat_map(|model| constrained(model, 1))) {
        assert_agrees_with_brute_force(&model);
    }

    #[test]
    fn several_tests_of_one_variable(model in counts()) {
        assert_agrees_with_brute_force(&model);
    }

    #[test]
    fn one_global(model in mixed_model(4).prop_flat_map(with_global)) {
        assert_agrees_with_brute_force(&model);
    }

    #[test]
    fn explanations_on_long_ranges(model in prop_oneof![constrained(long_model(), 1), with_global(long_model())]) {
        assert_explains(&model);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn several_constraints_on_wide_variables(model in mixed_model(4).prop_flat_map(|model| constrained(model, 6))) {
        assert_agrees_with_brute_force(&model);
    }

    #[test]
    fn each_solution_is_better_and_the_last_is_best(
        model in mixed_model(4).prop_flat_map(|model| constrained(model, 3)).prop_flat_map(with_objectives)
    ) {
        let costs = |values: &Values| model.objectives.iter().map(|it| values.sum(&it.sum)).collect_vec();
        let mut found = Vec::new();
        let keep = &mut |values: &Values| {
            assert!(model.is_satisfied_by(values));
            found.push(costs(values));
            Ok(())
        };
        improve(&model, Budget::default(), keep).unwrap();
        assert!(found.is_sorted_by(|a, b| a > b));
        assert_eq!(found.pop(), brute_force(&model).iter().map(costs).min());
    }
}

#[test]
fn a_bound_that_creeps_is_refused_and_not_taken_for_a_proof() {
    let mut model = Model::new();
    let [x, y] = ["x", "y"].map(|name| model.int(name, 0..=100_000_000));
    // It has solutions, but only at the far end of the ranges.
    model.require((x * 9_000_000).less_than(y * 9_000_001) & y.at_most(x) & x.less_than(y + 1));
    model.require((x * 9_999_999).at_least(y * 9_999_998 + 99_999_000));
    let end = improve(&model, Budget::default(), &mut |_| Ok(()));
    assert!(end.unwrap_err().is_refusal());
}

#[test]
fn even_numbers_cannot_make_an_odd_one() {
    let mut model = Model::new();
    let (all, odd) = (model.ints("x", 6, 0..=10_000), model.int("odd", 0..=1));
    let evens = Sum::of(all.iter().zip([2, 4, -6, 8, 10, -12]).map(|(&int, weight)| int * weight));
    model.require((evens + odd).equals(1001) & odd.is(0));
    assert_eq!(improve(&model, Budget::default(), &mut |_| Err(Halt::Enough)), Ok(()));
}
