//! The sentences for a step that supposes its opposite. They give the conclusion, and then what happens otherwise.

use itertools::Itertools;

use super::chain::Inference;
use super::domain::{Domain, Gone, kept_by, only, single};
use super::insight::Insight;
use super::narrator::{Account, Narrator};
use super::patterns::counted;
use super::proof::Proof;
use super::rulebook::{Claim, Demand, Rule};
use crate::base::language::tr;
use crate::solver::diagnosis::Fact;

const MOST_NAMED: usize = 4;

/// A variable that a link changes, the values that go, and those that are left.
type Change = (usize, Domain, Domain);

impl<'a> Narrator<'a, '_> {
    pub(super) fn search(&self, proof: &Proof, conclusion: &str) -> Account {
        let (book, language) = (self.book, self.book.language);
        let rules = proof.step.rules.iter().map(|&rule| &book.rules[rule]);
        let names = rules.map(|rule| rule.name().unwrap_or(&rule.sentence).to_owned()).unique();
        let failure = match proof.step.rules[..] {
            [rule] => tr!(
                language,
                "Otherwise, however you go on, this rule breaks: {rule}.",
                rule = book.rules[rule].sentence
            ),
            _ => tr!(
                language,
                "Otherwise, however you go on, one of these breaks: {rules}.",
                rules = book.some_of(&names.collect_vec(), MOST_NAMED)
            ),
        };
        Account::new(None, vec![book.sentence(conclusion), failure])
    }

    /// The opposite of the first of `facts` leads through `links` to the `broken` one, and the others are alike.
    pub(super) fn refutation(
        &mut self,
        facts: &[Fact],
        links: &[Inference],
        broken: &Inference,
    ) -> Account {
        let (book, language, first) = (self.book, self.book.language, facts[0]);
        let (rule, mut domains) = (&book.rules[broken.rule], self.domains.clone());
        domains[first.variable] &= !kept_by(first);
        let mut told = links.iter().map(|link| self.follow(link, &mut domains)).collect_vec();
        let (breach, emptied) = (self.breach(rule, &domains), emptied(&mut told, rule));

        // Crossing out goes without saying, unless it is all that happens or more than a count rests on it.
        let is_all =
            told.iter().all(|it| it.0.is_routine) && self.need(rule).is_none() && !rule.is_routine;
        let is_user =
            |link: &&Inference| is_all || matches!(book.rules[link.rule].demand, Demand::Stated(_));
        let users = links.iter().chain(breach.is_none().then_some(broken)).filter(is_user);
        let used: Gone = users.flat_map(|link| link.needs.iter()).collect();
        for (_, changes) in told
            .iter_mut()
            .filter(|it| it.0.is_routine || (it.0.is_thoughtless() && breach.is_some()))
        {
            let is_move = |left| single(left).is_some_and(|value| Some(value) != book.blank);
            changes.retain(|&(at, gone, left)| is_move(left) || gone & used.of(at) != 0);
        }
        let told = told.into_iter().filter(|it| !it.1.is_empty()).coalesce(|a, b| {
            let is_alike = [a.0, b.0].iter().all(|it| it.is_routine)
                && (a.0.sentence == b.0.sentence
                    || a.0.name().is_some_and(|it| Some(it) == b.0.name()));
            if is_alike { Ok((a.0, [a.1, b.1].concat())) } else { Err((a, b)) }
        });

        let mut groups: Vec<Vec<String>> = vec![Vec::new()];
        for (rule, changes) in told {
            let (clause, is_long) = self.link(rule, &changes, &mut domains);
            // Its reason must not seem to cover the clauses before it.
            groups.extend(is_long.then(Vec::new));
            groups.last_mut().into_iter().for_each(|open| open.push(clause.clone()));
            groups.extend(is_long.then(Vec::new));
        }
        groups.retain(|clauses| !clauses.is_empty());
        let is_familiar = self.is_familiar(rule);
        let ending = match (&breach, emptied) {
            (Some(it), _) if is_familiar => Some(it.clause.clone()),
            (Some(it), _) => Some(tr!(
                language,
                "{claim}, though {rule}",
                claim = it.clause,
                rule = rule.sentence
            )),
            (_, Some(cell)) => {
                Some(tr!(language, "nothing is left for {cell}", cell = book.place(cell)))
            }
            _ => self.failure(rule, is_familiar),
        };
        let but = ending.is_none().then(|| match groups.is_empty() {
            true => tr!(language, "Otherwise this rule breaks: {rule}.", rule = rule.sentence),
            false => tr!(language, "But {rule}.", rule = rule.sentence),
        });
        let (length, claims) =
            (groups.len(), groups.iter().map(|it| language.clauses(it)).chain(ending));
        let story = claims.enumerate().map(|(index, claim)| match index {
            0 => tr!(language, "Otherwise {claim}.", claim),
            _ if index < length => tr!(language, "Then {claim}.", claim),
            _ => tr!(language, "But then {claim}.", claim),
        });
        let conclusion = book.sentence(&book.change(&Gone::by(book, [first]), &self.domains));
        let sentences =
            [conclusion].into_iter().chain(story).chain(but).chain(self.likewise(facts));
        let all = links.iter().chain([broken]).filter(|_| links.len() < 2);
        let technique = all.filter_map(|link| book.rules[link.rule].technique()).next();
        Account::new(breach.as_ref().map(|it| it.technique).or(technique), sentences.collect())
    }

    /// Applies a link. More than is wanted of it goes only where that leaves one value.
    fn follow(&self, link: &Inference, domains: &mut [Domain]) -> (&'a Rule<'a>, Vec<Change>) {
        let rule = &self.book.rules[link.rule];
        let change = |(&at, &left): (&usize, &Domain)| {
            let gone = link.gives.of(at) & domains[at];
            (gone != 0).then(|| {
                domains[at] = single(domains[at] & left).map_or(domains[at] & !gone, only);
                (at, gone, domains[at])
            })
        };
        (rule, rule.variables.iter().zip(&link.left).filter_map(change).collect())
    }

    /// A clause for a link, and whether it spells its rule out.
    fn link(
        &mut self,
        rule: &'a Rule,
        changes: &[Change],
        domains: &mut [Domain],
    ) -> (String, bool) {
        let (book, language) = (self.book, self.book.language);
        if let Some((house, value)) = self.need(rule) {
            let cell = book.place(changes[0].0);
            return (
                tr!(language, "the {value} of {house} goes in {cell}", value, house, cell),
                false,
            );
        }
        if let &[(at, _, left)] = changes
            && let Some(value) = single(left).filter(|_| book.domains[at].count_ones() > 2)
            && rule.is_routine
            && !matches!(rule.insight, Insight::Once)
        {
            // This rule is only the last of several to cross something out.
            let claim = Claim::IsOneOf(vec![book.decoded(at, value)]);
            return (book.vocabulary.claim(&[at], &claim, language), false);
        }
        changes.iter().for_each(|&(at, _, left)| domains[at] = left);
        let gone: Gone = changes.iter().map(|it| (it.0, it.1)).collect();
        let claim = book.series(&gone, domains);
        let is_familiar = self.is_familiar(rule) || matches!(rule.insight, Insight::Once);
        match book.credited(&claim, rule).filter(|_| is_familiar) {
            Some(clause) => (clause, false),
            None => (tr!(language, "{claim}, since {rule}", claim, rule = rule.sentence), true),
        }
    }

    /// A clause for a rule that breaks, unless its own sentence is needed.
    fn failure(&self, rule: &'a Rule, is_familiar: bool) -> Option<String> {
        let (language, house) = (self.book.language, rule.name()?);
        let value = counted(rule).map(|value| self.book.vocabulary.value(value));
        match (&rule.insight, &rule.demand) {
            (Insight::Needed, _) => {
                Some(tr!(language, "{house} has no {value}", house, value = value?))
            }
            (Insight::Once, _) => {
                Some(tr!(language, "{value} repeats in {house}", house, value = value?))
            }
            (_, Demand::Stated(_)) if is_familiar && !rule.is_thoughtless() => {
                Some(tr!(language, "{name} breaks", name = house))
            }
            _ => None,
        }
    }

    fn likewise(&self, facts: &[Fact]) -> Option<String> {
        let (book, mut domains) = (self.book, self.domains.clone());
        domains[facts[0].variable] &= kept_by(facts[0]);
        let claim = book.change(&Gone::by(book, facts[1..].iter().copied()), &domains);
        (facts.len() > 1).then(|| tr!(book.language, "Likewise, {claim}.", claim))
    }
}

/// The variable to which crossing out leaves no value, if that is how a chain ends. It is taken out of the chain.
fn emptied(told: &mut [(&Rule, Vec<Change>)], broken: &Rule) -> Option<usize> {
    let is_house = |rule: &Rule| matches!(rule.insight, Insight::Once);
    let value = counted(broken).filter(|_| is_house(broken))?;
    let (_, changes) = told.last_mut().filter(|it| is_house(it.0))?;
    let clashes = |it: &Change| it.2 == only(value) && broken.variables.contains(&it.0);
    let last = changes.iter().positions(clashes).exactly_one().ok()?;
    Some(changes.remove(last).0)
}
