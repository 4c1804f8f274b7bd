//! How the variables are held when speed is all that counts. This may change in any release.

use std::collections::HashMap;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::base::ordering::Ordered;
use crate::solver::flatzinc::program::{Comparison, Item, Relation, Truth};
use crate::solver::flatzinc::{Bounds, Program, Var};
use crate::solver::model::{Int, Model};

/// A variable with more values than this is held in binary, unless a constraint needs a literal for each.
const MOST_LISTED: u64 = 600;
/// The values of all the variables that get a literal for each.
const LISTED_IN_ALL: u64 = 500_000;

impl Program {
    pub(super) fn declare_tuned(
        &self,
        bounds: &Bounds,
        rules: &[&Item],
        seed: Option<u64>,
        model: &mut Model,
    ) -> Vec<Int> {
        let (sizes, mut spent) = (bounds.0.iter().map(|range| range.size()).ordered(), 0);
        let widest = sizes.take_while(|&size| {
            spent += size.min(MOST_LISTED + 1);
            size <= MOST_LISTED && spent <= LISTED_IN_ALL
        });
        let widest = widest.last().unwrap_or(0);
        let mut order = (0..self.variables.len()).collect_vec();
        seed.inspect(|&seed| order.shuffle(&mut ChaCha8Rng::seed_from_u64(seed)));
        let declare = |variable: Var| {
            let (range, is_range) = (bounds.0[variable], self.variables[variable].values.is_none());
            match is_range && (3..=widest).contains(&range.size()) {
                true => (variable, model.variable_among(range.range())),
                false => (variable, self.declare_one(variable, bounds, model)),
            }
        };
        let originals = self.originals(bounds, rules);
        let ints: HashMap<Var, Int> =
            order.into_iter().filter(|&it| originals[it] == it).map(declare).collect();
        originals.iter().map(|original| ints[original]).collect()
    }

    /// For each variable, an earlier one that a rule such as `bool2int` makes it a copy of, or else itself.
    fn originals(&self, bounds: &Bounds, rules: &[&Item]) -> Vec<Var> {
        let mut originals = (0..self.variables.len()).collect_vec();
        for rule in rules {
            if let (Relation::Linear(terms, Comparison::Equal, 0), Truth::Always) =
                (&rule.relation, rule.truth)
                && let [(1, a), (-1, b)] = terms[..]
                && bounds.0[a] == bounds.0[b]
                && self.variables[a].values == self.variables[b].values
            {
                originals[a.max(b)] = a.min(b);
            }
        }
        (0..originals.len()).for_each(|it| originals[it] = originals[originals[it]]);
        originals
    }
}
