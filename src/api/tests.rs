use std::time::Duration;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

struct Random {
    rng: ChaCha8Rng,
    ints: Vec<Int>,
    flag: Bool,
}

impl Random {
    fn small(&mut self) -> i64 {
        self.rng.random_range(-3..=3)
    }

    fn int(&mut self) -> Int {
        self.ints.choose(&mut self.rng).unwrap().plus(self.small() / 2)
    }

    fn bool(&mut self) -> Bool {
        let condition = if self.small() > 0 { self.flag } else { self.int().is(self.small()) };
        if self.small() > 0 { !condition } else { condition }
    }

    fn some<T>(&mut self, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.rng.random_range(0..4)).map(|_| make(self)).collect()
    }

    fn sum(&mut self) -> Sum {
        Sum::of(self.some(|this| this.int() * this.small())) - Sum::of(self.some(Self::bool))
    }

    fn constraint(&mut self) -> Constraint {
        match self.rng.random_range(0..7) {
            0 => Constraint::any(self.some(Self::bool)),
            1 => Constraint::all_different(self.some(Self::int)),
            2 => Constraint::table(
                [self.int(), self.int()],
                (0..20).map(|_| [self.small(), self.small()]).collect_vec(),
            ),
            3 => self.sum().equals(self.small()),
            4 => self.sum().at_least(self.sum()),
            5 => Sum::of(self.some(Self::bool)).at_most(self.small()),
            _ => Sum::of(self.some(Self::bool)).equals(self.small().abs() / 2),
        }
    }
}

/// Every assignment that obeys `constraints`, by direct evaluation.
fn brute_force(model: &Model, constraints: &[&Constraint]) -> Vec<Solution> {
    let all = model
        .variables
        .iter()
        .map(|declared| declared.least..=declared.greatest)
        .multi_cartesian_product();
    let all = all.map(|values| Solution { variables: model.variables.clone(), values });
    all.filter(|solution| constraints.iter().all(|constraint| constraint.holds(solution).unwrap()))
        .collect()
}

#[test]
fn every_question_agrees_with_brute_force() {
    let mut conflicts = 0;
    for seed in 0..300 {
        let mut model = Model::new();
        let ints = vec![model.int("a", -2..=1), model.int("b", 0..=2), model.int("c", 1..=1)];
        let mut random =
            Random { rng: ChaCha8Rng::seed_from_u64(seed), ints, flag: model.bool("d") };
        let clues = (0..seed % 4).map(|_| random.constraint()).collect_vec();
        clues
            .iter()
            .enumerate()
            .for_each(|(index, clue)| model.clue(index.to_string(), clue.clone()));
        let mut expected = brute_force(&model, &clues.iter().collect_vec());
        if seed % 3 == 0 {
            let (variable, condition) = (random.int(), random.bool());
            model.minimise(condition * 2 - variable);
            let cost = |solution: &Solution| {
                2 * i64::from(solution.bool(condition).unwrap()) - solution.int(variable).unwrap()
            };
            expected = expected.into_iter().min_set_by_key(cost);
        }
        let found: Vec<_> = model.solutions().try_collect().unwrap();
        assert_eq!(
            found.into_iter().sorted_by_key(|solution| solution.values.clone()).collect_vec(),
            expected,
            "{model:?}"
        );
        assert_eq!(model.count(), Ok(Count::Exactly(expected.len() as u64)));
        assert_eq!(model.prove().unwrap().solutions(), expected);
        assert_eq!(matches!(model.unique(), Ok(Uniqueness::Unique(_))), expected.len() == 1);
        let conflict = model.conflict().unwrap();
        assert_eq!(conflict.is_some(), expected.is_empty());
        let blamed = conflict
            .iter()
            .flatten()
            .map(|name| &clues[name.parse::<usize>().unwrap()])
            .collect_vec();
        for some in blamed.iter().copied().powerset().filter(|_| conflict.is_some()) {
            assert_eq!(brute_force(&model, &some).is_empty(), some.len() == blamed.len());
        }
        conflicts += usize::from(blamed.len() > 1);
    }
    assert!(conflicts > 0);
}

#[test]
fn misuse_is_an_error_that_names_its_place() {
    let foreign = Model::new().int("theirs", 0..=1);
    let (low, high) = (1, 0);
    type Misuse<'a> = &'a dyn Fn(&mut Model, Int);
    let cases: [(Misuse, &str); 8] = [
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
