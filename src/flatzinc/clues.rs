//! A program as a model with clues, for `explain`.

use std::collections::HashMap;

use itertools::Itertools;

use super::program::Item;
use super::translate::Translation;
use super::{Bounds, Encoding, Interval, Program};
use crate::error::Result;
use crate::model::Constraint;

/// The predicate whose argument switches on one constraint of a MiniZinc model.
pub(crate) const CLUE: &str = "puzzlesat_clue";

impl Program {
    /// The clues are the calls of [`CLUE`], or else all constraint items. Those with one name are one clue.
    /// `bounds` hold with every clue. With `best`, a solution must be at least as good as that.
    pub(crate) fn with_clues(&self, bounds: &Bounds, best: Option<i64>) -> Result<Translation> {
        let has_switches = self.items.iter().any(|item| item.predicate == CLUE);
        let is_clue = |item: &&Item| {
            if has_switches { item.predicate == CLUE } else { !item.predicate.is_empty() }
        };
        let (clues, rules): (Vec<&Item>, Vec<&Item>) = self.items.iter().partition(is_clue);
        let mut translation = self.declare(
            &self.bounds_without_clues(&rules, bounds),
            &rules,
            Encoding::Tuned { seed: None },
        )?;
        for rule in &rules {
            let constraint = translation.item(rule)?;
            translation.model.require(constraint);
        }
        // A constraint that the data makes true leaves a switch that is tied to nothing.
        let uses = rules.iter().flat_map(|rule| rule.variables()).counts();
        let has_effect = |clue: &&&Item| {
            !has_switches
                || clue
                    .variables()
                    .iter()
                    .any(|it| uses.contains_key(it) || self.variables[*it].range.fixed().is_some())
        };
        let mut parts = HashMap::<String, Vec<Constraint>>::new();
        for clue in clues.iter().filter(has_effect) {
            parts.entry(clue.name()).or_default().push(translation.item(clue)?);
        }
        for (name, parts) in clues.iter().filter_map(|clue| parts.remove_entry(&clue.name())) {
            translation.model.clue(name, Constraint::all(parts));
        }
        if let Some((objective, best)) = self.objective.zip(best) {
            let is_as_good =
                translation.within(objective.variable, objective.better_than(best, true));
            translation.model.require(is_as_good);
        }
        Ok(translation)
    }

    /// Bounds that follow from a clue must not go on holding without it. A variable that only clues bound
    /// gets a range of 32 bits instead.
    fn bounds_without_clues(&self, rules: &[&Item], with_clues: &Bounds) -> Bounds {
        let declared = self.declared_bounds();
        let by_rules = self.narrowed_by(rules, declared.clone()).unwrap_or(declared);
        let closed = |(own, inferred): (&Interval, &Interval)| match own.is_finite() {
            true => *own,
            false => Interval::hull([own.closed(), *inferred]).intersect(*own),
        };
        Bounds(by_rules.0.iter().zip(&with_clues.0).map(closed).collect())
    }
}
