//! Puzzles on a SAT back end.

mod budget;
mod error;
mod input;
mod limits;
mod model;
mod puzzles;
mod sat;
mod search;
mod text;
