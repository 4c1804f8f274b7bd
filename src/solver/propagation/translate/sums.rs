//! Sums, and the choice of a propagator for each.

use std::ops::RangeInclusive;

use super::distinct::value_sets;
use super::implied::implied_sums;
use super::{Guard, Translation};
use crate::base::error::{Result, bail};
use crate::solver::model::{Factor, Sum};
use crate::solver::propagation::mask::{Mask, greatest, least, numbers};
use crate::solver::propagation::propagators::{Linear, LinearForm, Relation};
use crate::solver::propagation::store::Literal;

/// With weights within this, no sum overflows.
const GREATEST_WEIGHT: i128 = 1 << 32;

impl Translation {
    pub(super) fn require_sum(
        &mut self,
        sum: &Sum,
        range: &RangeInclusive<i128>,
        guard: Guard,
    ) -> Result<()> {
        let form = self.linear_form(sum, range)?;
        let is_equation = form.least == form.most && form.counted.is_empty();
        if guard.is_none() && (is_equation || form.terms.len() > 2) {
            self.sums.push(form);
        } else {
            self.add_linear(form, guard);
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

    /// Fixed variables and constants move to the bounds, which are cut to what the rest can reach.
    fn linear_form(&self, sum: &Sum, range: &RangeInclusive<i128>) -> Result<LinearForm> {
        let (mut form, mut constant, domains) = (LinearForm::default(), 0, self.domains());
        for &(weight, factor) in &sum.terms {
            if weight.abs() > GREATEST_WEIGHT && !matches!(factor, Factor::One) {
                bail!("the weights of a sum are too large for the native engine; use ⟨engine⟩ sat");
            }
            constant += weight
                * match factor {
                    Factor::One => 1,
                    Factor::Int(int) => {
                        let (var, base) = self.view(int);
                        let is_fixed = self.network.store.is_fixed(var);
                        form.terms.extend((!is_fixed).then_some((var, weight as i64)));
                        i128::from(base)
                            + i128::from(if is_fixed { least(domains[var]) } else { 0 })
                    }
                    Factor::Bool(condition) => {
                        let literal = self.literal(condition);
                        if weight == 0 || literal.is_true(domains) || literal.is_false(domains) {
                            literal.is_true(domains).into()
                        } else {
                            let counted = if weight > 0 { literal } else { literal.negated() };
                            form.counted.push((counted, weight.abs() as i64));
                            (weight < 0).into()
                        }
                    }
                };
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
        Ok(form)
    }

    /// The least and the greatest value that the domains allow a sum.
    fn reach(&self, form: &LinearForm) -> [i64; 2] {
        let counted = form.counted.iter().map(|term| term.1).sum();
        form.terms.iter().fold([0, counted], |[low, high], &(var, weight)| {
            let [a, b] = [least, greatest].map(|end| weight * end(self.domains()[var]));
            [low + a.min(b), high + a.max(b)]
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
        let allowed = |domain: Mask, weight: i64, rest: i64| {
            let fits =
                |&value: &usize| (form.least..=form.most).contains(&(weight * value as i64 + rest));
            numbers(domain).filter(fits).map(|value| 1 << value).sum()
        };
        let domains = self.domains();
        match (&form.terms[..], &form.counted[..]) {
            _ if form.least.max(low) > form.most.min(high) => self.require_any(Vec::new(), guard),
            _ if form.least <= low && high <= form.most => {}
            (&[(var, weight)], []) => {
                let values = allowed(domains[var], weight, 0);
                self.require_any(vec![Literal { var, values }], guard);
            }
            (&[(first, factor), (second, weight)], []) => {
                let partners = |value| allowed(domains[second], weight, factor * value as i64);
                self.require_relation(
                    Relation::new([first, second], domains[first], partners),
                    guard,
                );
            }
            ([], counted) if form.least == 1 && form.most == high => {
                self.require_any(counted.iter().map(|term| term.0).collect(), guard);
            }
            _ => self.add(Linear::new(form, &self.network.peers), guard),
        }
    }
}
