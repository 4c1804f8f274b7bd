//! A step in sentences, for a reader who remembers the rules that were stated before.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::chain::Inference;
use super::domain::{Domain, Gone, kept_by};
use super::filters::Filters;
use super::insight::{Insight, Remark};
use super::patterns::{self, Pattern, counted};
use super::proof::Proof;
use super::rulebook::{Claim, Demand, Rule, Rulebook};
use super::step::Method;
use crate::base::language::tr;
use crate::solver::diagnosis::Fact;

/// Known values are listed if they take at most so many variables and clauses.
const MOST_LISTED: (usize, usize) = (5, 3);
pub(super) const SINGLES: [&str; 2] = ["naked single", "hidden single"];

pub(super) struct Narrator<'a, 'b> {
    pub(super) book: &'a Rulebook<'a>,
    pub(super) filters: &'b mut Filters<'a>,
    /// What the reader knows.
    pub(super) domains: Vec<Domain>,
    /// The variables that the last step changed, and whether it supposed something.
    pub(super) fresh: Vec<usize>,
    pub(super) has_supposed: bool,
    /// Whether every rule counts as familiar, to keep a long hint short.
    pub(super) is_terse: bool,
    stated: BTreeSet<String>,
    has_houses: bool,
}

/// The words for a step.
pub(super) struct Account {
    /// A well-known name for it.
    pub(super) technique: Option<&'static str>,
    pub(super) sentences: Vec<String>,
    pub(super) pattern: Option<Pattern>,
}

impl Account {
    pub(super) fn new(technique: Option<&'static str>, sentences: Vec<String>) -> Self {
        Self { technique, sentences, pattern: None }
    }
}

impl<'a, 'b> Narrator<'a, 'b> {
    pub(super) fn new(filters: &'b mut Filters<'a>, domains: Vec<Domain>) -> Self {
        let book = filters.book;
        let has_houses = book.rules.iter().any(|rule| matches!(rule.insight, Insight::Once));
        Self {
            book,
            filters,
            domains,
            fresh: Vec::new(),
            has_supposed: false,
            is_terse: false,
            stated: BTreeSet::new(),
            has_houses,
        }
    }

    pub(super) fn account(&mut self, proof: &Proof) -> Account {
        let (book, step) = (self.book, &proof.step);
        let conclusion = book.change(&Gone::by(book, step.facts.iter().copied()), &self.domains);
        match (step.method, &proof.links[..]) {
            (Method::Direct, _) if step.rules.is_empty() => {
                self.last_value(step.facts[0], &conclusion)
            }
            (Method::Direct, [link]) => self.direct(proof, link, &conclusion),
            (_, []) => self.search(proof, &conclusion),
            (_, [links @ .., broken]) => {
                match patterns::recognise(book, &self.domains, &step.rules, &proof.shown) {
                    Some(pattern) => Account {
                        technique: Some(pattern.technique),
                        sentences: vec![book.sentence(&pattern.clause), self.so(&conclusion)],
                        pattern: Some(pattern),
                    },
                    None => self.refutation(&proof.shown, links, broken),
                }
            }
        }
    }

    /// Whether the reader has met this rule or its like. From now on they have.
    pub(super) fn is_familiar(&mut self, rule: &Rule) -> bool {
        !self.stated.insert(rule.anywhere(&rule.sentence)) || self.is_terse
    }

    pub(super) fn so(&self, claim: &str) -> String {
        tr!(self.book.language, "So {claim}.", claim)
    }

    /// The house and the value of a rule that the one needs the other.
    pub(super) fn need(&self, rule: &'a Rule) -> Option<(&'a str, String)> {
        let house = rule.place.as_deref().filter(|_| matches!(rule.insight, Insight::Needed))?;
        Some((house, self.book.vocabulary.value(counted(rule)?)))
    }

    /// How a rule fails, if it can say.
    pub(super) fn breach(&self, rule: &Rule, domains: &[Domain]) -> Option<Remark> {
        let Insight::Breach(remark) = &rule.insight else { return None };
        remark(&rule.variables.iter().map(|&variable| domains[variable]).collect_vec())
    }

    fn last_value(&mut self, Fact { variable, value, .. }: Fact, conclusion: &str) -> Account {
        let (book, language) = (self.book, self.book.language);
        let sentence = match !self.stated.insert(String::new()) && self.has_houses {
            true => book.sentence(&book.vocabulary.claim(
                &[variable],
                &Claim::IsOneOf(vec![value]),
                language,
            )),
            false => book
                .inference(&book.vocabulary.last_value(book.place(variable), language), conclusion),
        };
        Account::new(self.has_houses.then_some(SINGLES[0]), vec![sentence])
    }

    fn direct(&mut self, proof: &Proof, link: &Inference, conclusion: &str) -> Account {
        let (book, language, first) = (self.book, self.book.language, proof.step.facts[0]);
        let rule = &book.rules[link.rule];
        if let Some((house, value)) = self.need(rule) {
            let places = book.place(first.variable);
            let clause = tr!(
                language,
                "the {value} of {house} can only go in {places}",
                value,
                house,
                places
            );
            return Account::new(Some(SINGLES[1]), vec![book.sentence(&clause)]);
        }
        if matches!(rule.insight, Insight::Breach(_)) {
            let mut otherwise = self.domains.clone();
            otherwise[first.variable] &= !kept_by(first);
            if self.breach(rule, &otherwise).is_some() {
                return self.refutation(&proof.step.facts, &[], link);
            }
        }
        let known = book.clauses(proof.premises.iter(), &self.domains);
        let is_listed =
            proof.premises.iter().count() <= MOST_LISTED.0 && known.len() <= MOST_LISTED.1;
        let is_evident = rule.is_thoughtless()
            || matches!(rule.demand, Demand::Count { .. })
            || proof.premises.iter().all(|it| self.fresh.contains(&it.0));
        let is_turn = self.has_supposed || rule.is_thoughtless();
        let from_known = |claim: &str, is_brief: bool| match &known[..] {
            [] => book.sentence(claim),
            _ if is_evident && is_brief && is_turn => tr!(language, "Now {claim}.", claim),
            _ if is_evident && is_brief => book.sentence(claim),
            _ if is_listed => book.inference(&language.clauses(&known), claim),
            _ => tr!(language, "From what is known there, {claim}.", claim),
        };
        let (stated, is_familiar) = (book.sentence(&rule.sentence), self.is_familiar(rule));
        if let Some(sets) = self.filters.combinations(link, &self.domains) {
            let fit = from_known(&tr!(language, "only {sets} can fit", sets), false);
            return Account::new(Some("combinations"), vec![stated, fit, self.so(conclusion)]);
        }
        let remark = rule.remark(link, &self.domains);
        let technique = remark.as_ref().map(|it| it.technique).or(rule.technique());
        let is_new = |it: &Remark| self.stated.insert(rule.anywhere(&it.clause));
        let remark = remark.filter(is_new).map(|it| book.sentence(&it.clause));
        let sentences = match (book.credited(conclusion, rule).filter(|_| is_familiar), remark) {
            (Some(claim), None) => vec![from_known(&claim, technique.is_none())],
            (None, None) if known.is_empty() => vec![book.inference(&rule.sentence, conclusion)],
            (credited, remark) => {
                let last = if known.is_empty() {
                    self.so(conclusion)
                } else {
                    from_known(conclusion, false)
                };
                credited
                    .is_none()
                    .then_some(stated)
                    .into_iter()
                    .chain(remark)
                    .chain([last])
                    .collect()
            }
        };
        Account::new(technique, sentences)
    }
}
