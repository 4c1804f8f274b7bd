//! The questions that a library user can ask of a [`Model`](crate::Model), and their answers.

mod error;
mod outcome;
mod proof;
mod questions;
mod regex;
mod solutions;
#[cfg(test)]
mod tests;

pub use error::{Error, ErrorKind};
pub use outcome::{Count, Optimum, Solution, Uniqueness};
pub use proof::Proof;
pub use solutions::Solutions;
