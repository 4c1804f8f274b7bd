//! A program as a model with clues, for `explain`.

use std::collections::HashMap;

use itertools::Itertools;

use super::program::Item;
use super::translate::Translation;
use super::{Bounds, Encoding, Interval, Program};
use crate::base::error::Result;
use crate::solver::model::Constraint;

/// The predicate whose argument switches on one constraint of a MiniZinc model.
pub(crate) const CLUE: &str = "puzzlesat_clue";

impl Program {
    /// `bounds` hold with every clue. With `best`, a solution must be at least as good as that.
    pub(crate) fn with_clues(&self, bounds: &Bounds, best: Option<i64>) -> Result<Translation> {
        let (clues, rules) = self.clues_and_rules();
        // A variable that only clues bound gets a range of 32 bits, and any more that it has with them.
        let closed = |(own, inferred): (&Interval, &Interval)| {
            Interval::hull([own.closed(), *inferred]).intersect(*own)
        };
        let wide = Bounds(self.bounds_by(&rules).0.iter().zip(&bounds.0).map(closed).collect());
        let mut translation = self.with_rules(&wide, &rules, Encoding::FOR_SAT)?;
        for (name, items) in self.named(clues, &rules) {
            let parts: Vec<_> =
                items.into_iter().map(|item| translation.item(item)).try_collect()?;
            translation.model.clue(name, Constraint::all(parts));
        }
        if let Some((objective, best)) = self.objective.zip(best) {
            let is_as_good =
                translation.within(objective.variable, objective.better_than(best, true));
            translation.model.require(is_as_good);
        }
        Ok(translation)
    }

    /// The name of a variable that has no bounds once the clues are left out.
    pub(crate) fn bounded_only_by_clues(&self) -> Option<&str> {
        self.unbounded_name(&self.bounds_by(&self.clues_and_rules().1))
    }

    /// The clues are the calls of [`CLUE`], or else all constraint items.
    fn clues_and_rules(&self) -> (Vec<&Item>, Vec<&Item>) {
        let has_selectors = self.items.iter().any(|item| item.predicate == CLUE);
        self.items.iter().partition(|item| {
            if has_selectors { item.predicate == CLUE } else { !item.predicate.is_empty() }
        })
    }

    fn bounds_by(&self, rules: &[&Item]) -> Bounds {
        self.narrowed_by(rules, self.declared_bounds()).unwrap_or_else(|_| self.declared_bounds())
    }

    /// Items with one name are one clue, since MiniZinc makes several of a constraint. A selector is a clue by itself.
    fn named<'a>(&self, mut clues: Vec<&'a Item>, rules: &[&Item]) -> Vec<(String, Vec<&'a Item>)> {
        // A turn of a loop that the data makes true, such as an empty cell's, is no clue that the user gave.
        let uses = rules.iter().flat_map(|rule| rule.variables()).counts();
        let is_tied = |selector: usize| {
            uses.contains_key(&selector) || self.variables[selector].range.fixed().is_some()
        };
        clues.retain(|clue| {
            clue.predicate != CLUE || !clue.is_in_loop || clue.variables().into_iter().any(is_tied)
        });
        let mut groups: HashMap<String, Vec<&Item>> =
            clues.iter().copied().into_group_map_by(|clue| clue.name());
        let apart = |(name, items): (String, Vec<&'a Item>)| match items[..] {
            [first, _, ..] if first.predicate == CLUE => {
                let count = items.len();
                (1..)
                    .zip(items)
                    .map(|(number, item)| (format!("{name} ({number} of {count})"), vec![item]))
                    .collect()
            }
            _ => vec![(name, items)],
        };
        clues.iter().filter_map(|clue| groups.remove_entry(&clue.name())).flat_map(apart).collect()
    }
}
