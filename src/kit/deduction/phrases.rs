//! Clauses on the values that variables keep, and the sentences that join them.

use itertools::Itertools;

use super::domain::{Domain, Gone, single, values};
use super::rulebook::{Claim, Rule, Rulebook};
use crate::base::language::tr;
use crate::base::text::capitalised;

/// The shorter of what is `left` and what has `gone`.
fn claim(left: Domain, gone: Domain) -> Claim {
    let runs = |all: Domain| (all & !(all << 1)).count_ones();
    match single(left) {
        Some(value) => Claim::Is(value),
        None if (runs(left), left.count_ones()) < (runs(gone), gone.count_ones()) => {
            Claim::IsOneOf(values(left).collect())
        }
        None => Claim::IsNoneOf(values(gone).collect()),
    }
}

impl Rulebook<'_> {
    /// Clauses for what is gone from `domains`, or is about to go. Variables that fare alike share one.
    pub(super) fn clauses(
        &self,
        gone: impl IntoIterator<Item = (usize, Domain)>,
        domains: &[Domain],
    ) -> Vec<String> {
        let told = |(at, gone): (usize, Domain)| {
            (at, self.decoded_claim(at, claim(domains[at] & !gone, gone)))
        };
        let claims = gone.into_iter().map(told).collect_vec();
        let clause = |claim: &Claim| {
            let variables = claims.iter().filter(|it| it.1 == *claim).map(|it| it.0).collect_vec();
            self.vocabulary.claim(&variables, claim, self.language)
        };
        claims.iter().map(|it| &it.1).unique().map(clause).collect()
    }

    /// One clause for the values that are about to go from `domains`.
    pub(super) fn change(&self, gone: &Gone, domains: &[Domain]) -> String {
        let fresh = gone.iter().map(|(at, gone)| (at, gone & domains[at]));
        self.language.clauses(&self.clauses(fresh, domains))
    }

    /// The same within a longer list: with commas alone, unless a clause has a list of its own.
    pub(super) fn series(&self, gone: &Gone, domains: &[Domain]) -> String {
        let (language, clauses) = (self.language, self.clauses(gone.iter(), domains));
        match &clauses[..] {
            [first, between @ .., last] if clauses.len() == gone.iter().count() => {
                let join = |one, other| tr!(language, "{one}, {other}", one, other);
                let one = between.iter().fold(first.clone(), join);
                tr!(language, "{one} and {other}", one, other = last)
            }
            _ => language.clauses(&clauses),
        }
    }

    /// `A.`
    pub(super) fn sentence(&self, clause: &str) -> String {
        capitalised(&tr!(self.language, "{clause}.", clause))
    }

    /// `A, so B.`
    pub(super) fn inference(&self, cause: &str, effect: &str) -> String {
        capitalised(&tr!(self.language, "{cause}, so {effect}.", cause, effect))
    }

    /// A claim with a short mention of the rule that gives it, if there is one. Some rules need none.
    pub(super) fn credited(&self, claim: &str, rule: &Rule) -> Option<String> {
        if rule.is_thoughtless() {
            return Some(claim.into());
        }
        let rule = rule.nickname.as_deref().or(rule.name())?;
        Some(tr!(self.language, "{claim} ({rule})", claim, rule))
    }

    /// Trial and error can need dozens of rules, of which this names the first few.
    pub(super) fn some_of(&self, clauses: &[String], most: usize) -> String {
        let language = self.language;
        match clauses.split_at_checked(most) {
            Some((named, rest)) if rest.len() > 1 => language
                .clauses(&[named, &[tr!(language, "{count} more", count = rest.len())]].concat()),
            _ => language.clauses(clauses),
        }
    }
}
