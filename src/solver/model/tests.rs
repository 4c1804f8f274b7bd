//! Holds every encoding, tuned and frozen, to the direct evaluator, over all assignments of small domains.

use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::compile::{Thresholds, compile_with};
use super::constraint::Node;
use super::variable::Domain;
use super::*;
use crate::base::budget::Budget;
use crate::solver::sat::{Cnf, Lit, Solver, SolverName};

/// A model without constraints, whose three variables have gaps and negative values.
pub(crate) fn small_model() -> impl Strategy<Value = Model> {
    let range = (-2..=1i64, 0..=4i64).prop_map(|(least, span)| Domain::Range(least..=least + span));
    let domain = prop_oneof![range, vec(-2..=3i64, 3).prop_map(Domain::among)];
    vec(domain, 3).prop_map(|domains| {
        let mut model = Model::new();
        for (name, domain) in ["a", "b", "c"].into_iter().zip(domains) {
            model.declare(Some(name.into()), domain);
        }
        model
    })
}

fn int(model: &Model) -> BoxedStrategy<Int> {
    let variables = model.named_variables().map(|named| named.1).collect_vec();
    (select(variables), -1..=1i64).prop_map(|(variable, offset)| variable.plus(offset)).boxed()
}

fn condition(model: &Model) -> BoxedStrategy<Bool> {
    let parts = (int(model), -2..=3i64, any::<bool>());
    parts.prop_map(|(variable, value, is_equal)| Bool { variable, value, is_equal }).boxed()
}

pub(crate) fn sum(model: &Model) -> BoxedStrategy<Sum> {
    let term = prop_oneof![
        3 => (int(model), -3..=3i64).prop_map(|(variable, weight)| variable * weight),
        2 => int(model).prop_map(Sum::from),
        2 => (condition(model), -2..=2i64).prop_map(|(condition, weight)| condition * weight),
        1 => (-3..=3i64).prop_map(Sum::from),
    ];
    vec(term, 0..4).prop_map(Sum::of).boxed()
}

fn automaton() -> impl Strategy<Value = Automaton> {
    let states = || vec(0..4usize, 0..4);
    (states(), vec((0..4usize, -2..=3i64, 0..4usize), 0..50), states())
        .prop_map(|(starts, transitions, accepting)| Automaton::new(starts, transitions, accepting))
}

fn graph(model: &Model) -> BoxedStrategy<Constraint> {
    let edges = || vec((0..5usize, 0..5usize), 0..8);
    let sizes = vec((-1..=2i64, (0..3usize, 0..6usize).prop_map(|(a, b)| a..=b)), 1..3);
    prop_oneof![
        (vec(condition(model), 5), edges())
            .prop_map(|(all, edges)| Constraint::connected(all, edges)),
        vec((0..4usize, 0..4usize, condition(model)), 0..9).prop_map(Constraint::single_loop),
        (vec(int(model), 5), edges(), sizes)
            .prop_map(|(labels, edges, sizes)| Constraint::regions(labels, edges, sizes)),
    ]
    .boxed()
}

/// Any kind of constraint, nested up to three deep. Variables may be repeated.
pub(crate) fn constraint(model: &Model) -> BoxedStrategy<Constraint> {
    let ends = || prop_oneof![3 => -4..=4i128, 1 => Just(i128::MIN), 1 => Just(i128::MAX)];
    let range = move || (ends(), ends()).prop_map(|(a, b)| a.min(b)..=a.max(b));
    let table = |(variables, rows): (Vec<Int>, Vec<Vec<i64>>)| {
        let width = variables.len();
        Constraint::table(variables, rows.into_iter().map(|row| row.into_iter().take(width)))
    };
    let leaf = prop_oneof![
        vec(condition(model), 0..4).prop_map(Constraint::any),
        vec(int(model), 0..4).prop_map(Constraint::all_different),
        (vec(int(model), 0..4), vec(vec(-2..=3i64, 3), 0..30)).prop_map(table),
        (vec(int(model), 0..5), automaton())
            .prop_map(|(line, automaton)| Constraint::accepted_by(line, &automaton)),
        graph(model),
        (sum(model), range()).prop_map(|(sum, range)| sum.within(range)),
        (sum(model), sum(model)).prop_map(|(a, b)| a.less_than(b)),
        (int(model), -2..=3i64).prop_map(|(variable, value)| variable.equals(value)),
        (vec(condition(model), 0..7), range()).prop_map(|(all, range)| Sum::of(all).within(range)),
        (vec(sum(model), 0..4), int(model), int(model))
            .prop_map(|(array, index, value)| Node::Element { array, index, value }.into()),
        (vec(sum(model), 0..4), sum(model))
            .prop_map(|(array, value)| Node::Max { array, value }.into()),
    ];
    let nested = leaf.prop_recursive(3, 8, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Constraint::all),
            vec(inner.clone(), 0..4).prop_map(Constraint::any_of),
            (inner.clone(), inner.clone()).prop_map(|(a, b)| a.implies(b)),
            inner.prop_map(|inner| !inner),
        ]
    });
    nested.boxed()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every assignment that the evaluator accepts, ascending.
pub(crate) fn brute_force(model: &Model) -> Vec<Values> {
    let domains = model.variables.iter().map(|variable| variable.domain.values().collect_vec());
    let all = domains.multi_cartesian_product().map(Values);
    all.filter(|values| model.is_satisfied_by(values)).collect()
}

/// The assignments that `cnf` allows, given each variable's values with their literals.
fn models_of(cnf: &Cnf, options: &[Vec<(i64, Lit)>]) -> Vec<Values> {
    let mut solver = Solver::new(SolverName::default(), cnf, Budget::default()).unwrap();
    let mut found = Vec::new();
    while solver.solve().unwrap() {
        let is_chosen = |option: &(i64, Lit)| solver.value(option.1);
        let only = |all: &Vec<_>| all.iter().copied().filter(is_chosen).exactly_one().ok().unwrap();
        let (values, lits): (Vec<i64>, Vec<Lit>) = options.iter().map(only).unzip();
        solver.add(lits.into_iter().map(|lit| !lit));
        found.push(Values(values));
    }
    found.into_iter().sorted().collect()
}

fn options(model: &Model, mut literal: impl FnMut(Bool) -> Lit) -> Vec<Vec<(i64, Lit)>> {
    let of =
        |variable: Int| model.values(variable).map(|at| (at, literal(variable.is(at)))).collect();
    (0..model.variables.len()).map(|index| Int::new(index, 0)).map(of).collect()
}

/// Asserts that each mix of encodings admits exactly what the evaluator does, and counts that.
pub(super) fn assert_encodings_agree(model: &Model) -> usize {
    let (expected, budget) = (brute_force(model), Budget::default());
    for (values, pairwise_literals, diagram_edges) in iproduct!([1, 99], [0, 99], [0, 9999]) {
        let thresholds = Thresholds {
            one_hot_values: values,
            ordered_values: values,
            pairwise_literals,
            subset_literals: pairwise_literals.min(6),
            diagram_edges,
        };
        let mut compiled = compile_with(model, true, thresholds, budget).unwrap();
        let options = options(model, |condition| compiled.literal(condition));
        assert_eq!(models_of(&compiled.cnf, &options), expected, "{thresholds:?} on {model:?}");
        let lazy_clauses = compiled.cnf.clause_count();
        compiled.state_connectivity(budget).unwrap();
        if compiled.cnf.clause_count() > lazy_clauses {
            assert_eq!(models_of(&compiled.cnf, &options), expected, "static, on {model:?}");
        }
    }
    let mut backtracked = Vec::new();
    let variables =
        (0..model.variables.len()).map(|index| Int::new(index, 0).plus(10)).collect_vec();
    let keep = &mut |answer: &[u32]| {
        backtracked.push(answer.to_vec());
        Ok(())
    };
    model.clone().with_answer(variables.clone()).backtrack(budget, keep).unwrap();
    assert!(expected.iter().map(|values| values.of(&variables)).eq(backtracked), "{model:?}");
    let mut frozen = frozen::Frozen::new(model, budget).unwrap();
    let options = options(model, |condition| frozen.literal(condition));
    assert_eq!(models_of(&frozen.cnf, &options), expected, "frozen, on {model:?}");
    expected.len()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_constraint_and_its_negation_share_out_the_assignments(
        (model, constraint) in small_model().prop_flat_map(|model| (Just(model.clone()), constraint(&model)))
    ) {
        let counts = [constraint.clone(), !constraint].map(|constraint| {
            let mut model = model.clone();
            model.require(constraint);
            assert_encodings_agree(&model)
        });
        prop_assert_eq!(counts[0] + counts[1], brute_force(&model).len());
    }
}

#[test]
fn counts_of_every_size_and_range() {
    for (length, low, high) in iproduct!(0..=6, 0..=7, 0..=7) {
        let mut model = Model::new();
        let flags = model.bools("flag", length);
        model.require(Sum::of(flags).within(low..=high));
        let ways = (low..=high).map(|taken| (0..length).combinations(taken as usize).count());
        assert_eq!(assert_encodings_agree(&model), ways.sum::<usize>());
    }
}

#[test]
fn huge_weights_stay_exact() {
    let (huge, mut model) = (10i128.pow(30), Model::new());
    let [x, y] = [(); 2].map(|()| model.variable(-2..=3));
    model.require(Sum::weighted([(huge + 1, x), (-huge, y)]).within(1..=huge));
    // Either x = y > 0, or x = y + 1 <= 0.
    assert_eq!(assert_encodings_agree(&model), 5);
}

#[test]
fn a_function_has_one_value_for_each_input() {
    let mut model = Model::new();
    let (a, b) = (model.variable(-1..=2), model.variable_among([1, 3]));
    let product = model.function([a, b], |[a, b]| a * b);
    assert_eq!(assert_encodings_agree(&model), 8);
    model.require(product.is(6));
    assert_eq!(assert_encodings_agree(&model), 1);
}

#[test]
fn wide_domains() {
    let mut model = Model::new();
    let (wide, one_hot) = (model.variable(-5..=40), model.variable_among(0..30));
    model.require((wide * 2 - one_hot * 3).within(1..=2) & !wide.is(2));
    assert_eq!(assert_encodings_agree(&model), 26);
}

#[test]
fn a_heading_stands_above_its_own_clauses_and_only_on_request() {
    let state = || {
        let mut model = Model::new();
        let (a, b) = (model.bool("a"), model.bool("b"));
        model.heading(|| "nothing");
        model.heading(|| "either");
        let inner = model.captured(|model| {
            model.heading(|| "inner");
            model.require(Constraint::any([a, b]));
        });
        model.require(inner);
        model.heading(|| "given");
        model.clue("not\na", !a);
        model
    };
    let clauses =
        |model: Model| model.dimacs().unwrap().split_once("p cnf 2 2\n").unwrap().1.to_owned();
    assert_eq!(
        clauses(Model::with_headings(state)),
        "c rule: either\n1 2 0\nc rule: given (not\\na)\n-1 0\n"
    );
    assert_eq!(
        clauses(state()),
        "c rule: the model's constraints hold\n1 2 0\nc clue: not\\na\n-1 0\n"
    );
}

#[test]
fn captured_rules_hold_only_where_they_are_required() {
    let mut model = Model::new();
    let x = model.variable(0..=5);
    model.require(!x.is(0));
    let is_two_or_four = model.captured(|model| {
        let parity = model.function([x], |[x]| x % 2);
        model.require(parity.is(0));
        model.require(x.less_than(5));
    });
    assert_eq!(assert_encodings_agree(&model), 5);
    model.require(is_two_or_four | x.is(5));
    assert_eq!(assert_encodings_agree(&model), 3);
}

#[test]
fn an_automaton_from_steps_has_each_reachable_state_once() {
    let step = |&sum: &i64, value| Some(sum + value).filter(|&sum| sum <= 4);
    let makes_four = Automaton::from_steps([0, 0], 1..=3, step, |&sum| sum == 4);
    assert_eq!((makes_four.state_count(), makes_four.starts()), (5, &[0][..]));
    let mut model = Model::new();
    let line = model.ints("x", 3, 1..=3);
    model.require(Constraint::accepted_by(line, &makes_four));
    assert_eq!(assert_encodings_agree(&model), 3);
}

#[test]
fn an_empty_domain_has_no_solution() {
    let mut model = Model::new();
    model.variable_among([]);
    assert_eq!(assert_encodings_agree(&model), 0);
}

#[test]
fn a_comparison_costs_a_few_clauses_for_each_value() {
    let clauses = |is_compared: bool| {
        let mut model = Model::new();
        let [x, y] = [(); 2].map(|()| model.variable_among(0..200));
        if is_compared {
            model.require(x.less_than(y));
        }
        compile(&model, Budget::default()).unwrap().cnf.clause_count()
    };
    assert!(clauses(true) - clauses(false) <= 9 * 200);
}

#[test]
fn a_proof_of_optimality_covers_the_helpers() {
    let mut model = Model::new();
    let (x, cost) = (model.int("x", 3..=3), model.helper_int(0..=9));
    model.require(cost.at_least(x));
    model.minimise(cost);
    let is_refuted = |claimed_cost| {
        let (best, budget) = (Values(vec![3, claimed_cost]), Budget::default());
        let cnf = model.exhaustion_beyond(Some(&best), &[vec![0]], budget).unwrap();
        !Solver::new(SolverName::default(), &cnf, budget).unwrap().solve().unwrap()
    };
    assert_eq!([3, 4].map(is_refuted), [true, false]);
}
