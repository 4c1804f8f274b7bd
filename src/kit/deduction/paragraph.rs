//! Steps that are one thought, told as one.

use itertools::Itertools;

use super::domain::{Domain, Gone, kept_by, values};
use super::insight::Insight;
use super::narrator::{Narrator, SINGLES};
use super::patterns::{Pattern, counted};
use super::proof::Proof;
use super::rulebook::Rulebook;
use super::step::Method;
use super::{Deduction, Grade, Grounds, Rating};
use crate::base::language::tr;
use crate::base::ordering::Ordered;

/// Easy steps are joined while they change at most so many variables.
const MOST_CHANGED: usize = 12;
const MOST_RULES_NAMED: usize = 6;

/// What steps must share to be joined. It is the same in every language.
#[derive(PartialEq)]
enum Kin {
    None,
    Singles,
    /// One easy rule each, with the same technique.
    Easy(Option<&'static str>),
    Pattern(Pattern),
    /// The same rule leads straight to a clash in some house.
    Clash(usize),
}

pub(super) struct Paragraph {
    kin: Kin,
    proofs: Vec<Proof>,
    rating: Rating,
    sentences: Vec<String>,
    /// The rule that the last sentence used, if more steps by it need no reason of their own, and what they give.
    refrain: Option<(Method, String)>,
    likewise: Vec<(usize, Domain)>,
    /// What the reader knew before it.
    domains: Vec<Domain>,
}

impl Paragraph {
    /// Tells a step, which the reader then knows.
    pub(super) fn new(narrator: &mut Narrator, proof: Proof) -> Self {
        let (book, account) = (narrator.book, narrator.account(&proof));
        let (step, rating) = (&proof.step, proof.step.rating());
        let rules = proof.links.iter().map(|link| &book.rules[link.rule]).collect_vec();
        let (is_direct, technique) = (step.method == Method::Direct, account.technique);
        let is_brief =
            technique.is_some() || rules.iter().all(|it| it.place.is_some() || it.is_thoughtless());
        let kin = match (account.pattern, &rules[..]) {
            (Some(pattern), _) => Kin::Pattern(pattern),
            _ if technique.is_some_and(|it| SINGLES.contains(&it)) => Kin::Singles,
            _ if is_direct && is_brief && rating.difficulty.grade() == Grade::Easy => {
                Kin::Easy(technique)
            }
            (_, [first, last])
                if !first.is_routine && last.is_routine && counted(last).is_some() =>
            {
                Kin::Clash(proof.links[0].rule)
            }
            _ => Kin::None,
        };
        narrator.has_supposed =
            !is_direct || rules.iter().any(|it| matches!(it.insight, Insight::Breach(_)));
        narrator.fresh = step.facts.iter().map(|fact| fact.variable).collect();
        // Last values and chains have no one rule, and are alike by their kin.
        let refrain = match &rules[..] {
            [rule] if is_direct => rule.is_thoughtless().then(|| rule.anywhere(&rule.sentence)),
            _ => Some(String::new()),
        };
        let refrain = refrain.map(|rule| (step.method, rule));
        let domains = narrator.domains.clone();
        step.facts.iter().for_each(|&fact| narrator.domains[fact.variable] &= kept_by(fact));
        let rating = Rating { technique: technique.unwrap_or(rating.technique), ..rating };
        let (proofs, sentences) = (vec![proof], account.sentences);
        Self { kin, proofs, rating, sentences, refrain, likewise: Vec::new(), domains }
    }

    /// Takes in the next paragraph, which has one step, or else gives it back.
    pub(super) fn join(&mut self, book: &Rulebook, next: Self) -> Option<Self> {
        let changed = self.proofs.iter().flat_map(|proof| &proof.step.facts).map(|it| it.variable);
        let Proof { step, premises, .. } = &next.proofs[0];
        let is_sequel =
            next.kin == Kin::Easy(None) && changed.clone().any(|it| premises.of(it) != 0);
        let all = changed.chain(step.facts.iter().map(|fact| fact.variable));
        let is_short = all.unique().count() <= MOST_CHANGED;
        let is_kin = self.kin == next.kin && self.kin != Kin::None;
        if !is_short || !(is_kin || is_sequel) {
            return Some(next);
        }
        if self.refrain.is_some() && self.refrain == next.refrain {
            for &fact in &next.proofs[0].step.facts {
                let gone = self.domains[fact.variable] & !kept_by(fact);
                match self.likewise.iter_mut().find(|it| it.0 == fact.variable) {
                    Some(earlier) => earlier.1 |= gone,
                    None => self.likewise.push((fact.variable, gone)),
                }
            }
        } else {
            self.close(book);
            self.sentences.extend(next.sentences);
            self.refrain = next.refrain;
        }
        let is_mixed = next.kin == Kin::Singles && self.rating.technique != next.rating.technique;
        self.rating.difficulty = self.rating.difficulty.max(next.rating.difficulty);
        self.rating.technique = if is_mixed { "singles" } else { self.rating.technique };
        self.proofs.extend(next.proofs);
        None
    }

    fn close(&mut self, book: &Rulebook) {
        // One single often leads to the next, so they keep their order.
        let some = self.likewise.chunks(if self.kin == Kin::Singles { 1 } else { usize::MAX });
        let clauses = some.flat_map(|some| book.clauses(some.iter().copied(), &self.domains));
        let claim = book.language.clauses(&clauses.collect_vec());
        self.likewise.clear();
        self.sentences
            .extend((!claim.is_empty()).then(|| tr!(book.language, "Likewise, {claim}.", claim)));
    }

    pub(super) fn deduction(mut self, book: &Rulebook) -> Deduction {
        self.close(book);
        let (language, domains, proofs) = (book.language, &self.domains, &self.proofs);
        let mut facts = proofs.iter().flat_map(|proof| &proof.step.facts).copied().collect_vec();
        facts.iter_mut().for_each(|it| it.value = book.decoded(it.variable, it.value));
        let (mut premises, mut concluded) = (Gone::default(), Gone::default());
        for proof in proofs {
            premises.extend(proof.premises.iter().map(|(at, gone)| (at, gone & !concluded.of(at))));
            concluded.extend(Gone::by(book, proof.step.facts.iter().copied()).iter());
        }
        let used = proofs.iter().flat_map(|proof| &proof.step.rules).map(|&rule| &book.rules[rule]);
        let (target, placed) = (facts[0].variable, used.clone().filter(|it| it.place.is_some()));
        let nearest =
            placed.clone().min_by_key(|it| (!it.variables.contains(&target), it.is_routine));
        let (place, area) = nearest
            .and_then(|rule| Some((rule.place.clone()?, rule.variables.clone())))
            .unwrap_or_else(|| (book.place(target), vec![target]));
        let links = proofs.iter().flat_map(|proof| &proof.links);
        let mentioned = match placed.exactly_one() {
            Ok(rule) => rule.variables.clone(),
            Err(_) => links.flat_map(|link| link.gives.iter()).map(|it| it.0).collect(),
        };
        let stated = premises.iter().chain(concluded.iter()).map(|it| it.0);
        let mentioned = mentioned.into_iter().chain(stated).ordered().dedup().collect_vec();
        let left = |at: usize| values(domains[at]).map(|code| book.decoded(at, code)).collect();
        let candidates = mentioned.iter().map(|&at| (at, left(at))).collect();
        let rules = used.map(|rule| rule.sentence.clone()).unique().collect_vec();
        let approach = match (&self.kin, &rules[..]) {
            (Kin::Pattern(it), _) => {
                tr!(
                    language,
                    "Use this technique: {technique}.",
                    technique = language.text(it.technique)
                )
            }
            (_, []) => tr!(language, "Count what it can still be."),
            (_, [rule]) => tr!(language, "Use this rule: {rule}.", rule),
            _ => tr!(
                language,
                "Use these rules together: {rules}.",
                rules = book.some_of(&rules, MOST_RULES_NAMED)
            ),
        };
        let premises = book.clauses(premises.iter(), &book.domains);
        let (reason, grounds) =
            (language.paragraph(&self.sentences), Some(Grounds { rules, premises, candidates }));
        Deduction { rating: self.rating, reason, facts, mentioned, place, area, approach, grounds }
    }
}
