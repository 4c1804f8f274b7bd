//! Long addition and multiplication in a model, column by column, so that no weight grows with the digits.
//! This is part of the frozen model, so it must never change.

use itertools::{Itertools, iproduct};

use crate::solver::model::{Bool, Constraint, Int, Model, Sum};

/// A weight and the variable that it multiplies.
type Term = (i128, Int);

pub(super) const MINUS: i64 = b'-' as i64;

/// Decimal digits, the lowest first.
pub(super) struct Natural(pub(super) Vec<Int>);

/// `weight` times `size`, negated where `sign` is [`MINUS`].
pub(super) struct Addend {
    pub(super) weight: i128,
    pub(super) sign: Option<Int>,
    pub(super) size: Natural,
}

impl Natural {
    /// This number where `is_used`, and otherwise 1.
    pub(super) fn or_one(&self, model: &mut Model, is_used: Bool) -> Self {
        let used = model.variable(0..=1);
        model.require(Constraint::any([!is_used, used.is(1)]));
        model.require(Constraint::any([is_used, used.is(0)]));
        let digit = |(column, &digit): (usize, &Int)| {
            model.function(
                [used, digit],
                |[used, digit]| if used == 1 { digit } else { (column == 0).into() },
            )
        };
        Self(self.0.iter().enumerate().map(digit).collect())
    }

    pub(super) fn forbid_zero(&self, model: &mut Model) {
        model.require(Constraint::any(self.0.iter().map(|digit| !digit.is(0))));
    }

    pub(super) fn times(&self, model: &mut Model, other: &Self) -> Self {
        let mut columns: Vec<Vec<Term>> = vec![Vec::new(); self.0.len() + other.0.len()];
        for ((i, &a), (j, &b)) in iproduct!(self.0.iter().enumerate(), other.0.iter().enumerate()) {
            columns[i + j].push((1, model.function([a, b], |[a, b]| a * b % 10)));
            columns[i + j + 1].push((1, model.function([a, b], |[a, b]| a * b / 10)));
        }
        let mut carry = model.variable(0..=0);
        let digit = |mut terms: Vec<Term>| {
            terms.push((1, carry));
            let most = *model.bounds(&Sum::weighted(terms.clone())).end() as i64;
            let digit = model.variable(0..=most.min(9));
            carry = model.variable(0..=most / 10);
            model.require(
                Sum::weighted(terms.into_iter().chain([(-1, digit), (-10, carry)])).within(0..=0),
            );
            digit
        };
        Self(columns.into_iter().map(digit).collect())
    }
}

/// The addends add up to zero.
pub(super) fn balance(model: &mut Model, addends: &[Addend]) {
    let columns = addends.iter().map(|addend| addend.size.0.len()).max().unwrap_or(0);
    let mut carry: Option<Int> = None;
    for column in 0..columns {
        let signed_digit = |addend: &Addend| -> Option<Term> {
            let digit = *addend.size.0.get(column)?;
            let signed = addend.sign.map_or(digit, |sign| {
                model.function(
                    [sign, digit],
                    |[sign, digit]| if sign == MINUS { -digit } else { digit },
                )
            });
            Some((addend.weight, signed))
        };
        let mut terms = addends
            .iter()
            .filter_map(signed_digit)
            .chain(carry.map(|carry| (1, carry)))
            .collect_vec();
        let sums = model.bounds(&Sum::weighted(terms.clone()));
        carry = (column + 1 < columns)
            .then(|| model.variable((sums.start() / 10) as i64..=(sums.end() / 10) as i64));
        terms.extend(carry.map(|carry| (-10, carry)));
        model.require(Sum::weighted(terms).within(0..=0));
    }
}

/// Each addend over its denominator adds up to zero. Multiplying through by them all keeps the arithmetic exact.
pub(super) fn balance_fractions(
    model: &mut Model,
    mut addends: Vec<Addend>,
    denominators: &[Option<Natural>],
) {
    for (own, addend) in addends.iter_mut().enumerate() {
        let others = denominators.iter().enumerate().filter(|&(index, _)| index != own);
        for denominator in others.filter_map(|(_, denominator)| denominator.as_ref()) {
            addend.size = addend.size.times(model, denominator);
        }
    }
    balance(model, &addends);
}
