//! A weighted sum that must not pass a limit, by the bounds of its terms.

use super::{
    Conflict, ConflictAnalysis, LOWERED, Optional, Propagator, RAISED, Store, Term, Trigger, Var,
};
use crate::solver::propagation::store::Literal;

/// A longer sum waits for the other propagators, so that it sees many changes at once.
const LONGEST_CHEAP: usize = 12;

pub(crate) struct Inequality {
    terms: Box<[Term]>,
    /// Literals that add a positive weight when they are true, heaviest first.
    counted: Box<[(Literal, i64)]>,
    most: i64,
}

impl Inequality {
    pub(crate) fn new(terms: Vec<Term>, mut counted: Vec<(Literal, i64)>, most: i64) -> Self {
        counted.sort_unstable_by_key(|&(literal, weight)| (-weight, literal.var));
        Self { terms: terms.into(), counted: counted.into(), most }
    }

    /// How far the sum may rise above its least value.
    #[inline(always)]
    fn slack(&self, store: &Store) -> i64 {
        let mut slack = self.most;
        for term in &self.terms {
            slack -= term.least(store);
        }
        for &(literal, weight) in &self.counted {
            slack -= weight * i64::from(literal.is_true(&store.domains));
        }
        slack
    }
}

impl Propagator for Inequality {
    fn scope(&self) -> Vec<Var> {
        let counted = self.counted.iter().map(|(literal, _)| literal.var);
        self.terms.iter().map(|term| term.integer.var).chain(counted).collect()
    }

    fn triggers(&self, store: &Store) -> Vec<Trigger> {
        let rises =
            |term: &Term| (term.integer.var, if term.weight > 0 { RAISED } else { LOWERED });
        let counted = self.counted.iter().map(|(literal, _)| literal.trigger(&store.domains));
        self.terms.iter().map(rises).chain(counted).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let slack = self.slack(store);
        if slack < 0 {
            return Err(Conflict::WHOLE);
        }
        for &(literal, _) in self.counted.iter().take_while(|counted| counted.1 > slack) {
            if !literal.is_true(&store.domains) {
                store.require(literal.negated())?;
            }
        }
        self.terms.iter().try_for_each(|term| term.lower(term.least(store) + slack, store))
    }

    /// What the sum is over its limit by is spent on leaving out the lightest facts, and then on weakening one.
    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        analysis.name_every_fact();
        let mut excess = -self.slack(store) - 1;
        for &(literal, weight) in self.counted.iter().rev() {
            let is_free = || analysis.outside_nogood(literal.var) & !literal.values == 0;
            if !literal.is_true(&store.domains) || is_free() {
            } else if weight <= excess && literal.var != subject {
                excess -= weight;
            } else {
                analysis.add_false(literal.negated());
            }
        }
        let mut weakened = None;
        for &term in &self.terms {
            let (now, free) = (term.least(store), analysis.free_bounds(term.integer, store));
            let cost = now - term.weight * free[usize::from(term.weight < 0)];
            if analysis.is_subject(term.integer) {
                analysis.add_reaches(term, now, store);
            } else if cost <= excess {
                excess -= cost;
            } else if let Some((earlier, least)) = weakened.replace((term, now)) {
                analysis.add_reaches(earlier, least, store);
            }
        }
        weakened.inspect(|&(term, now)| analysis.add_reaches(term, now - excess, store));
    }

    fn is_costly(&self) -> bool {
        self.terms.len() + self.counted.len() > LONGEST_CHEAP
    }
}

impl Optional for Inequality {
    #[inline]
    fn can_hold(&mut self, store: &Store) -> bool {
        self.slack(store) >= 0
    }
}
