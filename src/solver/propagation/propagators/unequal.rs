//! Numbers that must differ, which rule out a value only once all but one of them are fixed.

use std::sync::Arc;

use super::{
    ANY, Conflict, ConflictAnalysis, FIXED, Integer, Optional, Propagator, Store, Term, Trigger,
    Var,
};
use crate::solver::propagation::store::Literal;

/// The value of `source` is that of none of `others`, among which it may be itself.
pub(crate) struct Exclusion {
    pub(crate) source: Integer,
    pub(crate) others: Arc<[Integer]>,
}

impl Propagator for Exclusion {
    fn scope(&self) -> Vec<Var> {
        vec![self.source.var]
    }

    fn triggers(&self, _: &Store) -> Vec<Trigger> {
        vec![(self.source.var, FIXED)]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Some(value) = self.source.fixed(store) else { return Ok(()) };
        let mut others = self.others.iter().filter(|other| other.var != self.source.var);
        others.try_for_each(|other| other.remove(value, store))
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        analysis.add_bounds(self.source, store);
    }
}

/// A weighted sum is not `total`.
pub(crate) struct Disequality {
    pub(crate) terms: Vec<Term>,
    /// Literals that add a weight when they are true.
    pub(crate) counted: Vec<(Literal, i64)>,
    pub(crate) total: i64,
}

impl Disequality {
    /// What the open addends must not make, and the place of the only one. It is `None` if several are open.
    fn rest(&self, store: &Store) -> Option<(i64, Option<usize>)> {
        let terms = self.terms.iter().map(|term| Some(term.weight * term.integer.fixed(store)?));
        let counted = self.counted.iter().map(|&(literal, weight)| {
            let is_true = literal.is_true(&store.domains);
            (is_true || literal.is_false(&store.domains)).then_some(weight * i64::from(is_true))
        });
        let (mut rest, mut open) = (self.total, None);
        for (at, addend) in terms.chain(counted).enumerate() {
            match addend {
                Some(value) => rest -= value,
                None if open.is_none() => open = Some(at),
                None => return None,
            }
        }
        Some((rest, open))
    }
}

impl Propagator for Disequality {
    fn scope(&self) -> Vec<Var> {
        let counted = self.counted.iter().map(|(literal, _)| literal.var);
        self.terms.iter().map(|term| term.integer.var).chain(counted).collect()
    }

    fn triggers(&self, _: &Store) -> Vec<Trigger> {
        let counted = self.counted.iter().map(|(literal, _)| (literal.var, ANY));
        self.terms.iter().map(|term| (term.integer.var, FIXED)).chain(counted).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        match self.rest(store) {
            Some((0, None)) => Err(Conflict::WHOLE),
            Some((rest, Some(at))) => match self.terms.get(at) {
                Some(term) if rest % term.weight == 0 => {
                    term.integer.remove(rest / term.weight, store)
                }
                Some(_) => Ok(()),
                None => match self.counted[at - self.terms.len()] {
                    (literal, _) if rest == 0 => store.require(literal),
                    (literal, weight) if rest == weight => store.require(literal.negated()),
                    _ => Ok(()),
                },
            },
            _ => Ok(()),
        }
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        self.terms.iter().for_each(|term| analysis.add_bounds(term.integer, store));
        for &(literal, _) in &self.counted {
            analysis.add_false(if literal.is_true(&store.domains) {
                literal.negated()
            } else {
                literal
            });
        }
    }
}

impl Optional for Disequality {
    fn can_hold(&mut self, store: &Store) -> bool {
        self.rest(store) != Some((0, None))
    }
}
