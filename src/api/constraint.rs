//! What can be required of a model's variables, and what that means.

use itertools::Itertools;

use super::sum::Factor;
use super::{Bool, Int, Solution, Sum};
use crate::error::Result;

/// Something that solutions must obey. Besides the functions here, a [`Sum`] makes one by
/// comparison, and a [`Bool`] is one.
///
/// ```
/// # use puzzlesat::{Constraint, Count, Model};
/// // Eight queens: a column for each row.
/// let mut model = Model::new();
/// let columns: Vec<_> = (0..8).map(|row| model.int(format!("row {row}"), 1..=8)).collect();
/// for slope in [-1, 0, 1] {
///     let lines = columns.iter().zip(0..).map(|(column, row)| column.plus(slope * row));
///     model.require(Constraint::all_different(lines));
/// }
/// assert_eq!(model.count()?, Count::Exactly(92));
/// # Ok::<(), puzzlesat::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a constraint does nothing until a model requires it"]
pub struct Constraint {
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Any(Vec<Bool>),
    AllDifferent(Vec<Int>),
    Table(Vec<Int>, Vec<Vec<i64>>),
    Zero(Sum),
    NotPositive(Sum),
}

impl Constraint {
    /// At least one of `conditions` is true.
    pub fn any(conditions: impl IntoIterator<Item = Bool>) -> Self {
        Part::Any(conditions.into_iter().collect()).alone()
    }

    /// Each of `constraints` holds. This makes one clue of several constraints.
    pub fn all(constraints: impl IntoIterator<Item = impl Into<Constraint>>) -> Self {
        Self { parts: constraints.into_iter().flat_map(|each| each.into().parts).collect() }
    }

    /// No two of `variables` are equal.
    pub fn all_different(variables: impl IntoIterator<Item = Int>) -> Self {
        Part::AllDifferent(variables.into_iter().collect()).alone()
    }

    /// The values of `variables`, in order, are one of `rows`. Any relation on a few small
    /// variables can be stated so, such as a product.
    pub fn table(
        variables: impl IntoIterator<Item = Int>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = i64>>,
    ) -> Self {
        let rows = rows.into_iter().map(Vec::from_iter).collect();
        Part::Table(variables.into_iter().collect(), rows).alone()
    }

    /// By direct evaluation, which shares nothing with the encoding.
    pub(super) fn holds(&self, solution: &Solution) -> Result<bool> {
        let truth = |condition: &Bool| Ok(condition.holds(solution.wide(condition.variable)?));
        let values = |variables: &[Int]| {
            variables.iter().map(|&variable| solution.wide(variable)).collect::<Result<Vec<_>>>()
        };
        let term = |&(weight, factor): &(i128, Factor)| match factor {
            Factor::One => Ok(weight),
            Factor::Int(variable) => solution.wide(variable).map(|value| weight * value),
            Factor::Bool(condition) => {
                truth(&condition).map(|is_true| weight * i128::from(is_true))
            }
        };
        let holds = |part: &Part| {
            Ok(match part {
                Part::Any(conditions) => {
                    conditions.iter().map(truth).collect::<Result<Vec<_>>>()?.contains(&true)
                }
                Part::AllDifferent(variables) => values(variables)?.iter().all_unique(),
                Part::Table(variables, rows) => {
                    let values = values(variables)?;
                    rows.iter().any(|row| {
                        row.iter().map(|&value| i128::from(value)).eq(values.iter().copied())
                    })
                }
                Part::Zero(sum) => sum.terms.iter().map(term).sum::<Result<i128>>()? == 0,
                Part::NotPositive(sum) => sum.terms.iter().map(term).sum::<Result<i128>>()? <= 0,
            })
        };
        self.parts.iter().map(holds).process_results(|mut parts| parts.all(|holds| holds))
    }
}

impl From<Bool> for Constraint {
    fn from(condition: Bool) -> Self {
        Self::any([condition])
    }
}

impl Part {
    pub(super) fn alone(self) -> Constraint {
        Constraint { parts: vec![self] }
    }
}
