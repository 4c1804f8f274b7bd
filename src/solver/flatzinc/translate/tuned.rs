//! How the variables are held when speed is all that counts. This may change in any release.

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::Translation;
use super::simplify::{Simplification, Test};
use crate::base::ordering::Ordered;
use crate::solver::flatzinc::Program;

/// For SAT, a variable with more values than this is held in binary, unless a constraint needs a literal for each.
const MOST_LISTED: u64 = 600;
/// The values of all the variables that get a literal for each.
const LISTED_IN_ALL: u64 = 500_000;

impl Program {
    pub(super) fn declare_tuned(
        &self,
        Simplification { originals, tests, .. }: &Simplification,
        is_native: bool,
        seed: Option<u64>,
        translation: &mut Translation,
    ) {
        // An original has only the values that all its copies allow.
        let mut lists: Vec<Option<Vec<i64>>> = vec![None; originals.len()];
        for (variable, &(original, shift)) in self.variables.iter().zip(originals) {
            match (&variable.values, &mut lists[original]) {
                (None, _) => {}
                (Some(own), Some(list)) => {
                    list.retain(|it| own.binary_search(&(it + shift)).is_ok())
                }
                (Some(own), list) => *list = Some(own.iter().map(|it| it - shift).collect()),
            }
        }
        let mut order = (0..originals.len())
            .filter(|&it| originals[it].0 == it && tests[it].is_none())
            .collect_vec();
        let widest = if is_native {
            0
        } else {
            widest_listed(order.iter().map(|&it| translation.ranges[it].size()))
        };
        seed.inspect(|&seed| order.shuffle(&mut ChaCha8Rng::seed_from_u64(seed)));
        let mut own = vec![None; originals.len()];
        for variable in order {
            let range = translation.ranges[variable];
            let all = || (3..=widest).contains(&range.size()).then(|| range.range().collect());
            own[variable] =
                Some(translation.declare(range, lists[variable].take().or_else(all).as_deref()));
        }
        for (variable, &(original, _)) in originals.iter().enumerate() {
            let (source, shift) = originals[tests[original].map_or(variable, |test| test.variable)];
            let int = own[source].expect("a tested variable is a number").plus(shift);
            let condition = |Test { value, is_equal, .. }| {
                if is_equal { int.is(value) } else { !int.is(value) }
            };
            translation.ints.push(int);
            translation.conditions[variable] = tests[original].map(condition);
        }
    }
}

/// The greatest of `sizes` that gets a literal for each value.
fn widest_listed(sizes: impl Iterator<Item = u64>) -> u64 {
    let mut spent = 0;
    let listed = sizes.ordered().take_while(|&size| {
        spent += size.min(MOST_LISTED + 1);
        size <= MOST_LISTED && spent <= LISTED_IN_ALL
    });
    listed.last().unwrap_or(0)
}
