//! The steps of a closure that need a supposition.

use super::super::domain::{kept_by, opposite};
use super::super::probing::{Ending, LIGHT_CHAIN, rules_of, suppositions_on};
use super::super::{Difficulty, Rulebook, scale};
use super::Closure;
use crate::solver::diagnosis::Fact;

/// What a chain may weigh in an easy, a medium and a hard puzzle, and for how many rounds it is followed. Each
/// leaves room below its ceiling for the work of many such chains.
const STRENGTHS: [(u32, usize); 3] = [(LIGHT_CHAIN, 2), (16, 5), (40, 10)];
/// A chain seldom shortens to less than this part of its weight.
const SHORTENING: u32 = 3;

/// A way to look for chains.
#[derive(Clone, Copy)]
struct Stage {
    most_weight: u32,
    rounds: usize,
    /// Whether it uses the rules on the whole grid too.
    is_wide: bool,
}

/// A supposition that a chain refutes.
#[derive(Clone, Copy)]
pub(super) struct Refuted {
    pub(super) supposed: Fact,
    stage: Stage,
    weight: u32,
    /// Whether a rule on the whole grid gave something next.
    leads_wide: bool,
}

pub(super) struct Chains {
    /// The steps of this run.
    pub(super) refuted: Vec<Refuted>,
    /// The stages, cheapest first, each with when each variable was last tried, or 0, and the one to go on from.
    stages: Vec<(Stage, Vec<u32>, usize)>,
}

impl Chains {
    pub(super) fn new(book: &Rulebook, ceiling: Difficulty) -> Self {
        let stage = |(most_weight, rounds), is_wide| Stage { most_weight, rounds, is_wide };
        let top = STRENGTHS.into_iter().rfind(|it| scale::of_chain(it.0) <= ceiling);
        let stages = [
            Some(stage(STRENGTHS[0], false)),
            top.filter(|&top| top != STRENGTHS[0]).map(|top| stage(top, false)),
            top.filter(|_| book.rules.iter().any(|it| !it.is_local())).map(|top| stage(top, true)),
        ];
        // One rule alone has been applied already.
        let least_weight = book.rules.iter().map(|it| it.weight).min().unwrap_or(1);
        let stages = stages.into_iter().flatten().filter(|it| it.most_weight >= 2 * least_weight);
        let stages = stages.map(|it| Stage {
            rounds: it.rounds.min((it.most_weight / least_weight) as usize),
            ..it
        });
        let stages = stages.map(|it| (it, vec![0; book.domains.len()], 0));
        Self { refuted: Vec::new(), stages: stages.collect() }
    }

    /// Takes every variable to have been tried at that time, but for those in `focus`.
    pub(super) fn rest_until(&mut self, time: u32, focus: &[usize]) {
        for (_, tried_at, _) in &mut self.stages {
            tried_at.fill(time);
            focus.iter().for_each(|&variable| tried_at[variable] = 0);
        }
    }
}

impl Closure<'_> {
    /// Takes those of some earlier steps that hold by now, and leaves the others.
    pub(super) fn repeat(&mut self, pending: &mut Vec<Refuted>) {
        pending.retain(|&step| {
            self.domains[step.supposed.variable] & kept_by(step.supposed) != 0
                && !self.chain(step.supposed, step.stage).is_some_and(|it| self.take(step, &it))
        });
        self.settle(true);
    }

    /// Takes one step by a chain, if it can. A variable is tried again only after a change beside it.
    pub(super) fn refute_something(&mut self) -> bool {
        for index in 0..self.chains.stages.len() {
            let (stage, _, cursor) = self.chains.stages[index];
            for variable in (cursor..self.domains.len()).chain(0..cursor) {
                let (domain, tried_at) =
                    (self.domains[variable], &mut self.chains.stages[index].1[variable]);
                let is_unchanged =
                    || self.filters.readers(variable).all(|it| self.woken_at[it] <= *tried_at);
                if domain.is_power_of_two() || (*tried_at != 0 && is_unchanged()) {
                    continue;
                }
                *tried_at = self.time;
                for supposed in suppositions_on(variable, domain, self.solution[variable]) {
                    if let Some((rules, weight)) = self.light_chain(supposed, stage) {
                        self.chains.stages[index].2 = variable;
                        return self
                            .take(Refuted { supposed, stage, weight, leads_wide: true }, &rules);
                    }
                }
            }
        }
        false
    }

    /// The rules of a chain from a supposition to a broken rule.
    fn chain(&mut self, supposed: Fact, stage: Stage) -> Option<Vec<usize>> {
        let (rules, is_off) = (&self.filters.book.rules, &self.is_off);
        let is_allowed = |rule: usize| {
            !is_off[rule]
                && rules[rule].weight <= stage.most_weight
                && (stage.is_wide || rules[rule].is_local())
        };
        match self.prober.follow_by(
            &mut self.filters,
            &mut self.domains,
            supposed,
            is_allowed,
            stage.rounds,
        ) {
            Ending::Broken(chain) => Some(rules_of(&chain)),
            _ => None,
        }
    }

    /// The same, with its weight, if that is little enough.
    fn light_chain(&mut self, supposed: Fact, stage: Stage) -> Option<(Vec<usize>, u32)> {
        let (book, mut rules) = (self.filters.book, self.chain(supposed, stage)?);
        let worth_shortening = LIGHT_CHAIN + 1..=SHORTENING * stage.most_weight;
        if worth_shortening.contains(&book.weight_of(&rules))
            && (stage.is_wide || stage.most_weight > LIGHT_CHAIN)
        {
            self.prober.shorten(&mut self.filters, &mut self.domains, supposed, &mut rules);
        }
        let weight = book.weight_of(&rules);
        (weight <= stage.most_weight).then_some((rules, weight))
    }

    /// Says whether the ceiling let the step be taken.
    fn take(&mut self, step: Refuted, rules: &[usize]) -> bool {
        let is_taken = self.affords(scale::of_chain(step.weight));
        if is_taken {
            rules.iter().for_each(|&rule| self.is_used[rule] = true);
            self.time += 1;
            let variable = step.supposed.variable;
            self.narrow(variable, self.domains[variable] & kept_by(opposite(step.supposed)));
            let leads_wide = self.settle(step.leads_wide);
            self.chains.refuted.push(Refuted { leads_wide, ..step });
        }
        is_taken
    }
}
