//! Unit propagation, and the smaller formula that it leaves.

use super::{Cnf, Lit};

/// The value, if it has one, of each variable.
#[derive(Clone)]
pub(crate) struct Assignment(Vec<Option<bool>>);

impl Assignment {
    pub(crate) fn value(&self, lit: Lit) -> Option<bool> {
        self.0[lit.variable()].map(|value| value == lit.is_positive())
    }
}

pub(crate) struct Propagator<'a> {
    cnf: &'a Cnf,
    /// For each literal's code, the clauses that hold it.
    occurrences: Vec<Vec<u32>>,
}

/// What is left of a formula under an assignment, with its variables numbered afresh.
pub(crate) struct Residual {
    pub(crate) cnf: Cnf,
    renamed: Vec<Lit>,
}

impl Residual {
    /// What a literal of the whole formula has become: perhaps a constant.
    pub(crate) fn rename(&self, lit: Lit) -> Lit {
        self.renamed[lit.variable()].with_sign(lit.is_positive())
    }
}

impl<'a> Propagator<'a> {
    pub(crate) fn new(cnf: &'a Cnf) -> Self {
        let mut occurrences = vec![Vec::new(); 2 * (cnf.variables() + 1)];
        for (index, clause) in cnf.clauses().enumerate() {
            clause.iter().for_each(|lit| occurrences[lit.code()].push(index as u32));
        }
        Self { cnf, occurrences }
    }

    /// What the formula's unit clauses force, or `None` if they conflict.
    pub(crate) fn root(&self) -> Option<Assignment> {
        let mut empty = Assignment(vec![None; self.cnf.variables() + 1]);
        empty.0[0] = Some(true);
        let units = self.cnf.clauses().filter(|clause| clause.len() == 1).map(|clause| clause[0]);
        self.extend(&empty, units.collect())
    }

    /// `known`, `pending` and all that they force, or `None` on a conflict.
    pub(crate) fn extend(&self, known: &Assignment, mut pending: Vec<Lit>) -> Option<Assignment> {
        let mut known = known.clone();
        while let Some(lit) = pending.pop() {
            match known.value(lit) {
                Some(true) => continue,
                Some(false) => return None,
                None => known.0[lit.variable()] = Some(lit.is_positive()),
            }
            for &index in &self.occurrences[(!lit).code()] {
                let clause = self.cnf.clause(index as usize);
                let mut possible =
                    clause.iter().filter(|&&other| known.value(other) != Some(false));
                match (possible.next(), possible.next()) {
                    (None, _) => return None,
                    (Some(&forced), None) if known.value(forced).is_none() => pending.push(forced),
                    _ => {}
                }
            }
        }
        Some(known)
    }

    pub(crate) fn residual(&self, known: &Assignment) -> Residual {
        let mut cnf = Cnf::default();
        let rename = |value: &Option<bool>| {
            value.map_or_else(|| cnf.fresh(), |value| Lit::TRUE.with_sign(value))
        };
        let renamed: Vec<Lit> = known.0.iter().map(rename).collect();
        let rename = |lit: Lit| renamed[lit.variable()].with_sign(lit.is_positive());
        self.cnf.clauses().for_each(|clause| cnf.add(clause.iter().copied().map(rename)));
        self.cnf.lazy().iter().for_each(|graph| cnf.add_lazily(graph.renamed(rename)));
        Residual { cnf, renamed }
    }
}
