//! One suite for every puzzle and engine, on seeded random puzzles.

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::change::{Change, Disjoint};

use super::latin_square::LatinSquare;
use super::matchstick::Matchstick;
use super::pencil::tests::tested_genres;
use super::queens::Queens;
use super::sudoku::Sudoku;
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::base::language::Language;
use crate::kit::family::{EngineName, ParsedAnswer, Puzzle, Solvable, find_candidates, solving};
use crate::kit::grid::Board;
use crate::solver::sat::{SolverName, check_refutation, write_refutation};
use crate::solver::search::{Count, Engine, Run, SatEngine, Solution, first_few, parallel, up_to};

/// Of each kind.
const CASES: u64 = 100;

fn list(engine: &dyn Engine, run: Run) -> Vec<Solution> {
    let mut solutions = Vec::new();
    let mut keep = |solution: &[u32]| {
        solutions.push(solution.to_vec());
        Ok(())
    };
    engine.list(run, &mut keep).unwrap();
    solutions
}

fn values_of_each_variable(solutions: &[Solution]) -> Option<Vec<Vec<u32>>> {
    let values = |at| solutions.iter().map(|one: &Solution| one[at]).sorted().dedup().collect();
    Some((0..solutions.first()?.len()).map(values).collect())
}

fn assert_conforms(engine: &dyn Engine, run: Run, expected: &[Solution], context: &str) {
    assert_eq!(list(engine, Run { threads: 3, ..run }), expected, "list, {context}");
    assert_eq!(
        engine.count(run, None),
        Count { found: expected.len().into(), halt: None },
        "count, {context}"
    );
    let halt = (expected.len() >= 3).then_some(Halt::Enough);
    assert_eq!(
        engine.count(run, Some(3)),
        Count { found: expected.len().min(3).into(), halt },
        "limit, {context}"
    );
    let shares =
        ["1/3", "2/3", "3/3"].map(|shard| engine.count_share(run, shard.parse().unwrap()).found);
    assert_eq!(
        shares.into_iter().sum::<num_bigint::BigUint>(),
        expected.len().into(),
        "shares, {context}"
    );
    let two = up_to(engine, run, 2).unwrap();
    assert_eq!(two.len(), expected.len().min(2), "uniqueness, {context}");
    assert!(two.iter().all_unique() && two.iter().all(|one| expected.contains(one)), "{context}");
}

/// A certificate's formula is refuted with every solution blocked, and not with one left out.
fn assert_certifiable(puzzle: &(impl Puzzle + std::fmt::Debug), solutions: &[Solution]) {
    let budget = Default::default();
    let stored = super::NAMES
        .iter()
        .find_map(|name| super::restore(name, &puzzle.store().unwrap()).ok())
        .unwrap();
    let is_refuted = |solutions| {
        let (cnf, mut proof) =
            (stored.frozen_model().unwrap().exhaustion(solutions, budget).unwrap(), Vec::new());
        assert_eq!(cnf, puzzle.frozen_model().unwrap().exhaustion(solutions, budget).unwrap());
        write_refutation(&cnf, &mut proof, budget).unwrap()
            && check_refutation(&cnf, &proof[..], budget).unwrap().is_ok()
    };
    assert!(
        is_refuted(solutions) && (solutions.is_empty() || !is_refuted(&solutions[1..])),
        "{puzzle:?}"
    );
}

/// The rulebook has just the puzzle's solutions, and its steps, each of which checks itself, lead to an only one.
fn assert_explicable(puzzle: &(impl Puzzle + std::fmt::Debug), solutions: &[Solution]) {
    let Some(first) =
        solutions.first().filter(|all| puzzle.objective().is_none() || solutions == [all.to_vec()])
    else {
        return;
    };
    let book = match puzzle.rulebook(first, Language::English) {
        Ok(book) => book,
        Err(error) => {
            let shown = format!("{puzzle:?}");
            let has_no_ratings =
                ["LatinSquare", "Disjoint", "FlatModel"].iter().any(|name| shown.starts_with(name));
            let is_beyond_ratings = shown.contains("is_up_to_symmetry: true")
                || (shown.starts_with("Change") && shown.contains("stock: 40"));
            return assert!(has_no_ratings || is_beyond_ratings, "{error}: {shown}");
        }
    };
    let (model, named) = book.whole_model();
    let expected = solutions.iter().map(|one| named.iter().map(|&at| one[at]).collect_vec());
    let found = list(&SatEngine(|| Ok(model.clone())), Run::default());
    assert_eq!(found, expected.sorted().dedup().collect_vec(), "rulebook of {puzzle:?}");
    if solutions.len() == 1 && puzzle.rater().is_none() {
        let budget = Default::default();
        let (rating, steps) =
            solving::path(puzzle, first, Language::English, budget).unwrap().unwrap();
        assert_eq!(solving::rating(puzzle, first, false, budget), Ok(rating), "{puzzle:?}");
        assert!(
            steps.iter().flat_map(|step| &step.facts).all(|fact| fact.holds(first)),
            "{puzzle:?}"
        );
    }
}

fn assert_all_conform<P: Puzzle + std::fmt::Debug>(random: impl Fn(&mut ChaCha8Rng) -> P) {
    assert_cases_conform(CASES, random);
}

fn assert_cases_conform<P: Puzzle + std::fmt::Debug>(
    cases: u64,
    mut random: impl FnMut(&mut ChaCha8Rng) -> P,
) {
    let mut by_solutions = [0; 3];
    for seed in 0..cases {
        let puzzle = random(&mut ChaCha8Rng::seed_from_u64(seed));
        let expected = list(&*puzzle.engine(EngineName::Backtrack).unwrap(), Run::default());
        by_solutions[expected.len().min(2)] += 1;
        assert_explicable(&puzzle, &expected);
        for solution in expected.iter().take(20) {
            assert_eq!(puzzle.check(solution), Ok(()), "{puzzle:?}");
            assert_eq!(
                puzzle.read_answers(&<dyn Puzzle>::whole_line(&puzzle, solution)),
                [ParsedAnswer { line: 1, answer: Ok(solution.clone()) }],
                "{puzzle:?}"
            );
        }
        for (name, engine) in
            EngineName::ALL.into_iter().filter_map(|name| Some((name, puzzle.engine(name).ok()?)))
        {
            assert_conforms(
                &*engine,
                Run::default(),
                &expected,
                &format!("{name:?} on {puzzle:?}"),
            );
            let confirm = |solution: &[u32]| Ok(puzzle.check(solution).map_err(Error::fault)?);
            assert_eq!(
                find_candidates(&puzzle, usize::MAX, name, Run::default(), &confirm),
                Ok(values_of_each_variable(&expected)),
                "candidates, {name:?} on {puzzle:?}"
            );
        }
        for solver in SolverName::built_in() {
            let run = Run { solver, ..Run::default() };
            let context = format!("{solver:?} on {puzzle:?}");
            if solver != SolverName::default() {
                assert_conforms(
                    &*puzzle.engine(EngineName::Sat).unwrap(),
                    run,
                    &expected,
                    &context,
                );
            }
            if seed % 5 == 0 && puzzle.store().is_some() {
                assert_certifiable(&puzzle, &expected);
            }
            let unreduced = list(&SatEngine(|| puzzle.model()), run);
            assert!(unreduced.iter().sorted().eq(expected.iter().sorted()), "unreduced, {context}");
        }
    }
    assert!(
        by_solutions.iter().all(|&some| some > cases / 50),
        "too few cases of none, one or several: {by_solutions:?}, such as {:?}",
        random(&mut ChaCha8Rng::seed_from_u64(0))
    );
}

#[test]
fn queens() {
    assert_all_conform(Queens::random);
}

#[test]
fn sudoku() {
    assert_all_conform(Sudoku::random);
}

#[test]
fn variant_sudoku() {
    assert_all_conform(Sudoku::random_variant);
}

#[test]
fn a_family_with_only_the_defaults() {
    assert_all_conform(LatinSquare::random);
}

#[test]
fn change() {
    assert_all_conform(Change::random);
}

#[test]
fn change_with_several_targets() {
    assert_all_conform(Disjoint::random);
}

#[test]
fn matchstick() {
    assert_all_conform(Matchstick::random);
}

#[test]
fn matchstick_house_rules() {
    assert_cases_conform(CASES / 2, Matchstick::random_house);
}

#[test]
fn pencil_puzzles() {
    let mut genres = tested_genres().cycle();
    // Every solution is listed a dozen times, so a board with hundreds would take most of the time.
    let has_few = |board: &Board| {
        up_to(&*board.engine(EngineName::Sat).unwrap(), Run::default(), 20).unwrap().len() < 20
    };
    assert_cases_conform(10 * tested_genres().count() as u64, |random| {
        let genre = genres.next().unwrap();
        std::iter::repeat_with(|| super::pencil::tests::random_board(genre, random))
            .find(has_few)
            .unwrap()
    });
}

#[test]
#[ignore = "takes many minutes"]
fn engines_agree_on_a_million_puzzles() {
    fn assert_agree<P: Puzzle + std::fmt::Debug>(puzzle: P) {
        let engines = EngineName::ALL.into_iter().filter_map(|name| puzzle.engine(name).ok());
        let lists = engines.map(|engine| list(&*engine, Run::default())).collect_vec();
        assert!(lists.len() >= 2 && lists.iter().all_equal(), "{puzzle:?}");
    }
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    parallel::map((0..1_000_000).collect(), threads, |seed: u64| {
        let random = &mut ChaCha8Rng::seed_from_u64(CASES + seed);
        match seed % 7 {
            0 => assert_agree(Queens::random(random)),
            1 => assert_agree(Sudoku::random(random)),
            2 => assert_agree(Sudoku::random_variant(random)),
            3 => assert_agree(Change::random(random)),
            4 => assert_agree(Matchstick::random(random)),
            5 => assert_agree(Matchstick::random_house(random)),
            _ => {
                let genre = super::GENRES[seed as usize / 7 % super::GENRES.len()];
                assert_agree(super::pencil::tests::random_board(genre, random));
            }
        }
    });
}

#[test]
fn blocking_clauses_do_not_outlive_a_search() {
    let queens = Queens::empty(4).unwrap();
    let (engine, run) = (queens.engine(EngineName::Sat).unwrap(), Run::default());
    assert_eq!(engine.count(run, None).found, 2u8.into());
    assert_eq!(first_few(&*engine, run, 1).0.len(), 1);
    assert_eq!(engine.count(run, None).found, 2u8.into());
}

#[cfg(feature = "flatzinc")]
#[test]
fn model() {
    let program = |random: &mut ChaCha8Rng| crate::solver::flatzinc::random::program(random, false);
    assert_cases_conform(CASES / 2, |random| {
        super::minizinc::FlatModel::read(program(random)).unwrap()
    });
}
