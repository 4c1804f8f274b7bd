//! Propagation alone, from whatever domains the caller gives.

use super::mask::Mask;
use super::network::Network;
use super::store::{Cause, Var};
use super::translate::Translation;
use crate::base::budget::{Budget, Halt};
use crate::solver::model::Model;

/// It keeps the work of earlier calls, and undoes only that which the new domains do not imply.
pub(crate) struct Filter {
    network: Network,
    /// The domains that the network was last given, and each earlier one that they replaced.
    given: Vec<Mask>,
    replaced: Vec<(Var, Mask)>,
    /// For each call that still holds, the lengths of the trail and of `replaced` before it.
    levels: Vec<(usize, usize)>,
}

impl Filter {
    /// `None` for a model that has a wide variable, or that the engine cannot take.
    pub(crate) fn new(model: &Model, budget: Budget) -> Result<Option<Self>, Halt> {
        let network = match Translation::of(model, budget) {
            Ok(translation) if translation.network.store.wides.all.is_empty() => {
                translation.network
            }
            Err(halt) if !halt.is_refusal() => return Err(halt),
            _ => return Ok(None),
        };
        let (given, replaced, levels) = Default::default();
        Ok(Some(Self { network, given, replaced, levels }))
    }

    /// Narrows the domains of the model's first variables, whose values are from 0 to 63. Returns false if
    /// they leave no solution.
    pub(crate) fn narrow(&mut self, domains: &mut [Mask]) -> bool {
        self.given.resize(domains.len(), Mask::MAX);
        while domains.iter().zip(&self.given).fold(0, |all, (new, old)| all | new & !old) != 0 {
            self.undo_level();
        }
        self.levels.push((self.network.store.trail.len(), self.replaced.len()));
        self.network.store.cause = Cause::Search;
        let mut is_possible = !self.network.is_refuted;
        for (var, (&new, old)) in domains.iter().zip(&mut self.given).enumerate() {
            if new != *old {
                self.replaced.push((var, std::mem::replace(old, new)));
                is_possible = is_possible && self.network.store.narrow(var, new).is_ok();
            }
        }
        is_possible = is_possible && self.network.propagate().is_ok();
        domains.copy_from_slice(&self.network.store.domains[..domains.len()]);
        if !is_possible || self.levels.last().is_some_and(|level| level.1 == self.replaced.len()) {
            self.undo_level();
        }
        is_possible
    }

    fn undo_level(&mut self) {
        let (trail, replaced) = self.levels.pop().expect("any domains are within the first ones");
        self.network.undo_to(trail);
        self.replaced.drain(replaced..).for_each(|(var, old)| self.given[var] = old);
    }
}
