//! Solve, count, generate and prove unique N-queens, Sudoku, bounded change and matchstick puzzles,
//! on a SAT back end; or state a puzzle of your own as a [`Model`].
//!
#![doc = include_str!("../docs/library.md")]

mod api;
mod budget;
mod certificate;
mod cli;
mod commands;
mod diagnosis;
mod error;
mod family;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod input;
mod limits;
mod model;
mod picture;
mod puzzles;
mod sat;
mod search;
mod simd;
mod style;
mod table;
mod text;

pub use api::{Count, Error, ErrorKind, Optimum, Proof, Solution, Solutions, Uniqueness};
pub use budget::CancelToken;
pub use cli::run;
pub use commands::Report;
pub use model::{Bool, Constraint, Grid, Int, Model, Sum};
