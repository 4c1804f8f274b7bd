//! The verbs, and the front ends that call them.

pub(crate) mod certificate;
#[cfg(feature = "cli")]
pub(crate) mod cli;
pub(crate) mod commands;
#[cfg(all(any(test, fuzzing), feature = "cli"))]
pub mod fuzzing;
pub(crate) mod matching;
