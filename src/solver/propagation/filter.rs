//! Propagation alone, from whatever domains the caller gives.

use super::mask::Mask;
use super::network::Network;
use super::store::Cause;
use super::translate::{self, Translation};
use crate::base::budget::{Budget, Halt};
use crate::solver::model::Model;

pub(crate) struct Filter {
    network: Network,
    /// The length of the trail before any caller's domains.
    root: usize,
}

impl Filter {
    /// `None` for a model that the engine cannot take.
    pub(crate) fn new(model: &Model, budget: Budget) -> Result<Option<Self>, Halt> {
        let network = match translate::check(model)
            .map_err(Halt::from)
            .and_then(|()| Translation::of(model, budget))
        {
            Ok(translation) => translation.network,
            Err(Halt::Failed(error)) if !error.is_fault() => return Ok(None),
            Err(halt) => return Err(halt),
        };
        Ok(Some(Self { root: network.store.trail.len(), network }))
    }

    /// Narrows the domains of the model's first variables, whose values are from 0 to 63. Returns false if
    /// they leave no solution.
    pub(crate) fn narrow(&mut self, domains: &mut [Mask]) -> bool {
        let network = &mut self.network;
        network.store.cause = Cause::Search;
        let is_possible = !network.is_refuted
            && domains
                .iter()
                .enumerate()
                .all(|(var, &kept)| network.store.narrow(var, kept).is_ok())
            && network.propagate().is_ok();
        domains.copy_from_slice(&network.store.domains[..domains.len()]);
        network.undo_to(self.root);
        is_possible
    }
}
