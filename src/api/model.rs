//! A user's puzzle, as it is being stated.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::variable::Declaration;
use super::{Bool, Constraint, Int, Sum};

/// A puzzle: variables, and constraints on them. A solution gives every variable a value.
///
/// Stating it never fails. A mistake, such as a variable of another model, is reported by
/// whichever question is asked of it.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// Shared with its solutions, which show the names.
    pub(super) variables: Arc<Vec<Declaration>>,
    pub(super) rules: Vec<Constraint>,
    pub(super) clues: Vec<(String, Constraint)>,
    pub(super) objectives: Vec<Sum>,
    pub(super) time_limit: Option<Duration>,
}

impl Model {
    /// A model without variables or constraints.
    pub fn new() -> Self {
        Self::default()
    }

    /// A new variable with a value in `range`, whose ends are within ±1,000,000,000.
    /// The name appears in solutions, errors and DIMACS comments.
    pub fn int(&mut self, name: impl Into<String>, range: RangeInclusive<i64>) -> Int {
        let ends = [*range.start(), *range.end()];
        Int::declare(Arc::make_mut(&mut self.variables), name.into(), ends, false)
    }

    /// A new variable that is true or false.
    pub fn bool(&mut self, name: impl Into<String>) -> Bool {
        Int::declare(Arc::make_mut(&mut self.variables), name.into(), [0, 1], true).is(1)
    }

    /// Adds a rule of the puzzle. [`Self::conflict`] takes rules for granted.
    pub fn require(&mut self, constraint: impl Into<Constraint>) {
        self.rules.push(constraint.into());
    }

    /// Adds a constraint that [`Self::conflict`] may blame, by its `name`, which no other clue may have.
    pub fn clue(&mut self, name: impl Into<String>, constraint: impl Into<Constraint>) {
        self.clues.push((name.into(), constraint.into()));
    }

    /// Keeps only the solutions in which `sum` is least, with all ties, for every question.
    /// A further call breaks those ties. To maximise, negate the sum.
    ///
    /// ```
    /// # use puzzlesat::{Model, Sum};
    /// let mut model = Model::new();
    /// let [ones, threes, fours] = ["1s", "3s", "4s"].map(|name| model.int(name, 0..=6));
    /// model.require((ones + threes * 3 + fours * 4).equals(6));
    /// model.minimise(Sum::of([ones, threes, fours]));
    /// assert_eq!(model.solve()?.unwrap().int(threes)?, 2);
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn minimise(&mut self, sum: impl Into<Sum>) {
        self.objectives.push(sum.into());
    }

    /// Sets the time that each question may take, or lifts the limit with `None`.
    pub fn set_time_limit(&mut self, limit: impl Into<Option<Duration>>) {
        self.time_limit = limit.into();
    }
}
