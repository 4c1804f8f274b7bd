//! What `solve` and `unique` add for a puzzle whose answers people act on.

use num_bigint::BigUint;

use crate::solver::search::{Run, Solution};

/// The searches here are brief. They give up rather than delay an answer, and so they prove nothing.
pub(crate) trait Advice {
    /// A sentence on how the input was read.
    fn reading(&self) -> Option<&str>;

    /// A simpler solution than `solution`, such as one with fewer items.
    fn simpler(&self, solution: &[u32], run: Run) -> Option<Solution>;

    /// The word for what makes a solution better than other answers that obey the rules: `shortest`.
    fn superlative(&self) -> Option<&'static str>;

    /// How many answers obey the rules, whether or not they are the best.
    fn count_without_objective(&self, run: Run) -> Option<BigUint>;

    /// For a puzzle without a solution, a sentence on what the user may have meant.
    fn instead_of_none(&self, run: Run) -> Option<String>;
}
