use std::time::Duration;

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::solver::model::tests::{brute_force, constraint, seeded, small_model, sum};
use crate::solver::model::{Constraint, Int, Model, Sum};

fn with_clues<'a>(model: &Model, clues: impl IntoIterator<Item = &'a Constraint>) -> Model {
    let mut model = model.clone();
    for (index, clue) in clues.into_iter().enumerate() {
        model.clue(index.to_string(), clue.clone());
    }
    model
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_question_agrees_with_brute_force(
        (bare, clues, costs, subject) in small_model().prop_flat_map(|model| {
            (Just(model.clone()), vec(constraint(&model), 0..4), vec(sum(&model), 0..3), sum(&model))
        })
    ) {
        assert_questions_agree(&bare, &clues, &costs, &subject);
    }
}

/// Ten conditions, a random graph on them that is large enough to need cuts, clues, costs and a sum.
fn graph_puzzle() -> impl Strategy<Value = (Model, Vec<Constraint>, Vec<Sum>, Sum)> {
    let mut model = Model::new();
    let flags = model.bools("flag", 10);
    let labels = model.named_variables().map(|named| named.1).collect_vec();
    let (members, edges_drawn) = (flags.clone(), flags.clone());
    let edges = || vec((0..10usize, 0..10usize), 10..22);
    let graph = prop_oneof![
        edges().prop_map(move |edges| Constraint::connected(members.clone(), edges)),
        vec((0..6usize, 0..6usize), 10).prop_map(move |ends| {
            Constraint::single_loop(ends.iter().zip(&edges_drawn).map(|(&(a, b), &on)| (a, b, on)))
        }),
        (edges(), 0..5usize, 4..9usize).prop_map(move |(edges, least, most)| {
            Constraint::regions(labels.clone(), edges, [(0, 0..=10), (1, least..=most)])
        }),
    ];
    let flag = || (select(flags.clone()), any::<bool>());
    let literal = flag().prop_map(|(flag, is_true)| if is_true { flag } else { !flag });
    let clue = prop_oneof![3 => vec(literal, 1..3).prop_map(Constraint::any), 1 => graph.clone()];
    let sum = || {
        vec(flag(), 1..6).prop_map(|terms| {
            Sum::of(terms.into_iter().map(|(flag, is_added)| flag * if is_added { 1 } else { -1 }))
        })
    };
    (graph, vec(clue, 0..6), vec(sum(), 0..2), sum()).prop_map(move |(rule, clues, costs, sum)| {
        let mut model = model.clone();
        model.require(rule);
        (model, clues, costs, sum)
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn lazy_cuts_keep_every_question_right((bare, clues, costs, subject) in graph_puzzle()) {
        assert_questions_agree(&bare, &clues, &costs, &subject);
    }
}

fn assert_questions_agree(bare: &Model, clues: &[Constraint], costs: &[Sum], subject: &Sum) {
    let mut model = with_clues(bare, clues);
    costs.iter().for_each(|cost| model.minimise(cost.clone()));
    let best = brute_force(&model).into_iter();
    let best =
        best.min_set_by_key(|values| costs.iter().map(|cost| values.sum(cost)).collect_vec());

    let found = model.solutions().map(|solution| solution.unwrap().values);
    assert_eq!(found.sorted().collect_vec(), best);
    assert_eq!(model.count(), Ok(Count::Exactly(best.len() as u64)));
    assert!(model.prove().unwrap().solutions().iter().map(|each| &each.values).eq(&best));
    assert_eq!(matches!(model.unique(), Ok(Uniqueness::Unique(_))), best.len() == 1);
    match model.optimise().unwrap() {
        Optimum::Proved(solution) => assert!(best.contains(&solution.values)),
        other => assert!(other == Optimum::None && best.is_empty()),
    }
    let taken = best.iter().map(|values| values.sum(subject) as i64).sorted().dedup();
    assert_eq!(model.candidates([subject.clone()]).unwrap(), [taken.collect_vec()]);

    let conflict = model.conflict().unwrap();
    assert_eq!(conflict.is_some(), best.is_empty());
    for names in conflict.iter() {
        for some in names.iter().map(|name| &clues[name.parse::<usize>().unwrap()]).powerset() {
            let is_whole = some.len() == names.len();
            assert_eq!(brute_force(&with_clues(bare, some)).is_empty(), is_whole);
        }
    }
}

#[test]
fn helpers_follow_their_definitions_and_do_not_count() {
    let mut model = Model::new();
    let (x, y) = (model.int("x", -1..=3), model.int_among("y", [-4, 1, 900]));
    let (least, most) = (model.min([x * 2, y.into()]), model.max([x, y]));
    let (entry, is_less) =
        (model.element([y + 1, 7.into(), -x], x), model.condition(x.less_than(y)));
    let free = model.helper_int(0..=50);
    model.require(free.more_than(x));
    assert_eq!(model.count(), Ok(Count::Exactly(9)));
    let proof = model.prove().unwrap();
    assert_eq!(proof.solutions().len(), 9);
    assert_eq!(proof.solutions()[0].to_string(), "x = 0, y = -4");
    for solution in proof.solutions() {
        let [x, y, least, most, entry] =
            [x, y, least, most, entry].map(|each| solution.int(each).unwrap());
        assert_eq!([least, most, entry], [y.min(2 * x), x.max(y), [y + 1, 7, -x][x as usize]]);
        assert_eq!(solution.bool(is_less), Ok(x < y));
    }
    model.minimise(free - least);
    assert_eq!(model.prove().unwrap().solutions()[0].to_string(), "x = 2, y = 900");
}

#[test]
fn an_entry_that_cannot_be_the_extreme_may_be_huge() {
    let mut model = Model::new();
    let x = model.int("x", 1..=3);
    let (least, most) = (model.min([x * 1, i64::MAX.into()]), model.max([x * 2, x * i64::MIN]));
    assert_eq!(model.candidates([least, most]).unwrap(), [[1, 2, 3], [2, 4, 6]]);
}

#[test]
fn a_stopped_optimisation_keeps_the_best_so_far() {
    // Placing all but one pigeon is quick, and proving that no more fit takes far longer than the limit.
    let mut model = Model::new();
    let is_in = model.bool_grid("in", (30, 29));
    for line in is_in.rows().chain(is_in.columns()) {
        model.require(Sum::of(line).at_most(1));
    }
    let is_placed = is_in.rows().map(|holes| model.condition(Constraint::any(holes))).collect_vec();
    model.minimise(-Sum::of(is_placed));
    model.set_time_limit(Duration::from_secs(1));
    let Ok(Optimum::BestSoFar(solution)) = model.optimise() else { panic!("no solution was kept") };
    assert!(is_in.cells().any(|cell| solution.bool(cell).unwrap()));
}

#[test]
fn a_long_chain_is_flat() {
    let mut model = Model::new();
    let x = model.int("x", 0..=9);
    model.require((1..100_000).fold(x.is(-1).into(), |any: Constraint, value| any | x.is(value)));
    assert_eq!(model.count(), Ok(Count::Exactly(9)));
}

#[test]
fn misuse_is_an_error_that_names_its_place() {
    let foreign = Model::new().int("theirs", 0..=1);
    let (low, high) = (1, 0);
    type Misuse<'a> = &'a dyn Fn(&mut Model, Int);
    let cases: [(Misuse, &str); 11] = [
        (&|model, _| _ = model.int_among("y", []), "variable `y`: it has no values"),
        (
            &|model, _| _ = model.max([foreign]),
            "the definition of a helper variable: a variable belongs",
        ),
        (
            &|model, x| model.require((0..100_000).fold(x.equals(0), |deep, _| !deep)),
            "rule 1: it is nested more than 200",
        ),
        (
            &|model, x| (1..=2).for_each(|value| model.clue("c", !x.is(value))),
            "two clues are named `c`",
        ),
        (&|model, _| model.require(foreign.is(1)), "rule 1: a variable belongs to another model"),
        (
            &|model, _| model.minimise(model.clone().int("late", 0..=1)),
            "objective 1: a variable belongs",
        ),
        (&|model, _| _ = model.int("y", low..=high), "variable `y`: its range 1..=0 is empty"),
        (
            &|model, _| _ = model.int("y", i64::MIN..=i64::MAX),
            "variable `y`: its range must be within",
        ),
        (
            &|model, x| model.clue("t", Constraint::table([x], [[1, 2]])),
            "clue `t`: row 1 of its table has 2 values",
        ),
        (
            &|model, x| model.require((x * i64::MAX * i64::MAX * i64::MIN).equals(0)),
            "rule 1: a weight",
        ),
        (&|model, x| model.require(x.plus(i64::MAX).is(0)), "rule 1: `plus` may add"),
    ];
    for (misuse, message) in cases {
        let mut model = Model::new();
        let x = model.int("x", 0..=9);
        misuse(&mut model, x);
        let errors = [
            model.solve().err(),
            model.count().err(),
            model.conflict().err(),
            model.dimacs().err(),
            model.prove().err(),
        ];
        for error in errors.map(Option::unwrap) {
            assert!(
                error.kind() == ErrorKind::Invalid && error.to_string().starts_with(message),
                "{error}"
            );
        }
        assert_eq!(model.solutions().count(), 1);
    }
    assert!(Model::new().solve().unwrap().unwrap().int(foreign).is_err());
}

#[test]
fn extreme_values_are_exact_or_refused() {
    let mut model = Model::new();
    let [x, y] = ["x", "y"].map(|name| model.int(name, -1_000_000_000..=1_000_000_000));
    model.require((x * i64::MAX - y * i64::MAX).equals(0));
    model.require(Constraint::all([!x.is(i64::MIN), x.is(1_000_000_000)]));
    assert_eq!(model.solve().unwrap().unwrap().int(y), Ok(1_000_000_000));
    model.require(Constraint::all_different([x, y]));
    assert!(model.solve().unwrap_err().to_string().contains("clauses"));
}

#[test]
fn a_spent_time_limit_is_no_verdict() {
    let mut model = Model::new();
    model.int("x", 0..=9);
    model.set_time_limit(Duration::ZERO);
    assert_eq!(model.unique().unwrap_err().kind(), ErrorKind::OutOfTime);
    assert_eq!(model.count(), Ok(Count::AtLeast(0)));
    model.set_time_limit(None);
    assert_eq!(model.count(), Ok(Count::Exactly(10)));
}

#[test]
fn dimacs_names_the_values_and_keeps_names_on_their_lines() {
    let mut model = Model::new();
    model.int("two\nlines", 7..=8);
    assert!(model.dimacs().unwrap().contains("c literal 1: two\\nlines = 8\nc p show 1 0\n"));
}

#[test]
fn variables_and_conditions_negate_and_add_and_solutions_outlive_their_model() {
    let solutions = {
        let mut model = Model::new();
        let (x, a, b) = (model.int("x", 0..=9), model.bool("a"), model.bool("b"));
        model.require((a + b).equals(x));
        model.require((a - b).at_least(0));
        model.minimise(-x);
        model.solutions()
    };
    let shown: Vec<String> = solutions.map(|solution| solution.unwrap().to_string()).collect();
    assert_eq!(shown, ["x = 2, a = true, b = true"]);
}
