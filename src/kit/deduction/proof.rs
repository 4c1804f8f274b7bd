//! A step with all that it rests on.

use itertools::Itertools;

use super::chain::{Cost, Inference};
use super::cores;
use super::domain::{Domain, Gone, kept_by, opposite};
use super::filters::Filters;
use super::insight::Insight;
use super::rulebook::Rulebook;
use super::step::{Method, Step};
use crate::base::budget::{Budget, Halt};
use crate::solver::diagnosis::Fact;

pub(super) struct Proof {
    /// With each value that it places.
    pub(super) step: Step,
    /// Its facts as they were found, where the opposite of each was supposed.
    pub(super) shown: Vec<Fact>,
    /// The one use of its rule, or the chain for its first fact. Trial and error has none.
    pub(super) links: Vec<Inference>,
    pub(super) premises: Gone,
}

impl Proof {
    /// Proves the facts of a step that are wanted, and any others that take nothing more. `None` if none is.
    pub(super) fn new(
        filters: &mut Filters,
        domains: &[Domain],
        found: &Step,
        is_wanted: &dyn Fn(Fact) -> bool,
        cost: Cost,
        work: u64,
        budget: Budget,
    ) -> Result<Option<Self>, Halt> {
        let (book, mut step) = (filters.book, found.with_placements(domains));
        let placed = step.facts.iter().filter(|it| it.is_equal).map(|it| it.variable).collect_vec();
        let is_wanted = |fact: &Fact| placed.contains(&fact.variable) || is_wanted(*fact);
        let is_implied = |fact: &Fact| {
            let places = |it: &Fact| it.is_equal && it.variable == fact.variable;
            !fact.is_equal && found.facts.iter().any(places)
        };
        let shown = found.facts.iter().copied().filter(|it| is_wanted(it) && !is_implied(it));
        let shown = shown.collect_vec();
        if shown.is_empty() {
            return Ok(None);
        }
        let goal = Gone::by(book, step.facts.iter().copied().filter(is_wanted));
        let followed = match (step.method, &step.rules[..]) {
            (Method::Direct, []) => Some((Vec::new(), goal.clone())),
            (Method::Direct, &[rule]) => {
                // What is known of the concluded variables themselves would make a circular reason.
                let cost = |at, value| if goal.of(at) == 0 { cost(at, value) } else { u8::MAX };
                let mut scope = Vec::new();
                filters.gather(rule, domains, &mut scope);
                filters.inference(rule, &scope, goal.clone(), &cost).map(|link| {
                    let premises = link.needs.clone();
                    (vec![link], premises)
                })
            }
            (Method::Supposition, rules) => {
                let chains =
                    shown.iter().map(|&it| filters.chain(rules, domains, opposite(it), cost));
                chains.collect::<Option<Vec<_>>>().into_iter().flatten().reduce(
                    |mut first, other| {
                        first.1.extend(other.1.iter());
                        first
                    },
                )
            }
            _ => None,
        };
        let (links, mut premises) = match followed {
            Some(followed) => followed,
            None => {
                let premises = cores::premises(
                    book,
                    &step.rules,
                    &shown,
                    domains,
                    cores::MOST_DELETIONS,
                    work,
                    budget,
                )?;
                (Vec::new(), Gone::by(book, premises))
            }
        };
        if let (Method::Direct, [link]) = (step.method, &links[..]) {
            let left = || book.rules[link.rule].variables.iter().zip(&link.left);
            let follows = |fact: Fact| {
                left().any(|(&at, it)| at == fact.variable && it & !kept_by(fact) == 0)
            };
            // A first look at a rule, or a well-known pattern, is pencilled in whole.
            let is_whole =
                premises.is_empty() || !matches!(book.rules[link.rule].insight, Insight::None);
            step.facts.retain(|fact| is_wanted(fact) || (is_whole && follows(*fact)));
        } else {
            step.facts.retain(is_wanted);
            let ruled_out = Gone::by(book, shown.iter().copied());
            premises.extend(goal.iter().map(|(at, gone)| (at, gone & !ruled_out.of(at))));
        }
        Ok(Some(Self { step, shown, links, premises }))
    }

    /// It is a fault if the SAT solver finds, within `work`, that the rules and the premises do not force the step.
    pub(super) fn confirm(&self, book: &Rulebook, work: u64, budget: Budget) -> Result<(), Halt> {
        let mut domains = book.domains.clone();
        self.premises.iter().for_each(|(variable, gone)| domains[variable] &= !gone);
        cores::premises(book, &self.step.rules, &self.step.facts, &domains, 0, work, budget)
            .map(drop)
    }
}
