//! Variables and constraints, held as data. Knows nothing of puzzles.

mod compile;
mod evaluate;
mod frozen;
#[cfg(test)]
mod tests;
mod variable;

use std::ops::RangeInclusive;

use itertools::Itertools;

pub(crate) use compile::{Compiled, compile};
pub(crate) use evaluate::Values;
pub(crate) use frozen::Frozen;
use variable::Domain;
pub(crate) use variable::{Bool, Int};

/// A weight and the variable that it multiplies.
pub(crate) type Term = (i128, Int);

#[derive(Clone, Debug, Default)]
pub(crate) struct Model {
    domains: Vec<Domain>,
    constraints: Vec<Constraint>,
}

#[derive(Clone, Debug)]
enum Constraint {
    Clause(Vec<Bool>),
    Cardinality { flags: Vec<Bool>, count: RangeInclusive<usize> },
    AllDifferent(Vec<Int>),
    Linear { terms: Vec<Term>, sum: RangeInclusive<i128> },
    Table { variables: Vec<Int>, rows: Vec<Vec<i64>> },
}

impl Model {
    pub(crate) fn bool(&mut self) -> Bool {
        self.int(0..=1).is(1)
    }

    /// A variable with a value in `range`. An empty range leaves the model without a solution.
    pub(crate) fn int(&mut self, range: RangeInclusive<i64>) -> Int {
        if range.is_empty() {
            self.clause([]);
            return self.int(0..=0);
        }
        self.declare(Domain::Range(range))
    }

    /// A variable with one of `values`. No values leave the model without a solution.
    pub(crate) fn int_among(&mut self, values: impl IntoIterator<Item = i64>) -> Int {
        let mut values = values.into_iter().collect_vec();
        values.sort_unstable();
        values.dedup();
        if values.is_empty() {
            self.clause([]);
            values.push(0);
        }
        self.declare(Domain::Set(values))
    }

    /// A variable that equals `function` of the values of `arguments`.
    pub(crate) fn function<const N: usize>(
        &mut self,
        arguments: [Int; N],
        function: impl Fn([i64; N]) -> i64,
    ) -> Int {
        let inputs = arguments
            .iter()
            .map(|&argument| self.values(argument).collect_vec())
            .multi_cartesian_product();
        let with_result = |mut row: Vec<i64>| {
            row.push(function(std::array::from_fn(|index| row[index])));
            row
        };
        let rows = inputs.map(with_result).collect_vec();
        let result = self.int_among(rows.iter().map(|row| row[N]));
        self.table(arguments.into_iter().chain([result]), rows);
        result
    }

    /// At least one of `flags` is true.
    pub(crate) fn clause(&mut self, flags: impl IntoIterator<Item = Bool>) {
        self.constraints.push(Constraint::Clause(flags.into_iter().collect()));
    }

    /// The number of true `flags` is within `count`: `1..=1` is exactly one, and `0..=1` at most one.
    pub(crate) fn cardinality(
        &mut self,
        flags: impl IntoIterator<Item = Bool>,
        count: RangeInclusive<usize>,
    ) {
        self.constraints
            .push(Constraint::Cardinality { flags: flags.into_iter().collect(), count });
    }

    pub(crate) fn all_different(&mut self, variables: impl IntoIterator<Item = Int>) {
        self.constraints.push(Constraint::AllDifferent(variables.into_iter().collect()));
    }

    /// The weighted sum of `terms` is within `sum`. The terms' largest magnitudes must add up within `i128`.
    pub(crate) fn linear(
        &mut self,
        terms: impl IntoIterator<Item = Term>,
        sum: RangeInclusive<i128>,
    ) {
        self.constraints.push(Constraint::Linear { terms: terms.into_iter().collect(), sum });
    }

    /// The values of `variables` are one of `rows`, each of which has a value for every variable.
    pub(crate) fn table(&mut self, variables: impl IntoIterator<Item = Int>, rows: Vec<Vec<i64>>) {
        self.constraints
            .push(Constraint::Table { variables: variables.into_iter().collect(), rows });
    }

    /// The values that `variable` was declared with, ascending.
    pub(crate) fn values(&self, variable: Int) -> impl Iterator<Item = i64> + Clone {
        self.domains[variable.index].values().map(move |value| value + variable.offset)
    }

    /// The least and the greatest sum that the domains allow.
    pub(crate) fn bounds(&self, terms: &[Term]) -> RangeInclusive<i128> {
        let (mut least, mut greatest) = (0, 0);
        for &(weight, variable) in terms {
            let ends = self.domains[variable.index]
                .ends()
                .map(|end| weight * i128::from(end + variable.offset));
            least += ends[0].min(ends[1]);
            greatest += ends[0].max(ends[1]);
        }
        least..=greatest
    }

    fn declare(&mut self, domain: Domain) -> Int {
        self.domains.push(domain);
        Int { index: self.domains.len() - 1, offset: 0 }
    }
}
