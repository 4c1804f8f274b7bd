//! FlatZinc, the language that MiniZinc gives to its solvers. docs/minizinc.md has the method.
//!
//! The passes are `read`, `bounds` and `translate`, which gives a [`Model`](crate::Model). `search` solves
//! that, and `evaluate` checks each solution against the [`Program`] itself.

mod backtrack;
mod bounds;
mod clues;
mod evaluate;
mod interval;
mod output;
mod program;
mod race;
#[cfg(test)]
pub(crate) mod random;
mod read;
mod search;
#[cfg(test)]
mod tests;
pub(crate) mod tokens;
mod translate;

pub(crate) use bounds::Bounds;
pub(crate) use clues::CLUE;
pub(crate) use interval::Interval;
pub(crate) use output::Output;
pub(crate) use program::{Program, Var};
pub(crate) use translate::Encoding;

/// Takes the value of every variable in a solution.
type Visit<'a> = &'a mut dyn FnMut(&[i64]) -> Result<(), crate::base::budget::Halt>;
