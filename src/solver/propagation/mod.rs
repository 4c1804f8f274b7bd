//! A native engine for any model whose variables have small domains.
//!
//! Each domain is a bit mask. `translate` gives each constraint a propagator, which removes the values that it
//! rules out. `solver` decides and propagates, and at a conflict `learning` asks the propagators why they acted.

mod branching;
mod clauses;
mod engine;
mod filter;
mod learning;
mod mask;
mod network;
mod probing;
mod propagators;
mod search;
mod store;
#[cfg(test)]
mod tests;
mod translate;

pub(crate) use engine::PropagatingEngine;
pub(crate) use filter::Filter;
