//! Products, quotients, remainders and powers: as tables where those are small, and else by long multiplication.

use itertools::Itertools;

use super::Translation;
use crate::base::error::{Result, bail};
use crate::solver::flatzinc::program::Operator;
use crate::solver::flatzinc::{Interval, Var};
use crate::solver::model::{Constraint, Int, Sum};

/// The most pairs of operands that are listed.
const LISTED_PAIRS: u64 = 5_000;
/// The same for a power whose exponent varies, which has no other way.
const LISTED_POWERS: u64 = 100_000;

/// A variable of the model, with its range.
type Operand = (Int, Interval);

impl Translation {
    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        operands: [Var; 2],
        result: Var,
    ) -> Result<Constraint> {
        let pairs = operands
            .iter()
            .dedup()
            .fold(1u64, |pairs, &it| pairs.saturating_mul(self.ranges[it].size()));
        let has_no_other_way =
            operator == Operator::Power && self.ranges[operands[1]].fixed().is_none_or(|it| it < 0);
        if pairs <= if has_no_other_way { LISTED_POWERS } else { LISTED_PAIRS } {
            return Ok(self.listed(operator, operands, result));
        }
        let ([a, b], result) =
            (operands.map(|it| (self.ints[it], self.ranges[it])), self.ints[result]);
        Ok(match (operator, b.1.fixed()) {
            (Operator::Times, _) => self.product(a, b).equals(result),
            (Operator::Quotient, _) => !b.0.is(0) & self.divide(a, b)[0].equals(result),
            (Operator::Remainder, _) => !b.0.is(0) & self.divide(a, b)[1].equals(result),
            (Operator::Power, Some(exponent @ 0..)) => self.power(a, exponent)?.equals(result),
            (Operator::Power, _) => {
                bail!("has too many bases and exponents; give them narrower ranges")
            }
        })
    }

    fn listed(&mut self, operator: Operator, [a, b]: [Var; 2], result: Var) -> Constraint {
        let inputs = [a, b].into_iter().dedup().collect_vec();
        let tuples = inputs.iter().map(|&it| self.ranges[it].range()).multi_cartesian_product();
        let wanted = self.ranges[result].range();
        let row = |mut row: Vec<i64>| {
            row.push(
                operator.apply([row[0], row[row.len() - 1]]).filter(|it| wanted.contains(it))?,
            );
            Some(row)
        };
        let columns = [&inputs[..], &[result]].concat();
        if self.are_narrow(&columns) || !self.are_narrow(&inputs) {
            return self.table(&columns, tuples.filter_map(row).collect());
        }
        // A wide result is reached through a helper that has only the values that occur, and one for "none".
        let none = wanted.end() + 1;
        let value =
            move |pair| operator.apply(pair).filter(|it| wanted.contains(it)).unwrap_or(none);
        let helper = match a == b {
            true => self.model.function([self.ints[a]], |[a]| value([a, a])),
            false => self.model.function([self.ints[a], self.ints[b]], value),
        };
        helper.equals(self.ints[result])
    }

    /// Each binary digit of the narrower factor adds a multiple of the other, or nothing.
    fn product(&mut self, a: Operand, b: Operand) -> Sum {
        let [(narrow, range), (wide, wide_range)] =
            if a.1.size() <= b.1.size() { [a, b] } else { [b, a] };
        let (mut digits, mut terms) = (vec![(-1, narrow)], vec![(range.least.into(), wide)]);
        for place in 0..u64::BITS - range.size().saturating_sub(1).leading_zeros() {
            let digit = self.model.variable(0..=1);
            let addend =
                self.model.variable(Interval::hull([wide_range, Interval::only(0)]).range());
            self.model.require(
                digit.is(1).implies(addend.equals(wide)) & digit.is(0).implies(addend.is(0)),
            );
            digits.push((1 << place, digit));
            terms.push((1 << place, addend));
        }
        self.model.require(Sum::weighted(digits).equals(-range.least));
        Sum::weighted(terms)
    }

    /// The quotient and the remainder. They are free where the divisor is 0.
    fn divide(&mut self, (dividend, range): Operand, divisor: Operand) -> [Int; 2] {
        let smallest = if divisor.1.least > 0 { divisor.1.least } else { 1 };
        let towards_zero = Interval::hull([range, Interval::only(0)]);
        let quotients = match divisor.1.least {
            0.. => Interval {
                least: towards_zero.least / smallest,
                most: towards_zero.most / smallest,
            },
            _ => Interval::hull([range, -range]),
        };
        let remainders =
            towards_zero.intersect(Interval::around_zero((divisor.1.magnitude() - 1).max(0)));
        let [quotient, remainder] =
            [quotients, remainders].map(|it| self.model.variable(it.range()));
        let adds_up = (self.product((quotient, quotients), divisor) + remainder).equals(dividend);
        let is_below = |size: Sum| remainder.less_than(size.clone()) & (-remainder).less_than(size);
        let is_small = is_below(divisor.0.into()) | is_below(-divisor.0);
        let has_sign = dividend.at_least(0).implies(remainder.at_least(0))
            & dividend.at_most(0).implies(remainder.at_most(0));
        self.model.require(divisor.0.is(0) | (adds_up & is_small & has_sign));
        [quotient, remainder]
    }

    fn power(&mut self, base: Operand, exponent: i64) -> Result<Sum> {
        let (mut power, mut range) = (Sum::from(1), Interval::only(1));
        for _ in 0..exponent {
            if !range.is_finite() {
                bail!("may be too large to work out; give its base a narrower range");
            }
            let so_far = self.model.variable(range.range());
            self.model.require(so_far.equals(power));
            (power, range) = (self.product((so_far, range), base), range * base.1);
        }
        Ok(power)
    }
}
