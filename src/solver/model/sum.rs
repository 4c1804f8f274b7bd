//! Linear expressions, and the comparisons that turn them into constraints.

use std::ops::{Add, Mul, Neg, RangeInclusive, Sub};

use super::constraint::Node;
use super::{Bool, Constraint, Int};

/// Variables, conditions and constants, scaled and added up.
///
/// ```
/// # use puzzlesat::{Model, Sum};
/// let mut model = Model::new();
/// let (hens, goats) = (model.int("hens", 0..=35), model.int("goats", 0..=35));
/// model.require(Sum::of([hens, goats]).equals(35));
/// model.require((hens * 2 + goats * 4).equals(94));
/// assert_eq!(model.solve()?.unwrap().to_string(), "hens = 23, goats = 12");
/// # Ok::<(), puzzlesat::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sum {
    /// Never merged, so a weight that has saturated stays too large, and validation refuses it.
    pub(crate) terms: Vec<(i128, Factor)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Factor {
    One,
    Int(Int),
    Bool(Bool),
}

impl Sum {
    /// The total of `terms`. For conditions, that is how many are true.
    pub fn of(terms: impl IntoIterator<Item = impl Into<Sum>>) -> Self {
        terms.into_iter().fold(Self::default(), Add::add)
    }

    /// Each variable times its weight. The terms' largest magnitudes must add up within `i128`.
    pub(crate) fn weighted(terms: impl IntoIterator<Item = (i128, Int)>) -> Self {
        let term = |(weight, variable)| (weight, Factor::Int(variable));
        Self { terms: terms.into_iter().map(term).collect() }
    }

    /// The constraint that this lies in `range`.
    pub(crate) fn within(self, range: RangeInclusive<i128>) -> Constraint {
        Node::Linear(self, range).into()
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = Int> {
        self.terms.iter().filter_map(|term| match term.1 {
            Factor::One => None,
            Factor::Int(variable) => Some(variable),
            Factor::Bool(condition) => Some(condition.variable),
        })
    }
}

macro_rules! comparisons {
    ($($operand:ty),*) => {$(
        impl $operand {
            /// The constraint that this equals `other`.
            pub fn equals(self, other: impl Into<Sum>) -> Constraint {
                (self - other).within(0..=0)
            }

            /// The constraint that this does not equal `other`.
            pub fn differs_from(self, other: impl Into<Sum>) -> Constraint {
                !self.equals(other)
            }

            /// The constraint that this is no more than `other`.
            pub fn at_most(self, other: impl Into<Sum>) -> Constraint {
                (self - other).within(i128::MIN..=0)
            }

            /// The constraint that this is no less than `other`.
            pub fn at_least(self, other: impl Into<Sum>) -> Constraint {
                (self - other).within(0..=i128::MAX)
            }

            /// The constraint that this is less than `other`.
            pub fn less_than(self, other: impl Into<Sum>) -> Constraint {
                (self - other).within(i128::MIN..=-1)
            }

            /// The constraint that this is more than `other`.
            pub fn more_than(self, other: impl Into<Sum>) -> Constraint {
                (self - other).within(1..=i128::MAX)
            }
        }
    )*};
}
comparisons!(Sum, Int);

impl From<i64> for Sum {
    fn from(constant: i64) -> Self {
        Self { terms: vec![(constant.into(), Factor::One)] }
    }
}

impl From<Int> for Sum {
    fn from(variable: Int) -> Self {
        Self { terms: vec![(1, Factor::Int(variable))] }
    }
}

impl From<Bool> for Sum {
    fn from(condition: Bool) -> Self {
        Self { terms: vec![(1, Factor::Bool(condition))] }
    }
}

macro_rules! arithmetic {
    ($($operand:ty),*) => {$(
        impl<T: Into<Sum>> Add<T> for $operand {
            type Output = Sum;

            fn add(self, other: T) -> Sum {
                let mut sum = Sum::from(self);
                sum.terms.append(&mut other.into().terms);
                sum
            }
        }

        impl<T: Into<Sum>> Sub<T> for $operand {
            type Output = Sum;

            fn sub(self, other: T) -> Sum {
                self + -other.into()
            }
        }

        impl Mul<i64> for $operand {
            type Output = Sum;

            fn mul(self, factor: i64) -> Sum {
                let mut sum = Sum::from(self);
                for (weight, _) in &mut sum.terms {
                    *weight = weight.saturating_mul(factor.into());
                }
                sum
            }
        }
    )*};
}
arithmetic!(Sum, Int, Bool);

impl Neg for Sum {
    type Output = Sum;

    fn neg(self) -> Sum {
        self * -1
    }
}

impl Neg for Int {
    type Output = Sum;

    fn neg(self) -> Sum {
        self * -1
    }
}
