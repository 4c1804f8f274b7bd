//! One step of a solving path: as it is found, and as it is told.

use itertools::Itertools;

use super::domain::{Domain, kept_by, single};
use super::{Difficulty, Rating};
use crate::solver::diagnosis::Fact;

#[derive(Clone, Debug)]
pub(super) struct Step {
    /// Never empty.
    pub(super) facts: Vec<Fact>,
    /// Ascending.
    pub(super) rules: Vec<usize>,
    pub(super) method: Method,
    pub(super) difficulty: Difficulty,
}

impl Step {
    /// The step, with the value of each variable to which it leaves only one.
    pub(super) fn with_placements(&self, domains: &[Domain]) -> Self {
        let left = |variable: usize| {
            let own = self.facts.iter().filter(|fact| fact.variable == variable);
            own.fold(domains[variable], |left, &fact| left & kept_by(fact))
        };
        let placed = |&fact: &Fact| {
            single(left(fact.variable)).map_or(fact, |it| Fact::is(fact.variable, it))
        };
        Self {
            facts: self.facts.iter().map(placed).unique().collect(),
            rules: self.rules.clone(),
            ..*self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// One rule gives it, or none is needed because a variable has one value left.
    Direct,
    /// The opposite leads from rule to rule, until one breaks.
    Supposition,
    /// The opposite fails in every case.
    Search,
}

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub(crate) rating: Rating,
    /// Whole sentences, which include the conclusion.
    pub(crate) reason: String,
    /// The conclusion: values that are placed or ruled out.
    pub(crate) facts: Vec<Fact>,
    /// The variables that the reason mentions.
    pub(crate) mentioned: Vec<usize>,
    /// Where to look, such as `row 3`, and the variables there. Neither gives the step away.
    pub(crate) place: String,
    pub(crate) area: Vec<usize>,
    /// A sentence on which rule or technique to use there.
    pub(crate) approach: String,
    /// A named technique has none.
    pub(crate) grounds: Option<Grounds>,
}

/// The rules and the known values that force a step, with no help from any others.
#[derive(Clone, Debug)]
pub(crate) struct Grounds {
    /// Clauses, each without a capital or a full stop.
    pub(crate) rules: Vec<String>,
    pub(crate) premises: Vec<String>,
    /// For each variable that is mentioned or concluded, the values that it had before the step.
    pub(crate) candidates: Vec<(usize, Vec<u32>)>,
}
