//! Automata from regular expressions.

use std::ops::RangeInclusive;

use super::Error;
use crate::solver::model::Automaton;

impl Automaton {
    /// The automaton that accepts a line when the whole of it matches `pattern`.
    ///
    /// | Pattern | What it matches |
    /// |---|---|
    /// | `0` to `9` | That value, which must be among `values`. |
    /// | `A` to `Z`, in either case | The values 10 to 35. |
    /// | `.` | Any of `values`. |
    /// | `[13-5]`, `[^13-5]` | Any value that is listed, or any that is not. |
    /// | `12`, <code>1&#124;2</code>, `(12)` | One part after another, either part, and a group. |
    /// | `*`, `+`, `?` | The part before it any number of times, at least once, or at most once. |
    /// | `{2}`, `{2,}`, `{2,4}` | The part before it so many times. |
    ///
    /// A quantifier can follow another, so `1{2}?` means `(11)?`. Anything else is an error.
    ///
    /// ```
    /// # use puzzlesat::{Automaton, Constraint, Model};
    /// // A row of a nonogram, with runs of 3 and 1.
    /// let mut model = Model::new();
    /// let row = model.ints("cell", 6, 0..=1);
    /// model.require(Constraint::accepted_by(row.clone(), &Automaton::from_regex("0*1{3}0+10*", 0..=1)?));
    /// assert_eq!(model.candidates([row[0], row[1]])?, [vec![0, 1], vec![1]]);
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn from_regex(pattern: &str, values: RangeInclusive<i64>) -> Result<Self, Error> {
        Ok(Self::from_pattern(pattern, values)?)
    }
}
