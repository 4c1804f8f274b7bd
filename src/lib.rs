//! Solve, count, generate and prove unique N-queens, Sudoku, bounded change, matchstick equations and
//! twelve pencil puzzles, on a SAT back end; or state a puzzle of your own as a [`Model`].
//!
#![doc = include_str!("../docs/library.md")]
// Each layer serves the whole program, so a smaller build leaves parts of it unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
mod budget;
#[cfg(feature = "puzzles")]
mod certificate;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "puzzles")]
mod commands;
#[cfg(feature = "puzzles")]
mod deduction;
mod diagnosis;
mod error;
#[cfg(feature = "puzzles")]
mod family;
#[cfg(feature = "flatzinc")]
mod flatzinc;
#[cfg(all(any(test, fuzzing), feature = "cli"))]
pub mod fuzzing;
#[cfg(feature = "puzzles")]
mod grid;
#[cfg(feature = "puzzles")]
mod input;
#[cfg(feature = "puzzles")]
mod language;
mod limits;
#[cfg(feature = "puzzles")]
mod matching;
mod model;
#[cfg(feature = "puzzles")]
mod picture;
#[cfg(feature = "puzzles")]
mod propagation;
#[cfg(feature = "puzzles")]
mod puzzles;
mod sat;
mod search;
#[cfg(feature = "puzzles")]
mod simd;
#[cfg(feature = "puzzles")]
mod style;
#[cfg(feature = "puzzles")]
mod table;
mod text;

pub use api::{Count, Error, ErrorKind, Optimum, Proof, Solution, Solutions, Uniqueness};
pub use budget::CancelToken;
#[cfg(feature = "cli")]
pub use cli::run;
#[cfg(feature = "puzzles")]
pub use commands::{Family, Puzzle, Rating, Report, Request};
pub use model::{Automaton, Bool, Constraint, Grid, Int, Model, Sum};
