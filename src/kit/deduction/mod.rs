//! Solves a puzzle as a person does: step by step, each time with the fewest rules and known values that
//! force something. It works on any [`Rulebook`], and does not depend on puzzles.
//!
//! A step is a small unsatisfiable core: some rules, some known values, and the opposite of its
//! conclusion. `single_rule`, `probing` and `cores` find ever larger ones. `proof` finds what a step
//! rests on, and `narrator` tells it. docs/rating.md has the method.

mod batches;
mod chain;
mod closure;
mod codes;
mod compiled;
mod cores;
mod deducer;
mod domain;
mod filters;
mod insight;
mod narrator;
mod paragraph;
mod path;
mod patterns;
mod phrases;
mod probing;
mod proof;
mod rating;
mod rulebook;
mod scale;
mod single_rule;
mod step;
mod summary;
mod suppositions;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use batches::those_needed;
pub(crate) use closure::{Closure, Trace};
pub(crate) use deducer::Deducer;
pub(crate) use domain::{Domain, MOST_VALUE, only};
pub(crate) use insight::{Insight, Remark};
pub(crate) use rating::{Difficulty, Grade, Rating};
pub(crate) use rulebook::{Claim, Part, Relation, Rule, Rulebook, Vocabulary};
pub(crate) use step::{Deduction, Grounds};
pub(crate) use summary::summary;
