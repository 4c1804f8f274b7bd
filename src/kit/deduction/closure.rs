//! All that follows by the lightest steps. It neither orders nor rates them, so a generator can ask often.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Rulebook;
use super::domain::{Domain, kept_by, opposite};
use super::filters::Filters;
use super::probing::{Ending, Prober, rules_of, suppositions};
use crate::base::budget::{Budget, Halt};

/// A chain of up to this weight has the least rating that a chain can have.
const LIGHT_CHAIN: u32 = 11;
const ROUNDS: usize = 3;

impl Rulebook<'_> {
    /// The variables that neither single rules nor light chains settle, ascending.
    pub(crate) fn left_open(&self, solution: &[u32], budget: Budget) -> Result<Vec<usize>, Halt> {
        let (mut filters, mut domains) = (Filters::new(self, budget)?, self.domains.clone());
        self.givens.iter().for_each(|&given| domains[given.variable] &= kept_by(given));
        filters.settle(&mut domains, (0..self.rules.len()).collect());
        let light = self
            .rules
            .iter()
            .positions(|it| it.is_local() && it.weight < LIGHT_CHAIN)
            .collect_vec();
        let (mut prober, mut is_gaining) = (Prober::new(&filters), true);
        while std::mem::take(&mut is_gaining) {
            budget.check()?;
            for supposed in suppositions(&filters, &domains, solution) {
                let (variable, before) = (supposed.variable, domains[supposed.variable]);
                if before & kept_by(supposed) != 0
                    && let Ending::Broken(chain) =
                        prober.follow(&mut filters, &mut domains, supposed, Some(&light), ROUNDS)
                    && self.weight_of(&rules_of(&chain)) <= LIGHT_CHAIN
                {
                    domains[variable] &= kept_by(opposite(supposed));
                    let woken = filters.woken(variable, before, domains[variable]).collect();
                    filters.settle(&mut domains, woken);
                    is_gaining = true;
                }
            }
        }
        Ok(filters.open_variables(&domains).collect())
    }
}

impl Filters<'_> {
    /// Applies some rules, and then those that their changes wake. Small ones go first, since they cost least.
    fn settle(&mut self, domains: &mut [Domain], rules: Vec<usize>) {
        let all = &self.book.rules;
        let key = |rule: usize| (all[rule].variables.len(), rule);
        let (mut waiting, mut scope) =
            (BTreeSet::from_iter(rules.into_iter().map(key)), Vec::new());
        while let Some((_, rule)) = waiting.pop_first() {
            self.gather(rule, domains, &mut scope);
            self.narrow(rule, &mut scope);
            for (&variable, &after) in all[rule].variables.iter().zip(&scope) {
                let before = std::mem::replace(&mut domains[variable], after);
                if after != before {
                    waiting.extend(self.woken(variable, before, after).map(key));
                }
            }
        }
    }
}
