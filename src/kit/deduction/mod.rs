//! Solves a puzzle as a person does: step by step, each time with the fewest rules and known values that
//! force something. It works on any [`Rulebook`], and does not depend on puzzles.
//!
//! A step is a small unsatisfiable core: some rules, some known values, and the opposite of its
//! conclusion. `single_rule`, `probing` and `cores` find ever larger ones. docs/rating.md has the method.

mod closure;
mod cores;
mod deducer;
mod domain;
mod filters;
mod probing;
mod rating;
mod rulebook;
mod scale;
mod single_rule;
mod step;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use deducer::Deducer;
pub(crate) use domain::MOST_VALUE;
pub(crate) use rating::{Difficulty, Grade, Rating};
pub(crate) use rulebook::{Claim, Rule, Rulebook, Vocabulary};
pub(crate) use step::{Deduction, Grounds};
