//! Every explanation, against every solution of its model.

use itertools::iproduct;
use proptest::prelude::*;

use crate::base::budget::Budget;
use crate::solver::model::Model;
use crate::solver::propagation::learning::ConflictAnalysis;
use crate::solver::propagation::mask::{Mask, at_most, is_single, least, lowest, numbers};
use crate::solver::propagation::network::Network;
use crate::solver::propagation::store::{Cause, Literal, Store, Var};
use crate::solver::propagation::translate::Translation;

/// Enough to check against. A model with more is checked against those that come first.
const MOST_SOLUTIONS: usize = 400;
const DIVES: usize = 8;

/// The domains and the wide variables' values, with helpers, so that it can judge a window that is made later.
struct Solution(Vec<Mask>, Vec<i64>);

impl Solution {
    fn has(&self, var: Var, values: Mask, store: &Store) -> bool {
        values & store.wides.window(var).map_or_else(|| self.0[var], |it| it.bit(self.1[it.wide]))
            != 0
    }
}

fn open_variables(store: &Store) -> Vec<Var> {
    (0..store.domains.len()).filter(|&var| !store.is_fixed(var)).collect()
}

/// A search that learns nothing, and so asks for no explanation.
fn collect(network: &mut Network, found: &mut Vec<Solution>) {
    let store = &network.store;
    let Some(&var) = open_variables(store).first() else {
        return found.push(Solution(
            store.domains.clone(),
            store.wides.all.iter().map(|it| it.bounds[0]).collect(),
        ));
    };
    let start = store.trail.len();
    for value in numbers(store.domains[var]) {
        network.impose(Literal { var, values: 1 << value }, Cause::Search);
        if found.len() < MOST_SOLUTIONS && network.propagate().is_ok() {
            collect(network, found);
        }
        network.undo_to(start);
    }
}

/// The nogood has only what has been removed, and no solution that meets `claim` is without all of it.
fn assert_justifies(
    analysis: &ConflictAnalysis,
    claim: Option<Literal>,
    store: &Store,
    solutions: &[Solution],
) {
    assert!(analysis.nogood().all(|(var, lacked)| store.domains[var] & lacked == 0));
    for solution in solutions
        .iter()
        .filter(|it| claim.is_none_or(|claim| it.has(claim.var, claim.values, store)))
    {
        assert!(
            analysis.nogood().any(|(var, lacked)| solution.has(var, lacked, store)),
            "{claim:?}"
        );
    }
}

/// Makes random decisions, and then explains any conflict and each removal. It returns how many a propagator explained.
pub(crate) fn assert_explains(model: &Model) -> usize {
    let mut network = Translation::of(model, Budget::default()).unwrap().network;
    if network.is_refuted {
        return 0;
    }
    let (mut solutions, mut analysis, mut explained) = (Vec::new(), ConflictAnalysis::default(), 0);
    collect(&mut network, &mut solutions);
    analysis.set_root(&network.store);
    let mut random = proptest::test_runner::TestRng::deterministic_rng(Default::default());
    let start = network.store.trail.len();
    for dive in 0..DIVES {
        // Some propagators work otherwise once a decision is in force.
        network.store.level = dive as u32 % 2;
        while let open @ [_, ..] = &open_variables(&network.store)[..] {
            let var = open[random.next_u32() as usize % open.len()];
            let domain = network.store.domains[var];
            let value =
                numbers(domain).cycle().nth(random.next_u32() as usize % 64).unwrap() as i64;
            let values =
                [1 << value, at_most(value), random.next_u64()][random.next_u32() as usize % 3];
            let values = if values & domain == 0 || domain & !values == 0 {
                at_most(least(domain))
            } else {
                values
            };
            network.impose(
                Literal {
                    var,
                    values: if random.next_u32().is_multiple_of(2) { values } else { !values },
                },
                Cause::Search,
            );
            if let Err(conflict) = network.propagate() {
                analysis.clear(&network.store);
                analysis.explain_conflict(&mut network, conflict.0);
                assert_justifies(&analysis, None, &network.store, &solutions);
                break;
            }
        }
        while network.store.trail.len() > start {
            let removal = network.store.undo_last().unwrap();
            let (var, all) = (removal.var, removal.values());
            let parts =
                if is_single(all) { vec![all] } else { vec![all, lowest(all), all ^ lowest(all)] };
            let parts = parts.into_iter().filter(|_| removal.cause != Cause::Search);
            for (values, is_seeded) in iproduct!(parts, [false, true]) {
                analysis.clear(&network.store);
                // An explanation may lean on what the nogood has already.
                for earlier in network.store.trail[start..].iter().filter(|_| is_seeded) {
                    if earlier.var == var || random.next_u32().is_multiple_of(3) {
                        analysis.add(earlier.var, earlier.values());
                    }
                }
                analysis.explain(&mut network, var, values, removal.cause);
                assert_justifies(
                    &analysis,
                    Some(Literal { var, values: values | analysis.also_explained }),
                    &network.store,
                    &solutions,
                );
                explained += usize::from(matches!(removal.cause, Cause::Propagator(_)));
            }
        }
        network.undo_to(start);
    }
    explained
}
