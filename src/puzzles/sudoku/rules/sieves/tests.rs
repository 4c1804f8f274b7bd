use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::kit::family::{EngineName, Solvable, random};
use crate::puzzles::sudoku::rules::tests::{listed, puzzle};
use crate::puzzles::sudoku::rules::{KINDS, Rule};

/// Open grids make the search meet conflicts, and so ask the sieves for reasons.
#[test]
fn sieves_keep_just_the_grids_that_the_check_accepts() {
    let hosts = [
        "variant 5; values 1-5; r1c1=1 r2c2=2 r3c3=3 r4c4=1 r5c1=4",
        "variant 4; values 0-3",
        "variant 2x4; values 0-5; r1c1=1,4 r2c2=0,3 r1c3=2,3,5 r2c4=1,5",
        "variant 1x6",
    ];
    for host in hosts.map(puzzle) {
        let (board, all) = (host.board(), listed(&*host.engine(EngineName::Backtrack).unwrap()));
        for (kind, seed) in KINDS.iter().filter(|kind| kind.sieved.is_some()).zip(0..) {
            let rng = &mut random(seed, 0);
            let obeys =
                |rule: &Rule, grid: &[u32]| rule.groups.iter().all(|it| rule.allows(it, grid));
            for _ in 0..3 {
                let (grid, count) = (all.choose(rng).unwrap(), rng.random_range(1..4));
                let rules = (0..60).filter_map(|_| Rule::random(kind, &board, rng));
                let mut sudoku = host.clone();
                sudoku.add_rules(rules.filter(|it| obeys(it, grid)).dedup().take(count)).unwrap();
                let is_kept = |grid: &&Vec<u32>| sudoku.rules.iter().all(|rule| obeys(rule, grid));
                assert!(
                    listed(&*sudoku.native().unwrap()).iter().eq(all.iter().filter(is_kept)),
                    "{}",
                    sudoku.rules.iter().join("; ")
                );
            }
        }
    }
}
