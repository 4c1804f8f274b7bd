//! Sums, and the choice of a propagator for each.

use std::ops::RangeInclusive;

use super::distinct::value_sets;
use super::implied::implied_sums;
use super::{Guard, Translation};
use crate::base::error::{Result, bail};
use crate::solver::model::{Factor, Sum};
use crate::solver::propagation::integer::{Integer, Term};
use crate::solver::propagation::mask::{Mask, at_least, at_most, greatest, numbers};
use crate::solver::propagation::propagators::{
    Disequality, Equality, Inequality, Linear, LinearForm, Relation,
};
use crate::solver::propagation::store::{Literal, Var};

/// The terms of a sum may span this much in all, so that nothing overflows.
const GREATEST_SPAN: u128 = 1 << 61;
/// Sums are combined with each other only if their weights are within this.
const GREATEST_COMBINED: i64 = 1 << 32;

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
        let store = &mut self.network.store;
        match (&form.terms[..], &form.counted[..]) {
            _ if form.least > form.most => {}
            (&[(var, weight)], []) => {
                let term = Term { integer: self.integers[var].own(), weight };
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
                    self.require_unequal(
                        self.integers[a].own(),
                        self.integers[b].own().plus(form.least / factor),
                    );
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

    /// Whether all its terms are on small variables, with moderate weights.
    fn is_small(&self, form: &LinearForm) -> bool {
        form.terms
            .iter()
            .all(|&(var, weight)| self.own(var).wide.is_none() && weight.abs() <= GREATEST_COMBINED)
    }

    /// A variable of the network, counted from its own 0.
    fn own(&self, var: Var) -> Integer {
        self.integers
            .get(var)
            .filter(|it| it.var == var)
            .map_or(Integer { var, wide: None, base: 0 }, |it| it.own())
    }

    pub(super) fn terms(&self, form: &LinearForm) -> Vec<Term> {
        form.terms.iter().map(|&(var, weight)| Term { integer: self.own(var), weight }).collect()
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
            bail!("the weights of a sum are too large for the native engine; use ⟨engine⟩ sat");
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
                let (terms, all) =
                    (self.terms(&form), form.counted.iter().map(|term| term.1).sum::<i64>());
                if low < form.least {
                    let counted =
                        form.counted.iter().map(|&(literal, weight)| (literal.negated(), weight));
                    let terms = terms.iter().map(|term| term.negated());
                    self.add(
                        Inequality::new(terms.collect(), counted.collect(), all - form.least),
                        guard,
                    );
                }
                if form.most < high {
                    self.add(Inequality::new(terms, form.counted, form.most), guard);
                }
            }
        }
    }

    /// Whether two of its terms have several values, so that solving an equation exactly says more than its bounds.
    fn has_gaps(&self, form: &LinearForm) -> bool {
        let has_several = |term: &&(Var, i64)| self.domains()[term.0].count_ones() > 2;
        form.terms.iter().filter(has_several).count() > 1
    }

    /// Whether two of its variables must differ.
    fn has_any_peers(&self, form: &LinearForm) -> bool {
        let is_term = |peer: &Var| form.terms.binary_search_by_key(peer, |term| term.0).is_ok();
        form.terms.iter().any(|term| self.network.peers.0[term.0].iter().any(is_term))
    }

    /// The pairs of values that a sum of two small variables allows.
    fn relation(&self, form: &LinearForm) -> Relation {
        let ((first, factor), (second, weight)) = (form.terms[0], form.terms[1]);
        let term = Term { integer: self.own(second), weight };
        Relation::new([first, second], self.domains()[first], |value| {
            let [least, most] = [form.least, form.most].map(|end| end - factor * value as i64);
            let [least, most] = if weight > 0 { [least, most] } else { [-most, -least] };
            at_least(-term.steps_to(-least)) & at_most(term.steps_to(most)) & self.domains()[second]
        })
    }
}
