//! The public library: a checked, stable face on the model, search and diagnosis layers.

mod constraint;
mod error;
mod lowering;
mod model;
mod outcome;
mod questions;
mod sum;
#[cfg(test)]
mod tests;
mod variable;

pub use constraint::Constraint;
pub use error::{Error, ErrorKind};
pub use model::Model;
pub use outcome::{Count, Proof, Solution, Uniqueness};
pub use questions::Solutions;
pub use sum::Sum;
pub use variable::{Bool, Int};
