//! What the fixed terms leave of an equation's total must be a multiple of the open terms' common divisor.
//!
//! Bounds alone would try every value of a wide range to see that even numbers cannot make an odd one.

use num_integer::gcd;

use super::{Conflict, ConflictAnalysis, FIXED, Optional, Propagator, Store, Term, Trigger, Var};

pub(crate) struct Divisible {
    pub(crate) terms: Vec<Term>,
    pub(crate) total: i64,
}

impl Divisible {
    /// The common divisor of the open terms, and what they must make.
    fn rest(&self, store: &Store) -> (i64, i64) {
        self.terms.iter().fold((0, self.total), |(divisor, rest), term| {
            match term.integer.fixed(store) {
                Some(value) => (divisor, rest - term.weight * value),
                None if divisor == 1 => (1, rest),
                None => (gcd(divisor, term.weight), rest),
            }
        })
    }
}

impl Propagator for Divisible {
    fn scope(&self) -> Vec<Var> {
        self.terms.iter().map(|term| term.integer.var).collect()
    }

    fn triggers(&self, _: &Store) -> Vec<Trigger> {
        self.scope().into_iter().map(|var| (var, FIXED)).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.can_hold(store) { Ok(()) } else { Err(Conflict::WHOLE) }
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        let divisor = self.rest(store).0;
        for term in self.terms.iter().filter(|term| divisor == 0 || term.weight % divisor != 0) {
            analysis.add_bounds(term.integer, store);
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}

impl Optional for Divisible {
    fn can_hold(&mut self, store: &Store) -> bool {
        let (divisor, rest) = self.rest(store);
        divisor == 0 || rest % divisor == 0
    }
}
