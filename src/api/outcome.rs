//! The answers that a model gives.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::variable::Declaration;
use super::{Bool, Error, Int};

/// A value for each variable of a model. It displays as `x = 3, y = true`.
#[derive(Clone, PartialEq, Eq)]
pub struct Solution {
    pub(super) variables: Arc<Vec<Declaration>>,
    pub(super) values: Vec<i64>,
}

impl Solution {
    /// The value of `variable`. It fails if the model did not have that variable.
    pub fn int(&self, variable: Int) -> Result<i64, Error> {
        let too_large = |_| crate::error::Error::new("a value with its constant does not fit i64");
        self.wide(variable).and_then(|value| value.try_into().map_err(too_large)).map_err(Error::of)
    }

    /// Whether `condition` holds. It fails if the model did not have its variable.
    pub fn bool(&self, condition: Bool) -> Result<bool, Error> {
        self.wide(condition.variable).map(|value| condition.holds(value)).map_err(Error::of)
    }

    pub(super) fn wide(&self, variable: Int) -> crate::error::Result<i128> {
        Ok(variable.offset.saturating_add(self.values[variable.index_in(&self.variables)?].into()))
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |(Declaration { name, is_bool, .. }, value): (&Declaration, &i64)| match is_bool
        {
            true => format!("{name} = {}", *value == 1),
            false => format!("{name} = {value}"),
        };
        f.write_str(&self.variables.iter().zip(&self.values).map(entry).join(", "))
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
    /// So many were found before the time limit.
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

/// Evidence that a model has no solutions but those listed, which any DRAT checker can confirm.
#[derive(Clone, Debug)]
pub struct Proof {
    pub(super) solutions: Vec<Solution>,
    pub(super) formula: String,
    pub(super) refutation: String,
}

impl Proof {
    /// Every solution.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// A DIMACS formula which says that there is a further solution, or a better one.
    pub fn formula(&self) -> &str {
        &self.formula
    }

    /// A refutation of that formula, as text DRAT.
    pub fn refutation(&self) -> &str {
        &self.refutation
    }
}
