//! A native engine for any model whose variables have small domains.
//!
//! Each domain is a bit mask. `translate` gives each constraint a propagator, which removes the values that it
//! rules out. `solver` decides and propagates, and at a conflict `learning` asks the propagators why they acted.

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

macro_rules! knob {
    ($name:literal, $default:expr) => {{
        static VALUE: std::sync::LazyLock<i64> = std::sync::LazyLock::new(|| {
            std::env::var($name).map_or($default, |it| it.parse().unwrap())
        });
        *VALUE
    }};
}
use knob;
pub(crate) use wide::WIDEST_SAFE;
