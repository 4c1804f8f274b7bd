//! What a practised player sees in a rule, beyond its sentence. It changes the words of a step, never its rating.

use itertools::Itertools;

use super::chain::Inference;
use super::domain::{Domain, only, single, values};
use super::filters::Filters;
use super::rulebook::{Demand, Rule, Rulebook};

/// A rule up to this weight is applied without thought, or up to twice this if bare cells say where it is.
const THOUGHTLESS: u32 = 2;
/// More combinations are no help, and the search for them gives up after so many tries.
const MOST_COMBINATIONS: usize = 4;
const MOST_TRIES: usize = 500;

/// A well-known pattern, and a clause that shows it in this puzzle.
pub(crate) struct Remark {
    pub(crate) technique: &'static str,
    pub(crate) clause: String,
}

type OnStep<'a> = Box<dyn Fn(&[Domain], &[Domain]) -> Option<Remark> + 'a>;
type OnBreach<'a> = Box<dyn Fn(&[Domain]) -> Option<Remark> + 'a>;

/// A closure gets the domains of the rule's variables.
pub(crate) enum Insight<'a> {
    None,
    /// A house has a value at most once, or needs it. Singles, subsets and fish are made of these.
    Once,
    Needed,
    /// Finding the rule is itself this technique.
    Technique(&'static str),
    /// A player lists the sets of values that fit.
    Combinations {
        may_repeat: bool,
    },
    /// From the domains before and after a step.
    Step(OnStep<'a>),
    /// Where the rule fails, from domains that break it.
    Breach(OnBreach<'a>),
}

impl<'a> Rulebook<'a> {
    pub(crate) fn see_last_as(&mut self, insight: Insight<'a>) {
        self.rules.last_mut().map(|rule| rule.seen_as(insight));
    }
}

impl<'a> Rule<'a> {
    pub(crate) fn seen_as(&mut self, insight: Insight<'a>) -> &mut Self {
        self.insight = insight;
        self
    }

    /// A word that is enough to tell it from the other rules on its variables.
    pub(crate) fn nicknamed(&mut self, nickname: Option<String>) -> &mut Self {
        self.nickname = nickname;
        self
    }

    /// Whether a reader who has met it once needs no reminder.
    pub(super) fn is_thoughtless(&self) -> bool {
        match self.place {
            Some(_) if self.name().is_none() => self.weight <= 2 * THOUGHTLESS,
            _ => self.weight <= THOUGHTLESS || (self.is_routine && self.place.is_none()),
        }
    }

    pub(super) fn technique(&self) -> Option<&'static str> {
        if let Insight::Technique(technique) = self.insight { Some(technique) } else { None }
    }

    /// What there is to say of a step by this rule alone.
    pub(super) fn remark(&self, link: &Inference, domains: &[Domain]) -> Option<Remark> {
        let Insight::Step(remark) = &self.insight else { return None };
        let before = self.variables.iter().map(|&at| domains[at]).collect_vec();
        remark(&before, &before.iter().zip(&link.left).map(|(was, left)| was & left).collect_vec())
    }

    /// Its place, if that can stand for it once a reader knows the rule. Bare cells, such as `r1c2`, cannot.
    pub(super) fn name(&self) -> Option<&str> {
        let is_cell = |word: &str| matches!(word.as_bytes(), [b'r', b'0'..=b'9', ..]);
        // In Chinese, a clue's name starts with its cell too.
        let is_bare = |place: &str| {
            is_cell(place)
                && place.rsplit(|it: char| !it.is_ascii_alphanumeric()).take(1).all(is_cell)
        };
        let is_spelt_out = self.technique().is_some();
        self.place
            .as_deref()
            .filter(|it| self.sentence.contains(it) && !is_bare(it) && !is_spelt_out)
    }

    /// What a clause about it has in common with that about the same rule in another place.
    pub(super) fn anywhere(&self, clause: &str) -> String {
        let clause = self.place.as_ref().map_or(clause.into(), |place| clause.replace(place, ""));
        // A count's number is there to see, while another rule's may be stated nowhere else.
        let is_count = matches!(self.demand, Demand::Count { .. });
        clause.replace(|letter: char| is_count && letter.is_ascii_digit(), "")
    }
}

impl Filters<'_> {
    /// The few sets of values that fit a rule, from the values that are placed and those that a link needs.
    pub(super) fn combinations(&mut self, link: &Inference, domains: &[Domain]) -> Option<String> {
        let (book, rule) = (self.book, &self.book.rules[link.rule]);
        let is_open = |at: usize| single(domains[at]).is_none();
        let has_choice = rule.variables.iter().filter(|&&at| is_open(at)).count() > 1;
        (matches!(rule.insight, Insight::Combinations { .. }) && has_choice).then_some(())?;
        let known = |&at: &usize| match is_open(at) && link.needs.of(at) == 0 {
            true => book.domains[at],
            false => domains[at],
        };
        let (scope, mut found) = (rule.variables.iter().map(known).collect(), Vec::new());
        self.list_combinations(link.rule, scope, &mut found, &mut (0..MOST_TRIES))?;
        let written = |set: &Vec<u32>| {
            format!("{{{}}}", set.iter().map(|&it| book.vocabulary.value(it)).join(","))
        };
        Some(book.language.one_of(found.iter().map(written)))
    }

    /// Adds each set of values that the rule allows within `scope`. `None` if there are too many.
    fn list_combinations(
        &mut self,
        rule: usize,
        mut scope: Vec<Domain>,
        found: &mut Vec<Vec<u32>>,
        tries: &mut std::ops::Range<usize>,
    ) -> Option<()> {
        tries.next()?;
        if !self.narrow(rule, &mut scope) {
            return Some(());
        }
        let all = scope.iter().fold(0, |all, domain| all | domain);
        if matches!(self.book.rules[rule].insight, Insight::Combinations { may_repeat: false })
            && found.contains(&values(all).collect())
        {
            return Some(());
        }
        let Some(open) = scope.iter().position(|&domain| single(domain).is_none()) else {
            let set = scope.into_iter().filter_map(single).sorted_unstable().collect();
            if let Err(place) = found.binary_search(&set) {
                found.insert(place, set);
            }
            return (found.len() <= MOST_COMBINATIONS).then_some(());
        };
        values(scope[open]).try_for_each(|value| {
            let mut chosen = scope.clone();
            chosen[open] = only(value);
            self.list_combinations(rule, chosen, found, tries)
        })
    }
}
