//! Checks a DRAT proof that a formula has no model. It shares nothing with the solvers.
//!
//! Each lemma must follow by unit propagation (RUP), which is all that varisat's proofs use.

use std::collections::HashMap;
use std::io::BufRead;

use super::{Cnf, Lit};
use crate::base::budget::{Budget, Halt};

/// Reads `proof` in DRAT's text form. The inner error says why it proves nothing.
pub(crate) fn check_refutation(
    cnf: &Cnf,
    proof: impl BufRead,
    budget: Budget,
) -> Result<Result<(), String>, Halt> {
    let mut checker = Checker::new(cnf.variables());
    cnf.clauses().for_each(|clause| checker.add(normalised(clause.to_vec())));
    for (number, line) in (1..).zip(proof.lines()) {
        if checker.is_refuted {
            break;
        }
        budget.check()?;
        let rejected = |why| Ok(Err(format!("line {number} {why}")));
        match line.ok().and_then(|line| read_step(&line, cnf.variables())) {
            None => return rejected("is not a clause over the formula's variables"),
            Some((true, clause)) => checker.delete(&clause),
            Some((false, lemma)) if checker.is_implied(&lemma) => checker.add(lemma),
            Some(_) => return rejected("does not follow from the clauses before it"),
        }
    }
    Ok(if checker.is_refuted { Ok(()) } else { Err("it ends before a contradiction".into()) })
}

/// Whether the line deletes its clause, and the clause.
fn read_step(line: &str, variables: usize) -> Option<(bool, Vec<Lit>)> {
    let mut words = line.split_ascii_whitespace().peekable();
    let is_deletion = words.next_if_eq(&"d").is_some();
    words.next_back().filter(|&last| last == "0")?;
    let literal = |word: &str| {
        let number: i32 = word.parse().ok()?;
        let variable = number.unsigned_abs() as usize;
        (1..=variables).contains(&variable).then(|| Lit::positive(variable).with_sign(number > 0))
    };
    Some((is_deletion, normalised(words.map(literal).collect::<Option<_>>()?)))
}

fn normalised(mut clause: Vec<Lit>) -> Vec<Lit> {
    clause.sort_unstable();
    clause.dedup();
    clause
}

#[derive(Default)]
struct Checker {
    /// The first two literals of each are watched. A deleted clause is empty.
    clauses: Vec<Vec<Lit>>,
    by_content: HashMap<Vec<Lit>, Vec<usize>>,
    /// For each literal, the clauses that watch it. Each comes with a blocking literal: if that is true,
    /// the clause need not be visited.
    watches: Vec<Vec<(usize, Lit)>>,
    is_true: Vec<bool>,
    trail: Vec<Lit>,
    is_refuted: bool,
}

impl Checker {
    fn new(variables: usize) -> Self {
        let literals = 2 * (variables + 1);
        let (watches, is_true) = (vec![Vec::new(); literals], vec![false; literals]);
        Self { watches, is_true, ..Self::default() }
    }

    fn is_false(&self, lit: Lit) -> bool {
        self.is_true[(!lit).code()]
    }

    fn add(&mut self, clause: Vec<Lit>) {
        let open: Vec<Lit> = clause.iter().copied().filter(|&lit| !self.is_false(lit)).collect();
        match open[..] {
            [] => self.is_refuted = true,
            [unit] => self.is_refuted |= !self.assume_all([unit]),
            [first, second, ..] => {
                self.watches[first.code()].push((self.clauses.len(), second));
                self.watches[second.code()].push((self.clauses.len(), first));
                self.by_content.entry(clause).or_default().push(self.clauses.len());
                self.clauses.push(open);
            }
        }
    }

    /// Units that were derived from the clause stay, which is sound: they follow from the formula.
    fn delete(&mut self, clause: &[Lit]) {
        let Some(copies) = self.by_content.get_mut(clause) else { return };
        if let Some(index) = copies.pop() {
            self.clauses[index] = Vec::new();
        }
        if copies.is_empty() {
            self.by_content.remove(clause);
        }
    }

    fn is_implied(&mut self, lemma: &[Lit]) -> bool {
        let known = self.trail.len();
        let is_consistent = self.assume_all(lemma.iter().map(|&lit| !lit));
        self.trail.drain(known..).for_each(|lit| self.is_true[lit.code()] = false);
        !is_consistent
    }

    /// Makes `lits` true, and all that they force. Returns false on a conflict.
    fn assume_all(&mut self, lits: impl IntoIterator<Item = Lit>) -> bool {
        let mut next = self.trail.len();
        let mut is_consistent = lits.into_iter().all(|lit| self.assign(lit));
        while is_consistent && next < self.trail.len() {
            let falsified = !self.trail[next];
            let mut watchers = std::mem::take(&mut self.watches[falsified.code()]);
            watchers.retain(|&(index, other)| {
                !is_consistent
                    || self.is_true[other.code()]
                    || self.keeps_watching(index, falsified, &mut is_consistent)
            });
            self.watches[falsified.code()] = watchers;
            next += 1;
        }
        is_consistent
    }

    fn assign(&mut self, lit: Lit) -> bool {
        if !self.is_false(lit) && !std::mem::replace(&mut self.is_true[lit.code()], true) {
            self.trail.push(lit);
        }
        self.is_true[lit.code()]
    }

    /// Moves a clause's watch off `falsified` if it can, and otherwise makes its other watch true.
    fn keeps_watching(&mut self, index: usize, falsified: Lit, is_consistent: &mut bool) -> bool {
        let clause = &mut self.clauses[index];
        if clause.is_empty() {
            return false;
        } else if clause[0] == falsified {
            clause.swap(0, 1);
        }
        let other = clause[0];
        if let Some(open) = (2..clause.len()).find(|&at| !self.is_true[(!clause[at]).code()]) {
            clause.swap(1, open);
            self.watches[clause[1].code()].push((index, other));
            return false;
        }
        *is_consistent = self.assign(other);
        true
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::solver::sat::write_refutation;

    fn formula(clauses: &[Vec<Lit>]) -> Cnf {
        let mut cnf = Cnf::default();
        (0..30).for_each(|_| _ = cnf.fresh());
        clauses.iter().for_each(|clause| cnf.add(clause.iter().copied()));
        cnf
    }

    #[test]
    fn proofs_hold_for_their_formula_and_never_for_a_satisfiable_one() {
        let check =
            |cnf: &Cnf, proof: &[u8]| check_refutation(cnf, proof, Budget::default()).unwrap();
        for seed in 0..100 {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let mut clauses = Vec::new();
            // The clause that ends this loop is the one that makes the formula unsatisfiable.
            let proof = loop {
                let batch = if clauses.is_empty() { 60 } else { 1 };
                let mut lit = || Lit::positive(rng.random_range(1..=30)).with_sign(rng.random());
                clauses.extend((0..batch).map(|_| vec![lit(), lit(), lit()]).collect_vec());
                let mut proof = Vec::new();
                if write_refutation(&formula(&clauses), &mut proof, Budget::default()).unwrap() {
                    break proof;
                }
            };
            assert_eq!(check(&formula(&clauses), &proof), Ok(()), "seed {seed}");
            assert!(check(&formula(&clauses[..clauses.len() - 1]), &proof).is_err(), "seed {seed}");
            assert!(
                check(&formula(&clauses[..60]), b"0\n").is_err()
                    && check(&formula(&clauses[..60]), b"31 0\n").is_err()
            );
        }
    }
}
