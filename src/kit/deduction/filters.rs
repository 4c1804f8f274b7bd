//! What each rule, on its own, rules out of the domains of its variables.

use std::rc::Rc;

use itertools::Itertools;

use super::compiled::Compiled;
use super::domain::{Domain, only, single};
use super::rulebook::{Demand, Rule, Rulebook};
use crate::base::budget::{Budget, Halt};

pub(super) struct Filters<'a> {
    pub(super) book: &'a Rulebook<'a>,
    /// Counts need none, and nor do the rules that have a filter of their own.
    compiled: Vec<Option<Rc<Compiled>>>,
    /// For each variable, the rules that name it, each with the values that matter to it.
    readers: Vec<Vec<(usize, Domain)>>,
}

impl Drop for Filters<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            Compiled::forget_all();
        }
    }
}

impl<'a> Filters<'a> {
    pub(super) fn new(book: &'a Rulebook<'a>, budget: Budget) -> Result<Self, Halt> {
        let mut readers = book.domains.iter().map(|_| Vec::with_capacity(8)).collect_vec();
        for (index, rule) in book.rules.iter().enumerate() {
            for (at, &variable) in rule.variables.iter().enumerate() {
                let watched = match &rule.demand {
                    Demand::Count { values, .. } => only(values[at]),
                    Demand::Stated(_) => Domain::MAX,
                };
                readers[variable].push((index, watched));
            }
        }
        let compile = |rule: &Rule| {
            let is_needed = matches!(rule.demand, Demand::Stated(_)) && rule.filter.is_none();
            is_needed.then(|| Compiled::of(book, rule, budget)).transpose()
        };
        Ok(Self { book, compiled: book.rules.iter().map(compile).try_collect()?, readers })
    }

    pub(super) fn is_named(&self, variable: usize) -> bool {
        !self.readers[variable].is_empty()
    }

    /// The variables that some rule names and that have several values left, ascending.
    pub(super) fn open_variables(&self, domains: &[Domain]) -> impl Iterator<Item = usize> {
        (0..domains.len()).filter(|&at| self.is_named(at) && single(domains[at]).is_none())
    }

    /// The rules that may act when a variable's domain shrinks from `before` to `after`.
    pub(super) fn woken(
        &self,
        variable: usize,
        before: Domain,
        after: Domain,
    ) -> impl Iterator<Item = usize> {
        let changed = if after.is_power_of_two() { before } else { before & !after };
        self.readers[variable].iter().filter(move |reader| reader.1 & changed != 0).map(|it| it.0)
    }

    pub(super) fn readers(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.readers[variable].iter().map(|reader| reader.0)
    }

    /// Whether it is a count that is neither full nor short, so that applying it gives nothing.
    pub(super) fn is_slack(&self, rule: usize, domains: &[Domain]) -> bool {
        let rule = &self.book.rules[rule];
        let Demand::Count { values, range } = &rule.demand else { return false };
        let (mut certain, mut possible) = (0, 0);
        for (&variable, &value) in rule.variables.iter().zip(values) {
            certain += usize::from(domains[variable] == only(value));
            possible += usize::from(domains[variable] & only(value) != 0);
        }
        let is_done = certain == possible && range.contains(&certain);
        is_done || (certain < *range.end() && possible > *range.start())
    }

    /// The domains of a rule's variables, in `scope`.
    pub(super) fn gather(&self, rule: usize, domains: &[Domain], scope: &mut Vec<Domain>) {
        scope.clear();
        scope.extend(self.book.rules[rule].variables.iter().map(|&variable| domains[variable]));
    }

    /// Narrows the domains of a rule's variables. Returns false if the rule cannot hold.
    pub(super) fn narrow(&mut self, rule: usize, scope: &mut [Domain]) -> bool {
        match (&self.compiled[rule], &self.book.rules[rule].demand) {
            (Some(compiled), _) => compiled.narrow(scope),
            (None, Demand::Count { values, range }) => {
                let (certain, possible) = tally(values, scope);
                let (is_full, is_tight) = (certain == *range.end(), possible == *range.start());
                for (domain, &value) in scope.iter_mut().zip(values).filter(|_| is_full || is_tight)
                {
                    if *domain & only(value) != 0 && *domain != only(value) {
                        *domain &= if is_full { !only(value) } else { only(value) };
                    }
                }
                certain <= *range.end() && possible >= *range.start()
            }
            _ => self.book.rules[rule].filter.as_ref().is_none_or(|filter| filter(scope)),
        }
    }
}

/// How many variables are certain to have their listed values, and how many can.
pub(super) fn tally(values: &[u32], scope: &[Domain]) -> (usize, usize) {
    scope.iter().zip(values).fold((0, 0), |(certain, possible), (&domain, &value)| {
        (
            certain + usize::from(domain == only(value)),
            possible + usize::from(domain & only(value) != 0),
        )
    })
}
