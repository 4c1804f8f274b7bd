//! A sum in the network's own terms, and what can be told of it.

use std::ops::RangeInclusive;

use super::Translation;
use crate::base::error::{Error, Result};
use crate::solver::model::{Factor, Sum};
use crate::solver::propagation::integer::{Integer, Term};
use crate::solver::propagation::mask::{at_least, at_most};
use crate::solver::propagation::propagators::{LinearForm, Relation};
use crate::solver::propagation::store::Var;

/// The terms of a sum may span this much in all, so that nothing overflows.
pub(super) const GREATEST_SPAN: u128 = 1 << 61;
/// Sums are combined with each other only if their weights are within this.
const GREATEST_COMBINED: i64 = 1 << 32;

impl Translation {
    /// Fixed variables and constants move to the bounds, which are cut to what the rest can reach. It comes with
    /// their total.
    pub(super) fn linear_form(
        &mut self,
        sum: &Sum,
        range: &RangeInclusive<i128>,
    ) -> Result<(LinearForm, i128)> {
        let (mut form, mut constant, mut span) = (LinearForm::default(), 0, 0u128);
        for &(weight, factor) in &sum.terms {
            constant += weight
                * match factor {
                    Factor::One => 1,
                    Factor::Int(int) => {
                        let (integer, store) = (self.integer(int), &self.network.store);
                        i128::from(integer.fixed(store).unwrap_or_else(|| {
                            let most = integer.own().most(store).max(64);
                            span = span
                                .saturating_add(weight.unsigned_abs().saturating_mul(most as u128));
                            form.terms.push((integer.var, weight as i64));
                            integer.base
                        }))
                    }
                    Factor::Bool(condition) => {
                        let (literal, domains) = (self.literal(condition), self.domains());
                        if weight == 0 || literal.is_true(domains) || literal.is_false(domains) {
                            literal.is_true(domains).into()
                        } else {
                            let counted = if weight > 0 { literal } else { literal.negated() };
                            span = span.saturating_add(weight.unsigned_abs());
                            form.counted.push((counted, weight.abs() as i64));
                            (weight < 0).into()
                        }
                    }
                };
        }
        if span > GREATEST_SPAN {
            return Err(too_large());
        }
        form.terms.sort_unstable();
        form.terms.dedup_by(|later, earlier| {
            earlier.1 += if later.0 == earlier.0 { later.1 } else { 0 };
            later.0 == earlier.0
        });
        form.terms.retain(|term| term.1 != 0);
        let [low, high] = self.reach(&form).map(i128::from);
        form.least = range.start().saturating_sub(constant).clamp(low, high + 1) as i64;
        form.most = range.end().saturating_sub(constant).clamp(low - 1, high) as i64;
        Ok((form, constant))
    }

    /// The least and the greatest value that the domains allow a sum.
    pub(super) fn reach(&self, form: &LinearForm) -> [i64; 2] {
        let (counted, store) = (form.counted.iter().map(|term| term.1).sum(), &self.network.store);
        form.terms.iter().fold([0, counted], |[low, high], &(var, weight)| {
            let term = Term { integer: self.own(var), weight };
            [low + term.least(store), high + term.most(store)]
        })
    }

    /// Whether all its terms are on small variables, with moderate weights.
    pub(super) fn is_small(&self, form: &LinearForm) -> bool {
        form.terms
            .iter()
            .all(|&(var, weight)| self.own(var).wide.is_none() && weight.abs() <= GREATEST_COMBINED)
    }

    /// A variable of the network, counted from its own 0.
    pub(super) fn own(&self, var: Var) -> Integer {
        self.integers.get(var).map_or(Integer { var, wide: None, base: 0 }, |it| it.own())
    }

    pub(super) fn terms(&self, form: &LinearForm) -> Vec<Term> {
        form.terms.iter().map(|&(var, weight)| Term { integer: self.own(var), weight }).collect()
    }

    /// Whether its totals can have gaps, so that solving an equation exactly says more than its bounds.
    pub(super) fn has_gaps(&self, form: &LinearForm) -> bool {
        let has_several = |term: &&(Var, i64)| self.domains()[term.0].count_ones() > 2;
        form.terms.iter().filter(has_several).count() > 1
            || form.terms.iter().any(|term| term.1.abs() > 1)
    }

    /// Whether two of its variables must differ.
    pub(super) fn has_any_peers(&self, form: &LinearForm) -> bool {
        let is_term = |peer: &Var| form.terms.binary_search_by_key(peer, |term| term.0).is_ok();
        form.terms.iter().any(|term| self.network.peers.0[term.0].iter().any(is_term))
    }

    /// The pairs of values that a sum of two small variables allows.
    pub(super) fn relation(&self, form: &LinearForm) -> Relation {
        let ((first, factor), (second, weight)) = (form.terms[0], form.terms[1]);
        let term = Term { integer: self.own(second), weight };
        Relation::new([first, second], self.domains()[first], |value| {
            let [least, most] = [form.least, form.most].map(|end| end - factor * value as i64);
            let [least, most] = if weight > 0 { [least, most] } else { [-most, -least] };
            at_least(-term.steps_to(-least)) & at_most(term.steps_to(most)) & self.domains()[second]
        })
    }
}

pub(super) fn too_large() -> Error {
    Error::new("the weights of a sum are too large for the native engine; use ⟨engine⟩ sat")
}
