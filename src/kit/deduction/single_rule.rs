//! Steps that need one rule, easiest first.

use std::collections::BTreeSet;
use std::convert::Infallible;

use itertools::Itertools;

use super::domain::{Domain, learnt, only, single};
use super::filters::{Filters, tally};
use super::rulebook::Demand;
use super::step::{Method, Step};
use super::{Difficulty, scale, those_needed};
use crate::solver::diagnosis::Fact;

/// The rules that may have a step, by its difficulty. A rule whose variables have changed waits at the least
/// difficulty that it can have, and is only looked at when its turn comes.
pub(super) struct SingleRules {
    queue: BTreeSet<Key>,
    states: Vec<State>,
}

/// A step's difficulty, whether it only rules values out, and its rule.
type Key = (Difficulty, bool, usize);

fn key(step: &Step) -> Key {
    (step.difficulty, step.facts.iter().all(|fact| !fact.is_equal), step.rules[0])
}

enum State {
    Idle,
    Changed,
    Ready(Step),
}

impl SingleRules {
    pub(super) fn new(filters: &Filters) -> Self {
        let states = filters.book.rules.iter().map(|_| State::Idle).collect();
        let mut all = Self { queue: BTreeSet::new(), states };
        (0..all.states.len()).for_each(|rule| all.wake(filters, rule));
        all
    }

    pub(super) fn wake(&mut self, filters: &Filters, rule: usize) {
        match std::mem::replace(&mut self.states[rule], State::Changed) {
            State::Changed => return,
            State::Ready(step) => _ = self.queue.remove(&key(&step)),
            State::Idle => {}
        }
        self.queue.insert((scale::of_one_rule(&filters.book.rules[rule], 0, 0), false, rule));
    }

    /// The easiest step, unless it is harder than `most`. `unplaced` variables have one value left.
    pub(super) fn next(
        &mut self,
        filters: &mut Filters,
        domains: &[Domain],
        unplaced: &BTreeSet<usize>,
        most: Difficulty,
    ) -> Option<Step> {
        while self.queue.first()?.0 <= most {
            let (.., rule) = self.queue.pop_first()?;
            if let State::Ready(step) = std::mem::replace(&mut self.states[rule], State::Idle) {
                self.wake(filters, rule);
                return Some(step);
            } else if let Some(step) = easiest_step(filters, rule, domains)
                .or_else(|| placement(filters, rule, domains, unplaced))
            {
                self.queue.insert(key(&step));
                self.states[rule] = State::Ready(step);
            }
        }
        None
    }
}

/// What a rule gives from as few of its known variables as still give something.
fn easiest_step(filters: &mut Filters, index: usize, domains: &[Domain]) -> Option<Step> {
    let (book, mut current) = (filters.book, Vec::new());
    let rule = &book.rules[index];
    filters.gather(index, domains, &mut current);
    let mut narrowed_from = |known: &[Domain]| {
        let mut scope = known.to_vec();
        let is_possible = filters.narrow(index, &mut scope);
        scope.iter_mut().zip(&current).for_each(|(after, before)| *after &= before);
        (is_possible && scope != current).then_some(scope)
    };
    let mut after = narrowed_from(&current)?;
    let (placed, pencilled) = if let Demand::Count { values, range } = &rule.demand {
        let (certain, possible) = tally(values, &current);
        let is_full = certain == *range.end();
        if is_full && rule.is_routine && certain > 0 {
            // This waits until the values that fill it are placed.
            return None;
        }
        (if is_full { certain } else { values.len() - possible }, 0)
    } else {
        let (mut known, unknown) = (current.clone(), |at: usize| book.domains[rule.variables[at]]);
        let narrowed = (0..current.len()).filter(|&at| current[at] != unknown(at));
        let narrowed = narrowed.sorted_by_key(|&at| single(current[at]).is_some()).collect_vec();
        let needed = those_needed(&narrowed, |batch| {
            batch.iter().for_each(|&at| known[at] = unknown(at));
            let is_spare = narrowed_from(&known).map(|fewer| after = fewer).is_some();
            batch.iter().filter(|_| !is_spare).for_each(|&at| known[at] = current[at]);
            Ok::<_, Infallible>(is_spare)
        });
        let Ok(needed) = needed;
        let placed = needed.iter().filter(|&&at| single(current[at]).is_some()).count();
        (placed, needed.len() - placed)
    };
    let changes = rule.variables.iter().zip(current).zip(after);
    Some(Step {
        facts: changes.flat_map(|((&variable, was), is)| learnt(variable, was, is)).collect(),
        rules: vec![index],
        method: Method::Direct,
        difficulty: scale::of_one_rule(rule, placed, pencilled),
    })
}

/// A value that a count needs in its only place, where nothing else is left either.
fn placement(
    filters: &Filters,
    index: usize,
    domains: &[Domain],
    unplaced: &BTreeSet<usize>,
) -> Option<Step> {
    let rule = &filters.book.rules[index];
    let Demand::Count { values, range } = &rule.demand else { return None };
    let all =
        rule.variables.iter().zip(values).map(|(&variable, &value)| Fact::is(variable, value));
    let mut facts = all.filter(|fact| domains[fact.variable] & only(fact.value) != 0).collect_vec();
    let (is_tight, known) = (facts.len() == *range.start(), values.len() - facts.len());
    facts.retain(|fact| is_tight && unplaced.contains(&fact.variable));
    let (method, difficulty) = (Method::Direct, scale::of_one_rule(rule, known, 0));
    (!facts.is_empty()).then(|| Step { facts, rules: vec![index], method, difficulty })
}
