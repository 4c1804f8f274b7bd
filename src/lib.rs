//! Solve, count, generate and prove unique N-queens, Sudoku, bounded change and matchstick puzzles,
//! on a SAT back end; or state a puzzle of your own as a [`Model`].
//!
#![doc = include_str!("../docs/library.md")]

mod api;
mod budget;
mod certificate;
mod cli;
mod diagnosis;
mod error;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod input;
mod limits;
mod model;
mod paint;
mod picture;
mod puzzles;
mod sat;
mod search;
mod simd;
mod text;

pub use api::{
    Bool, Constraint, Count, Error, ErrorKind, Int, Model, Proof, Solution, Solutions, Sum,
    Uniqueness,
};
pub use cli::run;
