//! The links from a supposition to a broken rule, each with just the knowledge that it needs.

use std::cmp::Reverse;

use itertools::Itertools;

use super::domain::{Domain, Gone, kept_by, only, values};
use super::filters::Filters;
use super::rulebook::{Demand, Rule};
use crate::base::ordering::Ordered;
use crate::solver::diagnosis::Fact;

/// One use of a rule.
pub(super) struct Inference {
    pub(super) rule: usize,
    pub(super) needs: Gone,
    /// What is wanted of it. The rule that breaks gives nothing.
    pub(super) gives: Gone,
    /// The domains that it leaves to its variables, from `needs` alone.
    pub(super) left: Vec<Domain>,
}

/// How much a reason loses by resting on the fact that a variable lacks a value.
pub(super) type Cost<'a> = &'a dyn Fn(usize, u32) -> u8;

/// A rule, and the domains of its variables before and after it acted.
type Use = (usize, Vec<Domain>, Vec<Domain>);

impl Filters<'_> {
    /// How a rule `gives` something within `scope`, or breaks if that is nothing.
    pub(super) fn inference(
        &mut self,
        rule: usize,
        scope: &[Domain],
        gives: Gone,
        cost: Cost,
    ) -> Option<Inference> {
        let (book, variables) = (self.book, &self.book.rules[rule].variables);
        let wanted = variables.iter().map(|&variable| gives.of(variable)).collect_vec();
        let mut left = Vec::new();
        let mut suffices = |known: &[Domain]| {
            let mut after = known.to_vec();
            let is_enough = match self.narrow(rule, &mut after) {
                true => !gives.is_empty() && after.iter().zip(&wanted).all(|(a, b)| a & b == 0),
                false => gives.is_empty(),
            };
            is_enough.then(|| left = after).is_some()
        };
        let lacking = |at: usize| book.domains[variables[at]] & !scope[at];
        let all = (0..scope.len()).flat_map(|at| values(lacking(at)).map(move |value| (at, value)));
        let all = all.map(|(at, value)| (Reverse(cost(variables[at], value)), at, value));
        let all = all.sorted_unstable().collect_vec();
        let mut known = scope.to_vec();
        suffices(&known).then_some(())?;
        // Halving forgets a large rule's far-off values in a few tries.
        let mut pending = vec![&all[..]];
        while let Some(some) = pending.pop() {
            some.iter().for_each(|&(_, at, value)| known[at] |= only(value));
            if !suffices(&known) {
                some.iter().for_each(|&(_, at, value)| known[at] &= !only(value));
                let (first, second) = some.split_at(some.len() / 2);
                pending.extend([second, first].into_iter().filter(|_| some.len() > 1));
            }
        }
        let needs = variables.iter().zip(known).map(|(&at, known)| (at, book.domains[at] & !known));
        Some(Inference { rule, needs: needs.collect(), gives, left })
    }

    /// How `rules` refute a supposition, and what that needs of `domains`.
    pub(super) fn chain(
        &mut self,
        rules: &[usize],
        domains: &[Domain],
        supposed: Fact,
        cost: Cost,
    ) -> Option<(Vec<Inference>, Gone)> {
        let all = &self.book.rules;
        let is_stated = |rule: &Rule| matches!(rule.demand, Demand::Stated(_));
        let order = |stated_first: bool| {
            let rank = |it: &Rule| (!it.is_local(), is_stated(it) != stated_first, !it.is_routine);
            rules.iter().copied().ordered_by_key(|&rule| rank(&all[rule])).collect_vec()
        };
        let orders = if rules.iter().all(|&rule| all[rule].is_local()) { 2 } else { 1 };
        let orders = [true, false].into_iter().take(orders).map(order).dedup();
        let chains = orders.filter_map(|order| {
            let uses = self.uses(&order, domains, supposed)?;
            self.needed_links(uses, domains, supposed, cost)
        });
        // Crossing out is hardly told. A count that breaks is seen at once, while any other rule leaves the
        // reader to work out why.
        chains.min_by_key(|(links, _)| {
            let length: usize =
                links.iter().map(|it| if all[it.rule].is_routine { 1 } else { 3 }).sum();
            length + 4 * usize::from(links.last().is_some_and(|it| is_stated(&all[it.rule])))
        })
    }

    /// Always applies the first of `rules` that may act, until one breaks.
    fn uses(&mut self, rules: &[usize], domains: &[Domain], supposed: Fact) -> Option<Vec<Use>> {
        let (book, mut domains) = (self.book, domains.to_vec());
        domains[supposed.variable] &= kept_by(supposed);
        let (mut is_due, mut uses) = (vec![true; rules.len()], Vec::new());
        loop {
            let next = is_due.iter_mut().position(std::mem::take)?;
            let (rule, mut before) = (rules[next], Vec::new());
            self.gather(rule, &domains, &mut before);
            let mut after = before.clone();
            if !self.narrow(rule, &mut after) {
                uses.push((rule, before, Vec::new()));
                return Some(uses);
            }
            for (&variable, &left) in book.rules[rule].variables.iter().zip(&after) {
                let was = std::mem::replace(&mut domains[variable], left);
                let woken = self.woken(variable, was, left).filter(|_| was != left);
                let woken = woken.filter_map(|it| rules.iter().position(|&rule| rule == it));
                woken.for_each(|at| is_due[at] = true);
            }
            uses.extend((before != after).then_some((rule, before, after)));
        }
    }

    fn needed_links(
        &mut self,
        uses: Vec<Use>,
        domains: &[Domain],
        supposed: Fact,
        cost: Cost,
    ) -> Option<(Vec<Inference>, Gone)> {
        let free = Gone::from_iter([(supposed.variable, !kept_by(supposed))]);
        let cost = |variable: usize, value: u32| match only(value) {
            value if free.of(variable) & value != 0 => 0,
            value if domains[variable] & value != 0 => u8::MAX,
            _ => cost(variable, value),
        };
        let (mut links, mut wanted) = (Vec::new(), Gone::default());
        for (rule, before, after) in uses.into_iter().rev() {
            let changes = self.book.rules[rule].variables.iter().zip(before.iter().zip(&after));
            let gives: Gone =
                changes.map(|(&at, (was, is))| (at, was & !is & wanted.of(at))).collect();
            if links.is_empty() || !gives.is_empty() {
                let link = self.inference(rule, &before, gives, &cost)?;
                wanted.extend(link.needs.iter());
                links.push(link);
            }
        }
        links.reverse();
        let premises = wanted.iter().map(|(at, gone)| (at, gone & !domains[at] & !free.of(at)));
        Some((links, premises.collect()))
    }
}
