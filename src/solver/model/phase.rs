//! How a model would like to be searched. An engine may ignore it, and it never changes the solutions.

use super::{Int, Model};

/// Variables to decide before those of the later phases.
#[derive(Clone, Debug)]
pub(crate) struct Phase<V = Int> {
    pub(crate) variables: Vec<V>,
    pub(crate) next_variable: NextVariable,
    pub(crate) first_value: FirstValue,
}

impl Model {
    /// Asks for `variables` to be decided one after another.
    #[cfg(feature = "puzzles")]
    pub(crate) fn decide_in_order(&mut self, variables: &[Int], first_value: FirstValue) {
        let (variables, next_variable) = (variables.to_vec(), NextVariable::InOrder);
        self.phases.push(Phase { variables, next_variable, first_value });
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum NextVariable {
    InOrder,
    FewestValues,
    MostValues,
    /// The one that has the least value.
    Least,
    Greatest,
    /// For its number of values.
    MostConflicts,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum FirstValue {
    Least,
    Greatest,
    Middle,
    LowerHalf,
    UpperHalf,
}
