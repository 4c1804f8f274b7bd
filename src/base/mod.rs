//! What every other group needs: errors, budgets, limits, text, input and language.

pub(crate) mod budget;
#[cfg(feature = "puzzles")]
pub(crate) mod decimal;
pub(crate) mod error;
#[cfg(feature = "puzzles")]
pub(crate) mod input;
#[cfg(feature = "puzzles")]
pub(crate) mod language;
pub(crate) mod limits;
pub(crate) mod ordering;
#[cfg(feature = "puzzles")]
pub(crate) mod simd;
#[cfg(feature = "puzzles")]
pub(crate) mod style;
pub(crate) mod text;
pub(crate) mod union_find;
