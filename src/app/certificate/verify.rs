//! Checks a certificate from its puzzle up, trusting no search engine.

use std::io::Read;

use itertools::Itertools;

use super::*;
use crate::base::error::bail;
use crate::base::input::Decoding;
use crate::base::limits;
use crate::puzzles::restore;
use crate::solver::sat::check_refutation;

pub(crate) enum Verdict {
    Verified { title: String, solutions: usize, caveats: Vec<String> },
    Rejected(String),
}

enum Stop {
    Reject(String),
    Halt(Halt),
}

impl<T: Into<Halt>> From<T> for Stop {
    fn from(halt: T) -> Self {
        Self::Halt(halt.into())
    }
}

/// `open` gives the certificate's file of a given name.
pub(crate) fn verify<R: BufRead>(
    open: impl Fn(&str) -> io::Result<R>,
    budget: Budget,
) -> Result<Verdict, Halt> {
    match budget.enforce(|| Ok(check(open, budget)))? {
        Ok(verdict) => Ok(verdict),
        Err(Stop::Reject(reason)) => Ok(Verdict::Rejected(reason)),
        Err(Stop::Halt(halt)) => Err(halt),
    }
}

fn check<R: BufRead>(
    open: impl Fn(&str) -> io::Result<R>,
    budget: Budget,
) -> Result<Verdict, Stop> {
    let reject =
        |name: &str, reason: &dyn std::fmt::Display| Stop::Reject(format!("{name}: {reason}"));
    let open = |name: &str| open(name).map_err(|error| reject(name, &error));
    let read = |name: &str| {
        let mut bytes = Vec::new();
        open(name)?
            .take(limits::FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| reject(name, &error))?;
        if bytes.len() > limits::FILE_BYTES {
            return Err(reject(
                name,
                &format!("it is larger than the limit of {} MiB", limits::FILE_BYTES >> 20),
            ));
        }
        Decoding::default().decode(&bytes).map_err(|error| reject(name, &error))
    };
    let manifest: serde_json::Value =
        serde_json::from_str(&read(MANIFEST)?).map_err(|error| reject(MANIFEST, &error))?;
    if let Some(version) = manifest["version"].as_u64().filter(|&version| version > VERSION) {
        bail!(
            "this certificate has format version {version}, and this release reads up to {VERSION}; use a later release"
        );
    }
    let manifest: Manifest =
        serde_json::from_value(manifest).map_err(|error| reject(MANIFEST, &error))?;
    if manifest.format != FORMAT || manifest.version != VERSION {
        return Err(reject(MANIFEST, &"its format or version is unknown"));
    }
    for name in PARTS {
        if manifest.sha256.get(name)
            != Some(&digest(open(name)?).map_err(|error| reject(name, &error))?)
        {
            return Err(reject(name, &"it was changed after the certificate was written"));
        }
    }

    let puzzle = restore(&manifest.kind, &read(PUZZLE)?).map_err(|error| reject(PUZZLE, &error))?;
    let solutions = read_solutions(&*puzzle, &read(SOLUTIONS)?, budget)?;
    if manifest.solutions != solutions.len().to_string() {
        return Err(reject(
            SOLUTIONS,
            &format!(
                "it lists {}, not the {} that are claimed",
                solutions.len(),
                manifest.solutions
            ),
        ));
    }
    let (cnf, dimacs) = formula(&*puzzle, &solutions, budget)?;

    let differs = |pair: itertools::EitherOrBoth<io::Result<String>, &str>| {
        pair.both().is_none_or(|(stored, ours)| !stored.is_ok_and(|stored| stored == ours))
    };
    if let Some(index) = open(FORMULA)?.lines().zip_longest(dimacs.lines()).position(differs) {
        return Err(reject(
            FORMULA,
            &format!("line {} is not what this puzzle and these solutions encode to", index + 1),
        ));
    }
    check_refutation(&cnf, open(PROOF)?, budget)?.map_err(|reason| reject(PROOF, &reason))?;
    let (title, caveats) = (puzzle.title(), puzzle.caveats());
    Ok(Verdict::Verified { title, solutions: solutions.len(), caveats })
}

/// Different solutions that obey the rules, and that tie by any objectives.
fn read_solutions(puzzle: &dyn Puzzle, text: &str, budget: Budget) -> Result<Vec<Solution>, Stop> {
    let mut solutions: Vec<Solution> = Vec::new();
    for written in puzzle.read_answers(text) {
        let fault =
            |reason: &str| Stop::Reject(format!("{SOLUTIONS}: line {}: {reason}", written.line));
        let solution = written.answer.map_err(|_| fault("it is no solution"))?;
        puzzle.check_by_search(&solution, budget.into())?.map_err(|rule| fault(&rule))?;
        if solutions.first().is_some_and(|first| {
            puzzle.shortfall(&solution, first).or(puzzle.shortfall(first, &solution)).is_some()
        }) {
            return Err(fault("it does not tie with the first"));
        }
        solutions.push(solution);
    }
    if !solutions.iter().all_unique() || listing(puzzle, &solutions) != text {
        return Err(Stop::Reject(format!(
            "{SOLUTIONS}: it is not a plain list of different solutions"
        )));
    }
    Ok(solutions)
}
