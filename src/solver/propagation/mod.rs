//! The native engine for any model.
//!
//! A domain is a bit mask, or several for a `wide` variable. `translate` gives each constraint a propagator, which
//! removes the values that it rules out. `search` decides and propagates, and at a conflict `learning` asks the
//! propagators why they acted.

mod agenda;
mod bookmark;
mod clauses;
mod engine;
mod filter;
mod integer;
mod learning;
mod mask;
mod minimising;
mod network;
mod probing;
mod propagators;
mod reasons;
mod search;
mod store;
#[cfg(test)]
mod tests;
mod translate;
mod wide;

pub(crate) use engine::PropagatingEngine;
pub(crate) use filter::Filter;
pub(crate) use search::{LearningSearch, improve};
pub(crate) use wide::WIDEST_SAFE;
