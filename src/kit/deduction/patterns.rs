//! Recognises pointing, fish and subsets in a step whose rules only count the values of houses.

use itertools::Itertools;

use super::domain::{Domain, only, values};
use super::insight::Insight;
use super::rulebook::{Demand, Rule, Rulebook};
use crate::base::language::tr;
use crate::solver::diagnosis::Fact;

/// By size, from two.
const FISH: [&str; 3] = ["X-wing", "swordfish", "jellyfish"];
const HIDDEN: [&str; 3] = ["hidden pair", "hidden triple", "hidden quad"];
const NAKED: [&str; 3] = ["naked pair", "naked triple", "naked quad"];

/// Equal patterns are one thought, whatever they rule out.
#[derive(PartialEq)]
pub(super) struct Pattern {
    pub(super) technique: &'static str,
    pub(super) clause: String,
    pub(super) cells: Vec<usize>,
}

struct Counts<'a> {
    book: &'a Rulebook<'a>,
    domains: &'a [Domain],
    /// What the step rules out.
    facts: &'a [Fact],
    /// The rules that need a value, and those that allow it only once.
    needs: Vec<&'a Rule<'a>>,
    limits: Vec<&'a Rule<'a>>,
}

/// The one value that a rule counts, or else none.
pub(super) fn counted(rule: &Rule) -> Option<u32> {
    let Demand::Count { values, range } = &rule.demand else { return None };
    let is_plain =
        matches!(rule.insight, Insight::Needed) || (rule.is_routine && *range == (0..=1));
    values.iter().all_equal_value().ok().copied().filter(|_| is_plain)
}

fn values_of(rules: &[&Rule]) -> Domain {
    rules.iter().filter_map(|rule| counted(rule)).fold(0, |all, value| all | only(value))
}

fn is_house(rule: &&Rule) -> bool {
    matches!(rule.insight, Insight::Once | Insight::Needed)
}

pub(super) fn recognise(
    book: &Rulebook,
    domains: &[Domain],
    rules: &[usize],
    facts: &[Fact],
) -> Option<Pattern> {
    let all = rules.iter().map(|&rule| &book.rules[rule]);
    if facts.iter().any(|fact| fact.is_equal) || all.clone().any(|rule| counted(rule).is_none()) {
        return None;
    }
    let (needs, limits) = all.partition(|rule| matches!(rule.insight, Insight::Needed));
    let counts = Counts { book, domains, facts, needs, limits };
    [Counts::pointing, Counts::fish, Counts::hidden, Counts::naked]
        .iter()
        .find_map(|it| it(&counts))
}

impl Counts<'_> {
    /// Where the needed values can still go.
    fn places(&self) -> Vec<usize> {
        let wanted = values_of(&self.needs);
        let all = self.needs.iter().flat_map(|rule| &rule.variables).copied();
        all.filter(|&cell| self.domains[cell] & wanted != 0).unique().collect()
    }

    /// The one value of every rule and fact, if no fact is about one of its needed places.
    fn lone_value(&self) -> Option<String> {
        let (value, places) = (self.facts[0].value, self.places());
        let is_apart = |fact: &Fact| fact.value == value && !places.contains(&fact.variable);
        (values_of(&self.needs) | values_of(&self.limits) == only(value)
            && self.facts.iter().all(is_apart))
        .then(|| self.book.vocabulary.value(value))
    }

    fn houses(&self, rules: &[&Rule]) -> String {
        self.book.language.all_of(rules.iter().filter_map(|rule| rule.place.as_ref()))
    }

    fn names(&self, cells: &[usize]) -> Vec<String> {
        cells.iter().map(|&cell| self.book.place(cell)).collect()
    }

    fn symbols(&self, all: Domain) -> String {
        self.book.language.all_of(values(all).map(|value| self.book.vocabulary.value(value)))
    }

    fn pointing(&self) -> Option<Pattern> {
        let (language, value, cells) = (self.book.language, self.lone_value()?, self.places());
        let [need] = self.needs[..] else { return None };
        let clash = |(fact, cell): (&Fact, &usize)| {
            self.limits
                .iter()
                .any(|it| it.variables.contains(cell) && it.variables.contains(&fact.variable))
        };
        self.facts.iter().cartesian_product(&cells).all(clash).then_some(())?;
        let (house, places) = (self.houses(&self.needs), language.one_of(self.names(&cells)));
        let clause =
            tr!(language, "the {value} of {house} can only go in {places}", value, house, places);
        let (technique, clause) = match self.limits[..] {
            [limit] if is_house(&limit) => (
                // Rows and columns come first in a rulebook, and it is they that claim.
                if std::ptr::from_ref(need) < limit { "claiming" } else { "pointing" },
                tr!(
                    language,
                    "{clause}, within {house}",
                    clause,
                    house = self.houses(&self.limits)
                ),
            ),
            _ => {
                let seen = self.facts.iter().map(|fact| self.book.place(fact.variable));
                (
                    "pointing",
                    tr!(
                        language,
                        "{clause}, each of which sees {cells}",
                        clause,
                        cells = language.all_of(seen)
                    ),
                )
            }
        };
        Some(Pattern { technique, clause, cells })
    }

    fn fish(&self) -> Option<Pattern> {
        let (value, cells) = (self.lone_value()?, self.places());
        let technique = *FISH.get(self.needs.len().checked_sub(2)?)?;
        let are_parallel = |rules: &[&Rule]| {
            rules.iter().all(is_house) && rules.iter().flat_map(|it| &it.variables).all_unique()
        };
        let is_covered = |cell: &usize| self.limits.iter().any(|it| it.variables.contains(cell));
        let is_fish = self.needs.len() == self.limits.len()
            && are_parallel(&self.needs)
            && are_parallel(&self.limits)
            && cells.iter().chain(self.facts.iter().map(|it| &it.variable)).all(is_covered);
        let clause = tr!(
            self.book.language,
            "in {houses}, {value} can only go in {others}, which then have theirs",
            houses = self.houses(&self.needs),
            value,
            others = self.houses(&self.limits)
        );
        is_fish.then_some(Pattern { technique, clause, cells })
    }

    fn hidden(&self) -> Option<Pattern> {
        let (language, all, cells) = (self.book.language, values_of(&self.needs), self.places());
        let technique = *HIDDEN.get(self.needs.len().checked_sub(2)?)?;
        let is_hidden = self.needs.iter().map(|rule| &rule.variables).all_equal()
            && cells.len() == all.count_ones() as usize
            && self
                .facts
                .iter()
                .all(|it| cells.contains(&it.variable) && all & only(it.value) == 0);
        let clause = tr!(
            language,
            "the {values} of {house} can only go in {cells}, and fill them",
            values = self.symbols(all),
            house = self.houses(&self.needs[..1]),
            cells = language.all_of(self.names(&cells))
        );
        is_hidden.then_some(Pattern { technique, clause, cells })
    }

    fn naked(&self) -> Option<Pattern> {
        let (language, all) = (self.book.language, values_of(&self.limits));
        let technique = *NAKED.get((all.count_ones() as usize).checked_sub(2)?)?;
        self.limits.iter().copied().filter(is_house).find_map(|house| {
            let is_within = |&cell: &usize| self.domains[cell] & !all == 0;
            let cells = house.variables.iter().copied().filter(is_within).collect_vec();
            let is_cleared = |Fact { variable, value, .. }: &Fact| {
                house.variables.contains(variable)
                    && !cells.contains(variable)
                    && all & only(*value) != 0
            };
            let is_naked =
                cells.len() == all.count_ones() as usize && self.facts.iter().all(is_cleared);
            let clause = tr!(
                language,
                "{cells} have only {values} left, and use them up in {house}",
                cells = language.all_of(self.names(&cells)),
                values = self.symbols(all),
                house = self.houses(&[house])
            );
            is_naked.then_some(Pattern { technique, clause, cells })
        })
    }
}
