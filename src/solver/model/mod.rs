//! The one constraint model, which library users and the built-in puzzles both build.
//! It holds variables and constraints as data, and knows nothing of puzzles.

mod automaton;
mod backtrack;
mod compile;
mod constraint;
mod declare;
mod evaluate;
mod frozen;
mod functions;
mod global;
mod graph;
mod grid;
mod heading;
mod method;
mod phase;
mod sieve;
mod sum;
#[cfg(test)]
pub(crate) mod tests;
mod validate;
mod variable;

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::base::budget::CancelToken;
pub use automaton::Automaton;
pub(crate) use compile::{Compiled, compile, compile_rules};
pub use constraint::Constraint;
pub(crate) use constraint::Node;
pub(crate) use evaluate::Values;
pub(crate) use global::Global;
#[cfg(feature = "flatzinc")]
pub(crate) use global::fit_within;
#[cfg(feature = "puzzles")]
pub(crate) use graph::none_or_two;
pub(crate) use graph::{Division, Graph, Members};
pub use grid::Grid;
use heading::Heading;
pub use method::Method;
pub(crate) use phase::{FirstValue, NextVariable, Phase};
pub(crate) use sieve::Sieve;
pub(crate) use sum::Factor;
pub use sum::Sum;
use variable::Variable;
pub use variable::{Bool, Int};

/// A puzzle: variables, and constraints on them. A solution gives every variable a value.
///
/// Stating it never fails. A mistake, such as a variable of another model, is reported by
/// whichever question is asked of it.
#[derive(Clone, Debug, Default)]
pub struct Model {
    variables: Vec<Variable>,
    constraints: Vec<(Role, Constraint)>,
    headings: Vec<Heading>,
    /// About what the constraints and the listed domains take in memory.
    bytes: usize,
    /// The variables that tell one solution from another. Their values fit `u32`.
    pub(crate) answer: Vec<Int>,
    /// Only the best solutions count, by the first objective and then by the next.
    pub(crate) objectives: Vec<Objective>,
    /// Whether solutions are listed from the greatest values down.
    pub(crate) is_descending: bool,
    /// What most solutions are expected to have. A search for a few looks there first.
    pub(crate) hunch: Option<Bool>,
    /// Whether it is expected to be solved sooner than its variables could be probed.
    pub(crate) skips_probing: bool,
    /// Whether any SAT solve of it is sure to end within moments, and so need not watch the time.
    pub(crate) is_brief: bool,
    pub(crate) phases: Vec<Phase>,
    method: Method,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) cancel_token: Option<CancelToken>,
}

#[derive(Clone, Debug)]
enum Role {
    Rule,
    /// Ties a helper variable to what it stands for.
    Definition,
    /// Can be blamed, by this name, for a conflict.
    Clue(String),
}

/// To bring a sum as near to `goal` as can be. A goal below every sum minimises it.
#[derive(Clone, Debug)]
pub(crate) struct Objective {
    pub(crate) sum: Sum,
    pub(crate) goal: i128,
}

impl Objective {
    pub(crate) fn distance(&self, values: &Values) -> u128 {
        values.sum(&self.sum).abs_diff(self.goal)
    }

    /// The sums that are no further than `distance` from the goal.
    pub(crate) fn range(&self, distance: u128) -> RangeInclusive<i128> {
        self.goal.saturating_sub_unsigned(distance)..=self.goal.saturating_add_unsigned(distance)
    }

    pub(crate) fn within(&self, distance: u128) -> Constraint {
        self.sum.clone().within(self.range(distance))
    }
}

impl Model {
    /// A model without variables or constraints.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a rule of the puzzle. [`Self::conflict`] takes rules for granted.
    pub fn require(&mut self, constraint: impl Into<Constraint>) {
        self.push(Role::Rule, constraint.into());
    }

    /// Adds a constraint that [`Self::conflict`] may blame, by its `name`, which no other clue may have.
    pub fn clue(&mut self, name: impl Into<String>, constraint: impl Into<Constraint>) {
        self.push(Role::Clue(name.into()), constraint.into());
    }

    fn push(&mut self, role: Role, constraint: Constraint) {
        self.count_bytes(constraint.bytes as usize);
        self.constraints.push((role, constraint));
    }

    fn count_bytes(&mut self, more: usize) {
        self.bytes += more;
        Self::check_memory(self.bytes);
    }

    /// The rules that `state` requires, as one constraint, in place of adding them. Its variables
    /// and the definitions of its helpers are added as usual.
    pub(crate) fn captured(&mut self, state: impl FnOnce(&mut Self)) -> Constraint {
        let (earlier, headings) = (self.constraints.len(), self.headings.len());
        state(self);
        self.headings.truncate(headings);
        let rules = self.constraints.extract_if(earlier.., |(role, _)| matches!(role, Role::Rule));
        let all = Constraint::all(rules.map(|(_, rule)| rule));
        self.bytes = self.bytes.saturating_sub(all.bytes as usize);
        all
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
        self.objectives.push(Objective { sum: sum.into(), goal: i128::MIN });
    }

    /// Chooses the engine that solves, counts and optimises. [`Self::candidates`], [`Self::conflict`] and proofs
    /// always come from SAT.
    pub fn set_method(&mut self, method: Method) {
        self.method = method;
    }

    pub(crate) fn method(&self) -> Method {
        self.method.suited_to(self.variables.iter().map(|variable| variable.domain.size()))
    }

    /// Sets the time that each question may take, or lifts the limit with `None`.
    pub fn set_time_limit(&mut self, limit: impl Into<Option<Duration>>) {
        self.time_limit = limit.into();
    }

    /// Lets another thread stop this model's questions, by cancelling `token`.
    pub fn set_cancel_token(&mut self, token: CancelToken) {
        self.cancel_token = Some(token);
    }

    /// Each clue's name and constraint, in the order in which they were added.
    pub(crate) fn clues(&self) -> impl Iterator<Item = (&str, &Constraint)> {
        self.constraints.iter().filter_map(|(role, constraint)| match role {
            Role::Clue(name) => Some((name.as_str(), constraint)),
            _ => None,
        })
    }

    /// Every rule, definition and clue.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.constraints.iter().map(|(_, constraint)| constraint)
    }

    /// Every variable, in the order of [`Int::index`].
    pub(crate) fn variables(&self) -> impl Iterator<Item = Int> {
        self.variables.iter().enumerate().map(|(index, variable)| Int::new(index, variable.serial))
    }

    /// The variables that a library user named, with their names.
    pub(crate) fn named_variables(&self) -> impl Iterator<Item = (&str, Int)> {
        self.variables.iter().enumerate().filter_map(|(index, variable)| {
            Some((variable.name.as_deref()?, Int::new(index, variable.serial)))
        })
    }

    pub(crate) fn is_bool(&self, variable: Int) -> bool {
        self.variables[variable.index()].is_bool
    }

    /// The values that `variable` was declared with, ascending.
    pub(crate) fn values(&self, variable: Int) -> impl Iterator<Item = i64> + Clone {
        self.variables[variable.index()].domain.values().map(move |value| value + variable.offset)
    }

    /// The least and the greatest of [`Self::values`].
    pub(crate) fn ends_of(&self, variable: Int) -> [i64; 2] {
        self.variables[variable.index()].domain.ends().map(|end| end + variable.offset)
    }

    /// The values of a variable without an offset, if it was declared by a list of them.
    pub(crate) fn listed_values(&self, variable: Int) -> Option<&[i64]> {
        match &self.variables[variable.index()].domain {
            variable::Domain::Set(values) => Some(values),
            variable::Domain::Range(_) => None,
        }
    }

    /// The least and the greatest value of `sum` that the domains allow.
    /// It may be called before validation, so it tolerates any handles and weights.
    pub(crate) fn bounds(&self, sum: &Sum) -> RangeInclusive<i128> {
        let (mut least, mut greatest) = (0i128, 0i128);
        for &(weight, factor) in &sum.terms {
            let ends = match factor {
                Factor::One => [1, 1],
                Factor::Bool(_) => [0, 1],
                Factor::Int(variable) => variable
                    .find(&self.variables)
                    .map_or([0, 0], |declared| declared.domain.ends())
                    .map(|end| end.saturating_add(variable.offset)),
            };
            let [a, b] = ends.map(|end| weight.saturating_mul(end.into()));
            least = least.saturating_add(a.min(b));
            greatest = greatest.saturating_add(a.max(b));
        }
        least..=greatest
    }
}
