//! Values that are too great for a [`Domain`](super::Domain).
//!
//! A variable that has one is known to deduction by codes: the ranks of its values. Facts are coded as they come
//! in, and decoded as they are told. Well-known patterns compare codes, so such variables must be in no house.

use std::borrow::Cow;

use super::{Claim, Rulebook};
use crate::solver::diagnosis::Fact;

impl Rulebook<'_> {
    /// What stands for a value in a domain, and in the model of a stated rule. A value that the variable lacks
    /// has a code that is in no domain.
    pub(crate) fn code(&self, variable: usize, value: u32) -> u32 {
        match &self.coded_values[variable][..] {
            [] => value,
            all => all.binary_search(&value).map_or(u32::MAX, |rank| rank as u32),
        }
    }

    pub(super) fn decoded(&self, variable: usize, code: u32) -> u32 {
        self.coded_values[variable].get(code as usize).copied().unwrap_or(code)
    }

    pub(super) fn coded_fact(&self, fact: Fact) -> Fact {
        Fact { value: self.code(fact.variable, fact.value), ..fact }
    }

    pub(super) fn coded_solution<'s>(&self, solution: &'s [u32]) -> Cow<'s, [u32]> {
        if self.coded_values.iter().all(Vec::is_empty) {
            return solution.into();
        }
        (0..solution.len()).map(|variable| self.code(variable, solution[variable])).collect()
    }

    pub(super) fn decoded_claim(&self, variable: usize, mut claim: Claim) -> Claim {
        let codes = match &mut claim {
            Claim::Is(code) => std::slice::from_mut(code),
            Claim::IsOneOf(codes) | Claim::IsNoneOf(codes) => codes,
        };
        codes.iter_mut().for_each(|code| *code = self.decoded(variable, *code));
        claim
    }
}
