//! A weighted sum within a range: its normal form, and the choice of encoding.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use num_integer::gcd;

use super::diagram::Diagram;
use super::{Representation, Thresholds, adder};
use crate::model::Term;
use crate::sat::{Cnf, Lit};

/// What one term can add, each amount with its literal. Exactly one literal is true, and one amount is 0.
pub(super) type Addend = Vec<(u128, Lit)>;

/// `least` plus the addends.
#[derive(Default)]
pub(super) struct Sum {
    least: i128,
    addends: Vec<Addend>,
}

pub(super) fn largest(addend: &Addend) -> u128 {
    addend.iter().map(|option| option.0).max().unwrap_or(0)
}

impl Sum {
    pub(super) fn of_literals(lits: &[Lit]) -> Self {
        Self { least: 0, addends: lits.iter().map(|&lit| vec![(0, !lit), (1, lit)]).collect() }
    }

    pub(super) fn of_terms(terms: &[Term], variables: &[Representation]) -> Self {
        let mut sum = Self::default();
        for &(weight, variable) in terms {
            let weighted = |value: i64| weight * i128::from(value + variable.offset);
            match &variables[variable.index] {
                Representation::OneHot(options) => {
                    sum.push(options.iter().map(|&(value, lit)| (weighted(value), lit)))
                }
                Representation::Binary { least, bits } => {
                    sum.least += weighted(*least);
                    for (place, &bit) in bits.iter().enumerate() {
                        sum.push([(0, !bit), (weight << place, bit)].into_iter());
                    }
                }
            }
        }
        sum
    }

    fn push(&mut self, options: impl Iterator<Item = (i128, Lit)> + Clone) {
        let least = options.clone().map(|option| option.0).min().unwrap_or(0);
        self.least += least;
        let addend: Addend = options.map(|(amount, lit)| (amount.abs_diff(least), lit)).collect();
        if largest(&addend) > 0 {
            self.addends.push(addend);
        }
    }

    pub(super) fn require(
        mut self,
        cnf: &mut Cnf,
        range: RangeInclusive<i128>,
        thresholds: Thresholds,
    ) {
        if *range.end() < self.least {
            return cnf.add([]);
        }
        let step = self.addends.iter().flatten().fold(0, |step, option| gcd(step, option.0)).max(1);
        self.addends.iter_mut().flatten().for_each(|option| option.0 /= step);
        let total: u128 = self.addends.iter().map(largest).sum();
        let low = self.least.max(*range.start()).abs_diff(self.least).div_ceil(step);
        let high = total.min(range.end().abs_diff(self.least) / step);
        if low > high {
            return cnf.add([]);
        }
        if (low, high) == (0, total) {
            return;
        }
        // Large amounts first: they leave the fewest partial sums open.
        self.addends.sort_by_cached_key(|addend| {
            Reverse(addend.iter().map(|option| option.0).filter(|&amount| amount > 0).min())
        });
        match Diagram::build(&self.addends, low..=high, thresholds.diagram_edges) {
            Some(diagram) => diagram.require(cnf),
            None => adder::require(cnf, &self.addends, low..=high),
        }
    }
}
