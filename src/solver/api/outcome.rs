//! The answers that a model gives.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::Error;
use crate::base::error;
use crate::solver::model::{Bool, Int, Model, Values};

/// A value for each variable of a model. It displays as `x = 3, y = true`.
/// Helper variables can be read from it, but are neither displayed nor compared.
#[derive(Clone)]
pub struct Solution {
    model: Arc<Model>,
    pub(super) values: Values,
}

impl Solution {
    /// No solution reaches a user before the direct evaluator has passed it.
    pub(super) fn checked(model: &Arc<Model>, values: Values) -> error::Result<Self> {
        if !model.is_satisfied_by(&values) {
            return Err(error::Error::fault("a solution breaks a constraint"));
        }
        Ok(Self { model: model.clone(), values })
    }

    /// The value of `variable`. It fails if the model did not have that variable.
    pub fn int(&self, variable: Int) -> Result<i64, Error> {
        self.model.validate_handle(variable)?;
        let too_large = |_| error::Error::new("a value with its constant does not fit i64");
        Ok(self.values.int(variable).try_into().map_err(too_large)?)
    }

    /// Whether `condition` holds. It fails if the model did not have its variable.
    pub fn bool(&self, condition: Bool) -> Result<bool, Error> {
        self.model.validate_handle(condition.variable)?;
        Ok(self.values.bool(condition))
    }

    pub(super) fn answer(&self) -> Vec<u32> {
        self.values.of(&self.model.answer)
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.model.answer == other.model.answer && self.answer() == other.answer()
    }
}

impl Eq for Solution {}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |(name, variable): (&str, Int)| match self.values.int(variable) {
            value if self.model.is_bool(variable) => format!("{name} = {}", value == 1),
            value => format!("{name} = {value}"),
        };
        f.write_str(&self.model.named_variables().map(entry).join(", "))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Count {
    /// All were found.
    Exactly(u64),
    /// So many were found before the search was stopped.
    AtLeast(u64),
}

/// Whether a model has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uniqueness {
    /// It has none.
    None,
    /// It has only this one.
    Unique(Solution),
    /// It has these two, and perhaps more.
    Multiple(Solution, Solution),
}

/// What [`Model::optimise`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Optimum {
    /// There is no solution.
    None,
    /// No solution is better than this one.
    Proved(Solution),
    /// The best that was found before the time ran out or the search was cancelled.
    BestSoFar(Solution),
}
