//! A weighted sum within a range: its normal form, and the choice of encoding.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use num_integer::gcd;

use super::at_most_one::at_most_one;
use super::diagram::Diagram;
use super::{Compiled, Representation, adder, order, pair};
use crate::solver::model::Sum;
use crate::solver::model::sum::Factor;
use crate::solver::sat::Lit;

/// What one term can add, each amount with its literal. Exactly one literal is true, and one amount is 0.
/// The options are in the order of the variable's values, so the amounts either rise or fall.
pub(super) type Addend = Vec<(u128, Lit)>;

/// A sum, as `least` plus some addends.
#[derive(Clone, Default)]
pub(super) struct Addends {
    least: i128,
    addends: Vec<Addend>,
}

pub(super) fn largest(addend: &Addend) -> u128 {
    addend.iter().map(|option| option.0).max().unwrap_or(0)
}

impl Addends {
    pub(super) fn of_literals(lits: &[Lit]) -> Self {
        let mut sum = Self::default();
        lits.iter().for_each(|&lit| sum.push_literal(1, lit));
        sum
    }

    fn push_literal(&mut self, weight: i128, lit: Lit) {
        match lit {
            Lit::FALSE => {}
            Lit::TRUE => self.least += weight,
            _ => self.push([(0, !lit), (weight, lit)].into_iter()),
        }
    }

    fn push(&mut self, options: impl Iterator<Item = (i128, Lit)> + Clone) {
        let least = options.clone().map(|option| option.0).min().unwrap_or(0);
        self.least += least;
        let addend: Addend = options.map(|(amount, lit)| (amount.abs_diff(least), lit)).collect();
        if largest(&addend) > 0 {
            self.addends.push(addend);
        }
    }
}

impl Compiled {
    pub(super) fn addends(&mut self, sum: &Sum) -> Addends {
        let mut all = Addends::default();
        for &(weight, factor) in &sum.terms {
            let variable = match factor {
                Factor::Int(variable) => variable,
                Factor::One => {
                    all.least += weight;
                    continue;
                }
                Factor::Bool(condition) => {
                    all.push_literal(weight, self.literal(condition));
                    continue;
                }
            };
            let weighted = |value: i64| weight * i128::from(value + variable.offset);
            match &self.variables[variable.index()] {
                Representation::OneHot(options) => {
                    all.push(options.iter().map(|&(value, lit)| (weighted(value), lit)));
                }
                Representation::Binary { least, bits } => {
                    all.least += weighted(*least);
                    for (place, &bit) in bits.iter().enumerate() {
                        all.push_literal(weight << place, bit);
                    }
                }
            }
        }
        all
    }

    pub(super) fn sum_outside(&mut self, guard: Lit, sum: Addends, range: RangeInclusive<i128>) {
        if range.start() == range.end() && sum.addends.len() <= 2 {
            let excess = range.start().checked_sub(sum.least).and_then(|it| it.try_into().ok());
            return excess
                .into_iter()
                .for_each(|excess| pair::forbid(&mut self.cnf, guard, &sum.addends, excess));
        }
        let (least, most) =
            (sum.least, sum.least + sum.addends.iter().map(largest).sum::<u128>() as i128);
        let below = range.start().checked_sub(1).map(|most| i128::MIN..=most);
        let above = range.end().checked_add(1).map(|least| least..=i128::MAX);
        let sides = [below, above]
            .into_iter()
            .flatten()
            .filter(|side| *side.start() <= most && *side.end() >= least)
            .collect_vec();
        if let [only] = &sides[..] {
            return self.sum_within(guard, sum, only.clone());
        }
        let sides = sides.into_iter().map(|side| {
            let is_on_side = self.cnf.fresh();
            self.sum_within(is_on_side, sum.clone(), side);
            is_on_side
        });
        let sides = sides.collect_vec();
        self.cnf.implies_any(guard, sides);
    }

    pub(super) fn sum_within(&mut self, guard: Lit, sum: Addends, range: RangeInclusive<i128>) {
        let (Addends { least, mut addends }, cnf) = (sum, &mut self.cnf);
        let step = addends.iter().flatten().fold(0, |step, option| gcd(step, option.0)).max(1);
        addends.iter_mut().flatten().for_each(|option| option.0 /= step);
        let total: u128 = addends.iter().map(largest).sum();
        let low = least.max(*range.start()).abs_diff(least).div_ceil(step);
        let high = total.min(range.end().abs_diff(least) / step);
        if *range.end() < least || low > high {
            return cnf.add([!guard]);
        } else if (low, high) == (0, total) {
            return;
        }
        let is_count = total == addends.len() as u128;
        if is_count && addends.len() <= self.thresholds.subset_literals {
            let lits = addends.iter().flatten().filter(|option| option.0 == 1);
            let lits = lits.map(|option| option.1).collect_vec();
            for too_many in lits.iter().combinations(high as usize + 1) {
                cnf.implies_any(guard, too_many.into_iter().map(|&lit| !lit));
            }
            for too_many_false in lits.iter().combinations((total - low) as usize + 1) {
                cnf.implies_any(guard, too_many_false.into_iter().copied());
            }
            return;
        }
        if is_count && low <= 1 && (high == 1 || high == total) {
            let lits = addends.iter().flatten().filter(|option| option.0 == 1);
            let lits = lits.map(|option| option.1).collect_vec();
            if low == 1 {
                cnf.implies_any(guard, lits.iter().copied());
            }
            if high == 1 {
                at_most_one(cnf, guard, &lits, self.thresholds);
            }
            return;
        }
        if low == high && addends.len() <= 2 {
            return pair::require(cnf, guard, &addends, low);
        }
        // Large amounts first: they leave the fewest partial sums open.
        addends.sort_by_cached_key(|addend| {
            Reverse(addend.iter().map(|option| option.0).filter(|&amount| amount > 0).min())
        });
        let limit = self.thresholds.diagram_edges;
        if low == 0 || high == total {
            let (is_flipped, most) = if low == 0 { (false, high) } else { (true, total - low) };
            if order::at_most(cnf, &mut self.ladders, guard, &addends, is_flipped, most, limit) {
                return;
            }
        } else if let Some(diagram) = Diagram::build(&addends, low..=high, limit) {
            return diagram.require(cnf, guard);
        }
        adder::require(cnf, &mut self.totals, guard, addends, low..=high);
    }
}
