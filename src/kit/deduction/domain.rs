//! The values that a variable can still take, as the bits of one word.

use std::collections::BTreeMap;

use super::Rulebook;
use crate::solver::diagnosis::Fact;

pub(crate) type Domain = u64;

/// The greatest value that a variable of a rulebook can have.
pub(crate) const MOST_VALUE: u32 = Domain::BITS - 1;

pub(crate) fn only(value: u32) -> Domain {
    Domain::checked_shl(1, value).unwrap_or(0)
}

/// Ascending.
pub(super) fn values(mut domain: Domain) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let value = (domain != 0).then(|| domain.trailing_zeros());
        domain &= domain.wrapping_sub(1);
        value
    })
}

/// The value of a domain that has just one.
pub(super) fn single(domain: Domain) -> Option<u32> {
    domain.is_power_of_two().then(|| domain.trailing_zeros())
}

/// The values that a fact leaves to its variable.
pub(super) fn kept_by(fact: Fact) -> Domain {
    if fact.is_equal { only(fact.value) } else { !only(fact.value) }
}

pub(super) fn opposite(fact: Fact) -> Fact {
    Fact { is_equal: !fact.is_equal, ..fact }
}

/// What is learnt when a variable's domain shrinks: its value, or else each value that has gone.
pub(super) fn learnt(variable: usize, before: Domain, after: Domain) -> Vec<Fact> {
    match single(after) {
        Some(value) if after != before => vec![Fact::is(variable, value)],
        _ => values(before & !after).map(|value| Fact::is_not(variable, value)).collect(),
    }
}

/// Values that are ruled out, for some variables.
#[derive(Clone, Default)]
pub(super) struct Gone(BTreeMap<usize, Domain>);

impl Gone {
    pub(super) fn by(book: &Rulebook, facts: impl IntoIterator<Item = Fact>) -> Self {
        facts
            .into_iter()
            .map(|it| (it.variable, book.domains[it.variable] & !kept_by(it)))
            .collect()
    }

    pub(super) fn of(&self, variable: usize) -> Domain {
        self.0.get(&variable).copied().unwrap_or(0)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Ascending.
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, Domain)> {
        self.0.iter().map(|(&variable, &gone)| (variable, gone))
    }

    pub(super) fn extend(&mut self, more: impl IntoIterator<Item = (usize, Domain)>) {
        for (variable, gone) in more.into_iter().filter(|it| it.1 != 0) {
            *self.0.entry(variable).or_default() |= gone;
        }
    }
}

impl FromIterator<(usize, Domain)> for Gone {
    fn from_iter<I: IntoIterator<Item = (usize, Domain)>>(all: I) -> Self {
        let mut gone = Self::default();
        gone.extend(all);
        gone
    }
}
