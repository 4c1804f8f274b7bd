//! Certificates: a folder which proves that a puzzle has exactly the solutions that it lists.
//! docs/certificates.md gives the format, which is kept for good.

mod verify;
mod write;

use std::collections::BTreeMap;
use std::io::{self, BufRead};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::budget::{Budget, Halt};
use crate::kit::family::Puzzle;
use crate::solver::sat::{Cnf, write_dimacs};
use crate::solver::search::Solution;
pub(crate) use verify::{Verdict, verify};
pub(crate) use write::write;

const VERSION: u64 = 1;
pub(crate) const FORMAT: &str = "puzzlesat certificate";

pub(crate) const MANIFEST: &str = "certificate.json";
const PUZZLE: &str = "puzzle.json";
const SOLUTIONS: &str = "solutions.txt";
const FORMULA: &str = "formula.cnf";
const PROOF: &str = "proof.drat";
pub(crate) const PARTS: [&str; 4] = [PUZZLE, SOLUTIONS, FORMULA, PROOF];

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: String,
    version: u64,
    kind: String,
    solutions: String,
    /// These show a change that the logic would let pass, such as a renamed row. They are no part of the proof.
    sha256: BTreeMap<String, String>,
}

fn formula(
    puzzle: &dyn Puzzle,
    solutions: &[Solution],
    budget: Budget,
) -> Result<(Cnf, String), Halt> {
    let cnf = puzzle.frozen_model()?.exhaustion(solutions, budget)?;
    let mut dimacs = String::new();
    write_dimacs(&cnf, &mut dimacs, budget)?;
    Ok((cnf, dimacs))
}

fn listing(puzzle: &dyn Puzzle, solutions: &[Solution]) -> String {
    solutions.iter().map(|solution| puzzle.whole_line(solution) + "\n").collect()
}

/// Leaves out carriage returns, so that a certificate survives a change of line ends.
fn digest(mut reader: impl BufRead) -> io::Result<String> {
    let mut hasher = Sha256::new();
    loop {
        let block = reader.fill_buf()?;
        let length = block.len();
        if length == 0 {
            return Ok(hexadecimal(hasher));
        }
        block.split(|&byte| byte == b'\r').for_each(|part| hasher.update(part));
        reader.consume(length);
    }
}

fn hexadecimal(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::puzzles::{GENRES, restore};

    /// Each line has a family, the start of its formula's digest, and a stored puzzle. None may ever change.
    const PINNED: &str = include_str!("../../../tests/frozen-formulas.tsv");

    #[test]
    fn released_puzzles_keep_their_formulas() {
        let changed = PINNED.lines().filter_map(|line| {
            let [family, pinned, stored] = line.split('\t').collect_array().unwrap();
            let puzzle = restore(family, stored).unwrap();
            let (_, dimacs) = formula(&*puzzle, &[], Budget::default()).unwrap();
            let found = digest(dimacs.as_bytes()).unwrap();
            (found[..16] != *pinned).then(|| format!("{family}\t{}\t{stored}", &found[..16]))
        });
        let changed = changed.collect_vec().join("\n");
        assert!(changed.is_empty(), "these have other formulas:\n{changed}");
    }

    #[test]
    fn every_genre_is_pinned() {
        for genre in GENRES {
            assert!(PINNED.lines().any(|line| line.starts_with(genre.name)), "{genre:?}");
        }
    }
}
