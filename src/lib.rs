//! Puzzles on a SAT back end.

mod error;
mod input;
mod limits;
mod puzzles;
mod text;
