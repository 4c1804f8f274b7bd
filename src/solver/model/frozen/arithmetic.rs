//! Gates, ripple-carry addition and comparison, for format version 1. It must never change.

use std::ops::RangeInclusive;

use crate::base::error::Result;
use crate::solver::model::Model;
use crate::solver::sat::{Cnf, Lit};

/// A natural number, lowest bit first.
pub(super) struct Number(Vec<Lit>);

pub(super) fn or(cnf: &mut Cnf, a: Lit, b: Lit) -> Lit {
    match (a, b) {
        (Lit::TRUE, _) | (_, Lit::TRUE) => Lit::TRUE,
        (Lit::FALSE, other) | (other, Lit::FALSE) => other,
        _ => {
            let either = cnf.fresh();
            cnf.add([!a, either]);
            cnf.add([!b, either]);
            cnf.add([a, b, !either]);
            either
        }
    }
}

pub(super) fn and(cnf: &mut Cnf, a: Lit, b: Lit) -> Lit {
    !or(cnf, !a, !b)
}

fn xor(cnf: &mut Cnf, a: Lit, b: Lit) -> Lit {
    match (a, b) {
        (Lit::FALSE, other) | (other, Lit::FALSE) => other,
        _ => {
            let differ = cnf.fresh();
            [[a, b, !differ], [!a, !b, !differ], [a, !b, differ], [!a, b, differ]]
                .into_iter()
                .for_each(|clause| cnf.add(clause));
            differ
        }
    }
}

/// The least that `addends` can add up to, and their excess over it.
/// An addend lists its amounts with their literals, of which exactly one is true.
pub(super) fn total(cnf: &mut Cnf, addends: &[Vec<(i128, Lit)>]) -> Result<(i128, Number)> {
    let (mut least, mut most_excess, mut sum) = (0, 0u128, Number(Vec::new()));
    for addend in addends {
        let amounts = || addend.iter().map(|option| option.0);
        let smallest = amounts().min().unwrap_or(0);
        least += smallest;
        most_excess += amounts().max().unwrap_or(0).abs_diff(smallest);
        let mut carry = Lit::FALSE;
        sum.0.resize((u128::BITS - most_excess.leading_zeros()) as usize, Lit::FALSE);
        for (place, bit) in sum.0.iter_mut().enumerate() {
            let setters =
                addend.iter().filter(|option| option.0.abs_diff(smallest) >> place & 1 == 1);
            let added = setters.fold(Lit::FALSE, |any, option| or(cnf, any, option.1));
            let half = xor(cnf, *bit, added);
            let (made, passed_on) = (and(cnf, *bit, added), and(cnf, half, carry));
            (*bit, carry) = (xor(cnf, half, carry), or(cnf, made, passed_on));
        }
        Model::check_size(cnf.clause_count() as u64)?;
    }
    Ok((least, sum))
}

impl Number {
    pub(super) fn fresh(cnf: &mut Cnf, bits: u32) -> Self {
        Self((0..bits).map(|_| cnf.fresh()).collect())
    }

    pub(super) fn bits(&self) -> &[Lit] {
        &self.0
    }

    /// A literal that is true exactly when `base` plus this number is within `range`.
    pub(super) fn is_within(&self, cnf: &mut Cnf, base: i128, range: RangeInclusive<i128>) -> Lit {
        let mut is_at_most = |bound: i128| {
            if bound < base { Lit::FALSE } else { self.is_at_most(cnf, bound.abs_diff(base)) }
        };
        let is_below = range.start().checked_sub(1).map_or(Lit::FALSE, &mut is_at_most);
        let is_not_above = is_at_most(*range.end());
        and(cnf, !is_below, is_not_above)
    }

    fn is_at_most(&self, cnf: &mut Cnf, bound: u128) -> Lit {
        if bound.unbounded_shr(self.0.len() as u32) != 0 {
            return Lit::TRUE;
        }
        let with_bit = |lower_bits_fit, (place, &bit): (usize, &Lit)| {
            if bound >> place & 1 == 1 {
                or(cnf, !bit, lower_bits_fit)
            } else {
                and(cnf, !bit, lower_bits_fit)
            }
        };
        self.0.iter().enumerate().fold(Lit::TRUE, with_bit)
    }
}
