//! What each constraint means, by direct evaluation. The encodings are tested against this.

use itertools::Itertools;

use super::{Bool, Constraint, Int, Model, Term};

/// A value for each variable of a model.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Values(pub(super) Vec<i64>);

impl Values {
    pub(crate) fn int(&self, variable: Int) -> i64 {
        self.0[variable.index] + variable.offset
    }

    pub(crate) fn bool(&self, flag: Bool) -> bool {
        (self.0[flag.index] == flag.value) == flag.is_equal
    }

    pub(crate) fn sum(&self, terms: &[Term]) -> i128 {
        terms.iter().map(|&(weight, variable)| weight * i128::from(self.int(variable))).sum()
    }

    fn satisfy(&self, constraint: &Constraint) -> bool {
        match constraint {
            Constraint::Clause(flags) => flags.iter().any(|&flag| self.bool(flag)),
            Constraint::Cardinality { flags, count } => {
                count.contains(&flags.iter().filter(|&&flag| self.bool(flag)).count())
            }
            Constraint::AllDifferent(variables) => {
                variables.iter().map(|&variable| self.int(variable)).all_unique()
            }
            Constraint::Linear { terms, sum } => sum.contains(&self.sum(terms)),
            Constraint::Table { variables, rows } => {
                rows.contains(&variables.iter().map(|&variable| self.int(variable)).collect_vec())
            }
        }
    }
}

impl Model {
    pub(crate) fn is_satisfied_by(&self, values: &Values) -> bool {
        self.domains.iter().zip(&values.0).all(|(domain, &value)| domain.contains(value))
            && self.constraints.iter().all(|constraint| values.satisfy(constraint))
    }
}
