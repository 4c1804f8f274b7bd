//! Solve, count, generate and prove unique N-queens, Sudoku, bounded change, matchstick equations and
//! many pencil puzzles, on a SAT back end; or state a puzzle of your own as a [`Model`].
//!
#![doc = include_str!("../docs/library.md")]
// Each layer serves the whole program, so a smaller build leaves parts of it unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "puzzles")]
mod app;
mod base;
#[cfg(feature = "puzzles")]
mod documents;
#[cfg(feature = "puzzles")]
mod kit;
#[cfg(feature = "puzzles")]
mod puzzles;
mod solver;

#[cfg(feature = "cli")]
pub use app::cli::run;
#[cfg(feature = "puzzles")]
pub use app::commands::{Family, Puzzle, Rating, Report, Request};
#[cfg(all(any(test, fuzzing), feature = "cli"))]
pub use app::fuzzing;
pub use base::budget::CancelToken;
pub use solver::api::{Count, Error, ErrorKind, Optimum, Proof, Solution, Solutions, Uniqueness};
pub use solver::model::{Automaton, Bool, Constraint, Grid, Int, Method, Model, Sum};
