//! Linear expressions.

use std::ops::{Add, Mul, Neg, Sub};

use super::constraint::Part;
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
    /// Never merged, so a weight that has saturated stays too large, and is refused later.
    pub(super) terms: Vec<(i128, Factor)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Factor {
    One,
    Int(Int),
    Bool(Bool),
}

impl Sum {
    /// The total of `terms`. For conditions, that is how many are true.
    pub fn of(terms: impl IntoIterator<Item = impl Into<Sum>>) -> Self {
        terms.into_iter().fold(Self::default(), Add::add)
    }

    /// The constraint that this equals `other`.
    pub fn equals(self, other: impl Into<Sum>) -> Constraint {
        Part::Zero(self - other).alone()
    }

    /// The constraint that this is no more than `other`.
    pub fn at_most(self, other: impl Into<Sum>) -> Constraint {
        Part::NotPositive(self - other).alone()
    }

    /// The constraint that this is no less than `other`.
    pub fn at_least(self, other: impl Into<Sum>) -> Constraint {
        other.into().at_most(self)
    }
}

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

impl<T: Into<Sum>> Add<T> for Sum {
    type Output = Sum;

    fn add(mut self, other: T) -> Sum {
        self.terms.append(&mut other.into().terms);
        self
    }
}

impl<T: Into<Sum>> Sub<T> for Sum {
    type Output = Sum;

    fn sub(self, other: T) -> Sum {
        self + -other.into()
    }
}

impl Mul<i64> for Sum {
    type Output = Sum;

    fn mul(mut self, factor: i64) -> Sum {
        self.terms.iter_mut().for_each(|term| term.0 = term.0.saturating_mul(factor.into()));
        self
    }
}

impl Neg for Sum {
    type Output = Sum;

    fn neg(self) -> Sum {
        self * -1
    }
}

impl<T: Into<Sum>> Add<T> for Int {
    type Output = Sum;

    fn add(self, other: T) -> Sum {
        Sum::from(self) + other
    }
}

impl<T: Into<Sum>> Sub<T> for Int {
    type Output = Sum;

    fn sub(self, other: T) -> Sum {
        Sum::from(self) - other
    }
}

impl Mul<i64> for Int {
    type Output = Sum;

    fn mul(self, factor: i64) -> Sum {
        Sum::from(self) * factor
    }
}

impl Mul<i64> for Bool {
    type Output = Sum;

    fn mul(self, factor: i64) -> Sum {
        Sum::from(self) * factor
    }
}

impl Neg for Int {
    type Output = Sum;

    fn neg(self) -> Sum {
        self * -1
    }
}

impl<T: Into<Sum>> Add<T> for Bool {
    type Output = Sum;

    fn add(self, other: T) -> Sum {
        Sum::from(self) + other
    }
}

impl<T: Into<Sum>> Sub<T> for Bool {
    type Output = Sum;

    fn sub(self, other: T) -> Sum {
        Sum::from(self) - other
    }
}
