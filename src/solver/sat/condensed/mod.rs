//! A small formula, tidied before a back end gets it, since loading it costs about as much as solving it.

use itertools::Itertools;

use super::solver::Backend;
use super::{Cnf, Lit};
use crate::base::error::Error;

/// The two-literal clauses seen so far. Overlapping constraints, such as a row and a box, repeat many,
/// and varisat would load and propagate each copy.
pub(super) struct SeenBinaryClauses {
    codes: usize,
    /// One bit for each pair of literal codes. It is empty for a formula so large that clearing it would be slow.
    seen: Vec<u64>,
}

impl SeenBinaryClauses {
    const MOST_VARIABLES: usize = 400;

    pub(super) fn new(variables: usize) -> Self {
        let codes = if variables <= Self::MOST_VARIABLES { 2 * (variables + 1) } else { 0 };
        Self { codes, seen: vec![0; (codes * codes).div_ceil(64)] }
    }

    fn index(&self, a: Lit, b: Lit) -> usize {
        a.code().min(b.code()) * self.codes + a.code().max(b.code())
    }

    fn has(&self, a: Lit, b: Lit) -> bool {
        let index = self.index(a, b);
        self.codes > 0 && self.seen[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn is_repeat(&mut self, clause: &[Lit]) -> bool {
        let (&[a, b], 1..) = (clause, self.codes) else { return false };
        let index = self.index(a, b);
        let (word, bit) = (&mut self.seen[index / 64], 1 << (index % 64));
        std::mem::replace(word, *word | bit) & bit != 0
    }
}

/// A back end in which equivalent literals are one, and which starts with the variables that imply most.
pub(super) struct Condensed {
    inner: Box<dyn Backend>,
    /// For each variable of the first formula, the literal that stands for it.
    names: Vec<Lit>,
    clause: Vec<Lit>,
}

impl Condensed {
    pub(super) fn load(inner: Box<dyn Backend>, cnf: &Cnf) -> Self {
        let mut this = Self { inner, names: equivalents(cnf), clause: Vec::new() };
        let mut pairs = SeenBinaryClauses::new(cnf.variables());
        let mut weights = vec![0; 2 * this.names.len()];
        let (mut binary, mut others) = (Vec::with_capacity(cnf.clause_count()), Vec::new());
        for clause in cnf.clauses() {
            if let &[a, b] = clause {
                let pair = [this.name(a), this.name(b)];
                if pair[0] != !pair[1] && !pairs.is_repeat(&pair) {
                    pair.iter().for_each(|lit| weights[lit.code()] += 10);
                    binary.push(pair);
                }
            } else {
                let weight = if clause.len() == 3 { 3 } else { 1 };
                clause.iter().for_each(|&lit| weights[this.name(lit).code()] += weight);
                others.push(clause);
            }
        }
        this.mention_in_order(&weights);
        binary.iter().for_each(|pair| this.inner.add(pair));
        others.into_iter().for_each(|clause| this.add(clause));
        this
    }

    /// Until conflicts say more, varisat decides the variable that was mentioned first, and then the others
    /// from the last. A clause that always holds mentions them all.
    fn mention_in_order(&mut self, weights: &[u64]) {
        let is_kept = |&lit: &Lit| self.name(lit) == lit;
        let score = |lit: Lit| (weights[lit.code()] * weights[(!lit).code()], lit);
        let kept = (1..self.names.len()).map(Lit::positive).filter(is_kept);
        let mut order = Vec::from_iter(kept.map(score).sorted_unstable().map(|scored| scored.1));
        if let Some(best) = order.pop() {
            order.insert(0, best);
            order.push(!best);
            self.inner.add(&order);
        }
    }

    fn name(&self, lit: Lit) -> Lit {
        self.names.get(lit.variable()).map_or(lit, |name| name.with_sign(lit.is_positive()))
    }

    fn renamed(&self, lits: &[Lit]) -> Vec<Lit> {
        lits.iter().map(|&lit| self.name(lit)).collect()
    }
}

/// For each variable, the least literal that pairs of two-literal clauses make equal to it.
fn equivalents(cnf: &Cnf) -> Vec<Lit> {
    let mut names = Vec::from_iter((0..=cnf.variables()).map(Lit::positive));
    let root = |names: &[Lit], mut lit: Lit| {
        while names[lit.variable()].variable() != lit.variable() {
            lit = names[lit.variable()].with_sign(lit.is_positive());
        }
        lit
    };
    let mut pairs = SeenBinaryClauses::new(cnf.variables());
    for clause in cnf.clauses() {
        if let &[a, b] = clause
            && !pairs.is_repeat(clause)
            && pairs.has(!a, !b)
        {
            let (a, b) = (root(&names, a), root(&names, !b));
            if a.variable() != b.variable() {
                names[a.max(b).variable()] = a.min(b).with_sign(a.max(b).is_positive());
            }
        }
    }
    (0..names.len()).for_each(|at| names[at] = root(&names, names[at]));
    names
}

impl Backend for Condensed {
    fn add(&mut self, clause: &[Lit]) {
        let mut renamed = std::mem::take(&mut self.clause);
        renamed.clear();
        renamed.extend(clause.iter().map(|&lit| self.name(lit)));
        self.inner.add(&renamed);
        self.clause = renamed;
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Error> {
        let Some(mut model) = self.inner.solve(&self.renamed(assumptions))? else {
            return Ok(None);
        };
        let mut is_true = vec![false; self.names.len()];
        model.retain(|lit| {
            is_true.get_mut(lit.variable()).map(|value| *value = lit.is_positive()).is_none()
        });
        model.extend(self.names.iter().enumerate().skip(1).map(|(variable, name)| {
            Lit::positive(variable).with_sign(is_true[name.variable()] == name.is_positive())
        }));
        Ok(Some(model))
    }

    fn failed_assumptions(&self, assumptions: &[Lit]) -> Vec<Lit> {
        let core = self.inner.failed_assumptions(&self.renamed(assumptions));
        assumptions.iter().copied().filter(|&lit| core.contains(&self.name(lit))).collect()
    }
}

#[cfg(test)]
mod tests;
