//! `--solver`, in builds with and without CaDiCaL.

use crate::support::Folder;

pub(crate) const SOLVERS: &[&str] =
    if cfg!(feature = "cadical") { &["varisat", "cadical"] } else { &["varisat"] };

#[test]
fn every_solver_counts_through_cubes() {
    for solver in SOLVERS {
        Folder::new().expect(&format!("count queens 9 --engine sat --solver {solver}"), "352", 0);
    }
}

#[test]
#[cfg(feature = "cadical")]
fn cadical_makes_auto_mean_sat() {
    let outcome = Folder::new().run("solve queens 20 --solver cadical --format json");
    assert!(outcome.out.contains(r#""status":"solved","engine":"sat""#), "{outcome:?}");
}

#[test]
#[cfg(not(feature = "cadical"))]
fn a_build_without_cadical_says_how_to_get_it() {
    let outcome = Folder::new().run("solve queens 8 --solver cadical");
    assert_eq!((outcome.out.as_str(), outcome.exit), ("", 2));
    assert!(outcome.err.contains("--features cadical"), "{outcome:?}");
}

#[test]
fn the_worked_example_of_the_manual_is_true() {
    let manual = include_str!("../../docs/encodings.md");
    let blocks = |kind: &str| -> Vec<&str> {
        manual.split("```").filter_map(|block| block.strip_prefix(kind)).collect()
    };
    let mut formula = Folder::new().run("cnf queens 4").out;
    assert!(formula.contains("p cnf 16 84\n") && manual.contains("prints 84 clauses"));
    let quoted = blocks("dimacs\n");
    assert!(!quoted.is_empty() && quoted.iter().all(|group| formula.contains(group)));

    // A board has a bit for each square.
    let boards = |formula: &str| -> Vec<u32> {
        let clauses: Vec<Vec<i32>> = (formula.lines().filter(|line| !line.starts_with(['c', 'p'])))
            .map(|line| line.split(' ').map(|literal| literal.parse().unwrap()).collect())
            .collect();
        let holds = |board: u32, literal: i32| {
            literal != 0 && (board >> (literal.abs() - 1) & 1 == 1) == (literal > 0)
        };
        let obeys = |&board: &u32| clauses.iter().all(|any| any.iter().any(|&it| holds(board, it)));
        (0..1 << 16).filter(obeys).collect()
    };
    let mut left = vec![boards(&formula).len()];
    for clause in blocks("blocking\n") {
        formula += clause;
        left.push(boards(&formula).len());
    }
    assert_eq!(left, [2, 1, 0]);
}
