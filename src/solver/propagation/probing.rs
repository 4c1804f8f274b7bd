//! Probing: before the search, each Boolean is tried both ways, and what follows either way is a fact.
//!
//! A large grid is mostly settled by long chains of such local steps. The search would find each by a conflict,
//! and then decide the rest of the grid again.

use super::mask::{Mask, greatest, is_single};
use super::network::Network;
use super::store::{Cause, Literal, Var};
use crate::base::budget::{Budget, Halt};

/// Another round follows only if the last one settled one in so many of the open Booleans.
const LEAST_GAIN: usize = 100;

/// No decision may be in force.
pub(super) fn probe(network: &mut Network, budget: Budget) -> Result<(), Halt> {
    let is_open = |network: &Network, var: Var| network.store.domains[var].count_ones() == 2;
    let mut open =
        Vec::from_iter((0..network.store.domains.len()).filter(|&var| is_open(network, var)));
    // For each variable, the Boolean whose first value last narrowed it, and to what.
    let mut first_side = vec![(Var::MAX, 0); network.store.domains.len()];
    while !open.is_empty() && !network.is_refuted {
        budget.check()?;
        first_side.fill((Var::MAX, 0));
        for &var in &open {
            if is_open(network, var) && !network.is_refuted {
                let facts = facts_either_way(network, var, &mut first_side);
                network.store.cause = Cause::Search;
                network.is_refuted =
                    facts.into_iter().any(|fact| network.store.require(fact).is_err())
                        || network.propagate_cheaply().is_err();
            }
        }
        network.wake_costly();
        network.settle();
        let before = open.len();
        open.retain(|&var| !is_single(network.store.domains[var]));
        if (before - open.len()) * LEAST_GAIN <= open.len() {
            break;
        }
        // A chain of steps may run in either direction.
        open.reverse();
    }
    Ok(())
}

fn facts_either_way(
    network: &mut Network,
    var: Var,
    first_side: &mut [(Var, Mask)],
) -> Vec<Literal> {
    let (start, mut facts) = (network.store.trail.len(), Vec::new());
    let last = 1 << greatest(network.store.domains[var]);
    for values in [last, !last] {
        let side = Literal { var, values };
        network.impose(side, Cause::Search);
        let is_possible = network.propagate_cheaply().is_ok();
        for removal in &network.store.trail[start..] {
            let (seen_by, earlier) = first_side[removal.var];
            if values == last {
                first_side[removal.var] = (var, removal.after);
            } else if seen_by == var && removal.before & !(earlier | removal.after) != 0 {
                facts.push(Literal { var: removal.var, values: earlier | removal.after });
            }
        }
        network.undo_to(start);
        if !is_possible {
            return vec![side.negated()];
        }
    }
    facts
}
