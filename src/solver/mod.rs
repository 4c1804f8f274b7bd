//! The constraint model and the engines that solve it. Nothing here knows a puzzle.

pub(crate) mod api;
pub(crate) mod diagnosis;
#[cfg(feature = "flatzinc")]
pub(crate) mod flatzinc;
pub(crate) mod model;
pub(crate) mod propagation;
pub(crate) mod sat;
pub(crate) mod search;
