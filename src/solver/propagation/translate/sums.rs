//! Sums, and the choice of a propagator for each.

use std::ops::RangeInclusive;

use super::distinct::value_sets;
use super::implied::implied_sums;
use super::{Guard, Translation};
use crate::base::error::Result;
use crate::solver::model::Sum;
use crate::solver::propagation::integer::Term;
use crate::solver::propagation::mask::{Mask, greatest, numbers};
use crate::solver::propagation::propagators::{
    Disequality, Divisible, Equality, Inequality, Linear, LinearForm,
};
use crate::solver::propagation::store::Literal;

/// Up to so many small terms, trying their values is as quick as looking for a common divisor.
const MOST_TRIED: usize = 5;

impl Translation {
    pub(super) fn require_sum(
        &mut self,
        sum: &Sum,
        range: &RangeInclusive<i128>,
        guard: Guard,
    ) -> Result<()> {
        let form = self.linear_form(sum, range)?.0;
        let is_equation = form.least == form.most && form.counted.is_empty();
        if guard.is_none() && (is_equation || form.terms.len() > 2) && self.is_small(&form) {
            self.sums.push(form);
        } else {
            self.add_linear(form, guard);
        }
        Ok(())
    }

    pub(super) fn require_sum_outside(
        &mut self,
        sum: &Sum,
        range: &RangeInclusive<i128>,
        guard: Guard,
    ) -> Result<()> {
        let form = self.linear_form(sum, range)?.0;
        let [low, high] = self.reach(&form);
        let below = |form: LinearForm| LinearForm { least: low, most: form.least - 1, ..form };
        let above = |form: LinearForm| LinearForm { least: form.most + 1, most: high, ..form };
        match (&form.terms[..], &form.counted[..]) {
            _ if form.least > form.most => {}
            (&[(var, weight)], []) => {
                let term = Term { integer: self.own(var), weight };
                let store = &mut self.network.store;
                let ends = vec![
                    term.at_most(form.least - 1, store),
                    term.negated().at_most(-form.most - 1, store),
                ];
                self.require_any(ends, guard);
            }
            (&[(a, factor), (b, weight)], [])
                if factor == -weight && form.least == form.most && guard.is_none() =>
            {
                if form.least % factor == 0 {
                    self.require_unequal(self.own(a), self.own(b).plus(form.least / factor));
                }
            }
            _ if form.least == low => self.add_linear(above(form), guard),
            _ if form.most == high => self.add_linear(below(form), guard),
            ([_, _], []) if self.is_small(&form) && form.least < form.most => {
                let mut relation = self.relation(&form);
                relation.partners.iter_mut().for_each(|partners| *partners = !*partners);
                self.require_relation(relation, guard);
            }
            _ if form.least == form.most => {
                let terms = self.terms(&form);
                self.add(Disequality { terms, counted: form.counted, total: form.least }, guard);
            }
            _ => {
                let sides = [self.new_literal(), self.new_literal()];
                self.add_linear(below(form.clone()), Some(sides[0]));
                self.add_linear(above(form), Some(sides[1]));
                self.require_any(sides.into(), guard);
            }
        }
        Ok(())
    }

    /// Adds the sums that were stated, and then those that follow from them.
    pub(super) fn add_sums(&mut self) {
        let stated = std::mem::take(&mut self.sums);
        stated.iter().for_each(|form| self.add_sum(form.clone()));
        self.network.settle();
        if !self.network.is_refuted {
            for form in implied_sums(&self.groups, &stated, &self.network) {
                self.add_sum(form);
            }
        }
        for relation in std::mem::take(&mut self.relations) {
            self.add(relation, None);
        }
    }

    /// A sum of distinct variables is best stated by the sets of values that make it.
    fn add_sum(&mut self, form: LinearForm) {
        let members = Vec::from_iter(form.terms.iter().map(|term| term.0));
        let weight = form.terms.first().map_or(0, |term| term.1);
        let is_plain = form.counted.is_empty() && form.terms.iter().all(|term| term.1 == weight);
        if is_plain && members.len() > 1 && self.network.peers.all_differ(&members) {
            let values = self.network.store.union(&members);
            let next = |set: Mask, value: usize, left: usize| {
                let so_far = (numbers(set).sum::<usize>() + value) as i64;
                let ends = [value as i64 + 1, greatest(values)]
                    .map(|each| weight * (so_far + each * left as i64));
                let is_in_reach =
                    ends[0].min(ends[1]) <= form.most && ends[0].max(ends[1]) >= form.least;
                if is_in_reach { Mask::MAX } else { 0 }
            };
            if let Some(sets) = value_sets(values, members.len(), next) {
                return self.add_value_sets(members, sets);
            }
        }
        self.add_linear(form, None);
    }

    pub(super) fn add_linear(&mut self, form: LinearForm, guard: Guard) {
        let [low, high] = self.reach(&form);
        let (is_small, is_equation) = (self.is_small(&form), form.least == form.most);
        let is_two_sided = low < form.least && form.most < high;
        let scaled = form.terms.iter().filter(|term| term.1.abs() > 1).count();
        let has_many_cases = !is_small || form.terms.len() > MOST_TRIED;
        if is_equation && form.counted.is_empty() && scaled > 1 && has_many_cases {
            self.add(Divisible { terms: self.terms(&form), total: form.least }, guard);
        }
        match (&form.terms[..], &form.counted[..]) {
            _ if form.least.max(low) > form.most.min(high) => self.require_any(Vec::new(), guard),
            _ if form.least <= low && high <= form.most => {}
            (&[(var, weight)], []) => {
                let (term, store) =
                    (Term { integer: self.own(var), weight }, &mut self.network.store);
                let [below, above] =
                    [term.at_most(form.most, store), term.negated().at_most(-form.least, store)];
                if below.var == above.var {
                    self.require_any(
                        vec![Literal { values: below.values & above.values, ..below }],
                        guard,
                    );
                } else {
                    [below, above].into_iter().for_each(|end| self.require_any(vec![end], guard));
                }
            }
            (&[(a, factor), (b, weight)], [])
                if is_equation
                    && factor == -weight
                    && form.least % factor == 0
                    && (guard.is_some() || !is_small) =>
            {
                self.add(Equality(self.own(a), self.own(b).plus(form.least / factor)), guard);
            }
            ([_, _], []) if is_small && (is_two_sided || self.has_any_peers(&form)) => {
                self.require_relation(self.relation(&form), guard)
            }
            ([], counted) if form.least == 1 && form.most == high => {
                self.require_any(counted.iter().map(|term| term.0).collect(), guard);
            }
            _ if is_small && (self.has_any_peers(&form) || is_equation && self.has_gaps(&form)) => {
                self.add(Linear::new(form, &self.network.peers), guard);
            }
            _ => {
                let limits = [
                    (low < form.least).then_some(form.least),
                    (form.most < high).then_some(form.most),
                ];
                self.add_inequalities(self.terms(&form), form.counted, limits, guard);
            }
        }
    }

    /// Keeps a sum at any least value or above, and at any greatest or below.
    pub(super) fn add_inequalities(
        &mut self,
        terms: Vec<Term>,
        counted: Vec<(Literal, i64)>,
        [least, most]: [Option<i64>; 2],
        guard: Guard,
    ) {
        if let Some(least) = least {
            let all = counted.iter().map(|term| term.1).sum::<i64>();
            let counted = counted.iter().map(|&(literal, weight)| (literal.negated(), weight));
            let terms = terms.iter().map(|term| term.negated());
            self.add(Inequality::new(terms.collect(), counted.collect(), all - least), guard);
        }
        if let Some(most) = most {
            self.add(Inequality::new(terms, counted, most), guard);
        }
    }
}
