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
/// Probes may try so many removals for each variable, and so many more for each that they prove.
const TRIES_PER_VARIABLE: usize = 5;
const TRIES_PER_FACT: usize = 25;

/// What the probes of one round have done to a variable.
#[derive(Clone, Copy, Default)]
struct Trace {
    /// The Boolean whose first value last narrowed it, and to what.
    first_side: Option<(Var, Mask)>,
    /// The values that it has had without a conflict. A Boolean that has had both is unlikely to fail.
    survived: Mask,
}

/// No decision may be in force. It may try so many `extra` removals.
pub(super) fn probe(network: &mut Network, extra: usize, budget: Budget) -> Result<(), Halt> {
    let is_open = |network: &Network, var: Var| network.store.domains[var].count_ones() == 2;
    let (count, known) = (network.store.domains.len(), network.store.trail.len());
    let mut open = Vec::from_iter((0..count).filter(|&var| is_open(network, var)));
    let (mut traces, mut tries) = (vec![Trace::default(); count], 0);
    while !open.is_empty() && !network.is_refuted {
        budget.check()?;
        traces.fill(Trace::default());
        for &var in &open {
            let proved = network.store.trail.len() - known;
            if network.is_refuted
                || tries > extra + TRIES_PER_VARIABLE * count + TRIES_PER_FACT * proved
            {
                break;
            } else if is_open(network, var)
                && network.store.domains[var] & !traces[var].survived != 0
            {
                network.store.level = 1;
                let facts = facts_either_way(network, var, &mut traces, &mut tries);
                network.store.level = 0;
                network.store.cause = Cause::Search;
                network.is_refuted =
                    facts.into_iter().any(|fact| network.store.require(fact).is_err())
                        || network.propagate_cheaply().is_err();
            }
        }
        network.wake_costly();
        network.settle();
        let before = open.len();
        open.retain(|&var| is_open(network, var));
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
    traces: &mut [Trace],
    tries: &mut usize,
) -> Vec<Literal> {
    let (start, mut facts) = (network.store.trail.len(), Vec::new());
    let last = 1 << greatest(network.store.domains[var]);
    for values in [last, !last] {
        let side = Literal { var, values };
        network.impose(side, Cause::Search);
        let is_possible = network.propagate_cheaply().is_ok();
        *tries += network.store.trail.len() - start;
        for removal in network.store.trail[start..].iter().take_while(|_| is_possible) {
            // A window that a probe made has no trace.
            let Some(trace) = traces.get_mut(removal.var) else { continue };
            trace.survived |= if is_single(removal.after) { removal.after } else { 0 };
            if values == last {
                trace.first_side = Some((var, removal.after));
            } else if let Some((_, earlier)) = trace.first_side.filter(|side| side.0 == var)
                && removal.before & !(earlier | removal.after) != 0
            {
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
