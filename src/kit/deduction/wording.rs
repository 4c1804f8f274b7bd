//! A step in sentences.

use itertools::Itertools;

use super::domain::{Domain, kept_by, opposite, single, values};
use super::probing::{Change, Link};
use super::rulebook::{Claim, Rulebook};
use super::step::{Method, Step};
use super::{Deduction, Grounds};
use crate::base::language::tr;
use crate::base::ordering::Ordered;
use crate::base::text::capitalised;
use crate::solver::diagnosis::Fact;

/// Trial and error can need dozens of rules and known values. Its sentences name so many of each.
const MOST_NAMED: usize = 6;

struct Wording<'a> {
    book: &'a Rulebook<'a>,
    /// Before the step.
    domains: &'a [Domain],
}

/// `chain` is how the opposite of the step's first fact breaks a rule, if that was followed.
pub(super) fn deduction(
    book: &Rulebook,
    domains: &[Domain],
    step: &Step,
    premises: &[Fact],
    chain: &[Link],
) -> Deduction {
    let (wording, language, target) =
        (Wording { book, domains }, book.language, step.facts[0].variable);
    let rules =
        step.rules.iter().map(|&rule| book.rules[rule].sentence.clone()).unique().collect_vec();
    let known = wording.premises(premises);
    let reason = match step.method {
        Method::Supposition if chain.len() > 1 => wording.chain(step, &known, chain),
        _ if step.rules.len() <= 1 && step.method != Method::Search => {
            wording.direct(step, &rules, &known)
        }
        _ => wording.search(step, &rules, &known),
    };
    let mut placed =
        step.rules.iter().map(|&rule| &book.rules[rule]).filter(|rule| rule.place.is_some());
    let nearest = placed.clone().find(|rule| rule.variables.contains(&target)).or(placed.next());
    let (place, area) = nearest
        .and_then(|rule| Some((rule.place.clone()?, rule.variables.clone())))
        .unwrap_or_else(|| (book.place(target), vec![target]));
    let local = step.rules.iter().copied().filter(|&rule| book.rules[rule].place.is_some());
    let mentioned = match &local.collect_vec()[..] {
        local @ [_] => book.variables_of(local),
        _ => chain.iter().flat_map(|link| &link.changes).map(|change| change.variable).collect(),
    };
    let stated = premises.iter().chain(&step.facts).map(|fact| fact.variable);
    let mentioned = mentioned.into_iter().chain(stated).ordered().dedup().collect_vec();
    let candidates = mentioned.iter().map(|&at| (at, values(domains[at]).collect())).collect();
    let approach = match &rules[..] {
        [] => tr!(language, "Count what it can still be."),
        [rule] => tr!(language, "Use this rule: {rule}.", rule),
        _ => tr!(language, "Use these rules together: {rules}.", rules = wording.some_of(&rules)),
    };
    let (facts, grounds) =
        (step.facts.clone(), Some(Grounds { rules, premises: known, candidates }));
    Deduction { rating: step.rating(), reason, facts, mentioned, place, area, approach, grounds }
}

impl Wording<'_> {
    /// Clauses that say which values each variable keeps. Variables that keep the same share one.
    fn clauses(&self, kept: impl IntoIterator<Item = (usize, Domain)>) -> Vec<String> {
        let claim = |(variable, kept): (usize, Domain)| {
            let all = self.book.domains[variable];
            let (left, gone) = (all & kept, all & !kept);
            let claim = match single(left) {
                Some(value) => Claim::Is(value),
                None if left.count_ones() < gone.count_ones() => {
                    Claim::IsOneOf(values(left).collect())
                }
                None => Claim::IsNoneOf(values(gone).collect()),
            };
            (variable, claim)
        };
        let claims = kept.into_iter().map(claim).collect_vec();
        let clause = |claim: &Claim| {
            let variables = claims.iter().filter(|it| it.1 == *claim).map(|it| it.0).collect_vec();
            self.book.vocabulary.claim(&variables, claim, self.book.language)
        };
        claims.iter().map(|it| &it.1).unique().map(clause).collect()
    }

    fn facts(&self, facts: &[Fact]) -> String {
        self.book.language.clauses(&self.clauses(by_variable(facts)))
    }

    /// A placed value is named outright, unless all that matters is one value that it is not.
    fn premises(&self, premises: &[Fact]) -> Vec<String> {
        self.clauses(by_variable(premises).into_iter().map(|(variable, kept)| {
            let is_named = single(self.domains[variable]).is_some() && kept.count_zeros() > 1;
            (variable, if is_named { self.domains[variable] } else { kept })
        }))
    }

    fn some_of(&self, clauses: &[String]) -> String {
        let language = self.book.language;
        match clauses.split_at_checked(MOST_NAMED) {
            Some((named, rest)) if rest.len() > 1 => language
                .clauses(&[named, &[tr!(language, "{count} more", count = rest.len())]].concat()),
            _ => language.clauses(clauses),
        }
    }

    /// `A, so B.`
    fn inference(&self, cause: &str, effect: &str) -> String {
        capitalised(&tr!(self.book.language, "{cause}, so {effect}.", cause, effect))
    }

    fn known(&self, premises: &str) -> String {
        tr!(self.book.language, "Known so far: {premises}.", premises)
    }

    fn sentence(&self, clause: &str) -> String {
        capitalised(&tr!(self.book.language, "{clause}.", clause))
    }

    fn direct(&self, step: &Step, rules: &[String], known: &[String]) -> String {
        let (language, conclusion) = (self.book.language, self.facts(&step.facts));
        match rules {
            [] => {
                let place = self.book.place(step.facts[0].variable);
                self.inference(&self.book.vocabulary.last_value(place, language), &conclusion)
            }
            [rule, ..] if known.is_empty() => self.inference(rule, &conclusion),
            [rule, ..] => language.paragraph([
                self.sentence(rule),
                self.inference(&language.clauses(known), &conclusion),
            ]),
        }
    }

    fn chain(&self, step: &Step, known: &[String], chain: &[Link]) -> String {
        let language = self.book.language;
        let link = |link: &Link| {
            let rule = &self.book.rules[link.rule].sentence;
            let kept = |&Change { variable, before, after }: &Change| {
                (variable, if single(after).is_some() { after } else { after | !before })
            };
            match &self.clauses(link.changes.iter().map(kept))[..] {
                [] => tr!(language, "But {rule}.", rule),
                effects => self.inference(rule, &language.clauses(effects)),
            }
        };
        let (first, others) = step.facts.split_at(1);
        let likewise = (!others.is_empty())
            .then(|| tr!(language, "In the same way, {claim}.", claim = self.facts(others)));
        let known = (!known.is_empty()).then(|| self.known(&language.clauses(known)));
        let so = tr!(language, "So {claim}.", claim = self.facts(first));
        let steps = known.into_iter().chain([self.supposition(step)]).chain(chain.iter().map(link));
        language.paragraph(steps.chain([so]).chain(likewise))
    }

    fn search(&self, step: &Step, rules: &[String], known: &[String]) -> String {
        let language = self.book.language;
        let known = (!known.is_empty()).then(|| self.known(&self.some_of(known)));
        let failure = match rules {
            [rule] => tr!(language, "However you go on, this rule breaks: {rule}.", rule),
            _ => tr!(
                language,
                "However you go on, one of these rules breaks: {rules}.",
                rules = self.some_of(rules)
            ),
        };
        let so = tr!(language, "So {claim}.", claim = self.facts(&step.facts));
        language.paragraph(known.into_iter().chain([self.supposition(step), failure, so]))
    }

    /// The opposite of the step's first fact: as a value, if the variable has only one other.
    fn supposition(&self, step: &Step) -> String {
        let supposed = opposite(step.facts[0]);
        let left = self.domains[supposed.variable] & kept_by(supposed);
        let language = self.book.language;
        match single(left).map(|value| Fact::is(supposed.variable, value)) {
            Some(supposed) => {
                tr!(language, "Suppose that {claim}.", claim = self.facts(&[supposed]))
            }
            None => tr!(
                language,
                "Suppose it is false that {claim}.",
                claim = self.facts(&step.facts[..1])
            ),
        }
    }
}

/// The values that some facts leave to each of their variables, ascending.
fn by_variable(facts: &[Fact]) -> Vec<(usize, Domain)> {
    let each = facts.iter().ordered().map(|&fact| (fact.variable, kept_by(fact)));
    each.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 & b.1)) } else { Err((a, b)) }).collect()
}
