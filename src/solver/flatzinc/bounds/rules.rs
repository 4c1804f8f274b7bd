//! What one constraint implies about the ranges of its variables.

use itertools::Itertools;

use crate::solver::flatzinc::program::{Comparison, Item, Literal, Operator, Relation, Truth};
use crate::solver::flatzinc::{Interval, Var};

type Implied = Vec<(Var, Interval)>;

impl Literal {
    pub(in crate::solver::flatzinc) fn truth(self, bounds: &[Interval]) -> Option<bool> {
        bounds[self.variable].fixed().map(|value| (value == 1) == self.is_positive)
    }

    fn set(self, is_true: bool) -> (Var, Interval) {
        (self.variable, Interval::only((is_true == self.is_positive).into()))
    }
}

impl Item {
    /// Adds ranges that its variables must lie in. It returns false if it cannot hold at all.
    pub(super) fn imply(&self, bounds: &[Interval], implied: &mut Implied) -> bool {
        let (literal, is_reified) = match self.truth {
            Truth::Always => return self.relation.imply(true, bounds, implied),
            Truth::Reified(literal) => (literal, true),
            Truth::Implied(literal) => (literal, false),
        };
        match literal.truth(bounds) {
            Some(holds) if holds || is_reified => {
                return self.relation.imply(holds, bounds, implied);
            }
            Some(_) => {}
            None => {
                let known = self.relation.truth(bounds).filter(|&holds| !holds || is_reified);
                implied.extend(known.map(|holds| literal.set(holds)));
            }
        }
        true
    }
}

impl Relation {
    /// Whether it holds, if its variables all have their values, or one literal of a clause is true.
    fn truth(&self, bounds: &[Interval]) -> Option<bool> {
        if matches!(self, Self::Clause(all) if all.iter().any(|it| it.truth(bounds) == Some(true)))
        {
            return Some(true);
        }
        let is_fixed = self.variables().into_iter().all(|it| bounds[it].fixed().is_some());
        is_fixed.then(|| self.holds(&|variable| bounds[variable].least))
    }

    fn imply(&self, holds: bool, bounds: &[Interval], implied: &mut Implied) -> bool {
        if let Some(truth) = self.truth(bounds) {
            return truth == holds;
        }
        match (self, holds) {
            (Self::Linear(terms, comparison, constant), _) => {
                let constant = i128::from(*constant);
                // Each side says that the sum, times a sign, is at most some number.
                let sides: &[_] = match (comparison, holds) {
                    (Comparison::Equal, true) | (Comparison::Different, false) => {
                        &[(1, constant), (-1, -constant)]
                    }
                    (Comparison::AtMost, true) => &[(1, constant)],
                    (Comparison::AtMost, false) => &[(-1, -constant - 1)],
                    _ => &[],
                };
                sides.iter().for_each(|&(sign, most)| at_most(terms, sign, most, bounds, implied));
            }
            (Self::Clause(all), true) => {
                let open = all.iter().filter(|literal| literal.truth(bounds).is_none());
                implied.extend(open.exactly_one().ok().map(|last| last.set(true)));
            }
            (Self::Clause(all), false) => {
                implied.extend(all.iter().map(|literal| literal.set(false)))
            }
            (_, true) => self.imply_of_function(bounds, implied),
            (_, false) => {}
        }
        true
    }

    fn imply_of_function(&self, bounds: &[Interval], implied: &mut Implied) {
        let mut each = |array: &[Var], range| implied.extend(array.iter().map(|&it| (it, range)));
        match *self {
            Self::Member(variable, ref set) => each(
                &[variable],
                Interval::hull(set.iter().map(|part| part.intersect(bounds[variable]))),
            ),
            Self::Arithmetic { operator, operands, result } => {
                let ranges = operands.map(|operand| bounds[operand]);
                each(&[result], operator.image(ranges, operands[0] == operands[1]));
                for (operand, other) in [(operands[0], ranges[1]), (operands[1], ranges[0])] {
                    let is_divisor = operands[0] == operands[1]
                        || ![other, bounds[result]].iter().all(|it| it.range().contains(&0));
                    if operator == Operator::Times && is_divisor {
                        each(&[operand], Interval::around_zero(bounds[result].magnitude()));
                    }
                }
            }
            Self::Absolute { operand, result } => {
                let (range, natural) = (bounds[operand], Interval::from(0));
                each(&[result], Interval::hull([range, -range].map(|it| it.intersect(natural))));
                each(&[operand], Interval::around_zero(bounds[result].magnitude()));
            }
            Self::Extreme { is_greatest, ref array, result } => {
                let upwards = |range: Interval| if is_greatest { range } else { -range };
                let greater = |a: Interval, b: Interval| Interval {
                    least: a.least.max(b.least),
                    most: a.most.max(b.most),
                };
                let greatest = array.iter().map(|&it| upwards(bounds[it])).reduce(greater);
                each(&[result], upwards(Interval::hull(greatest)));
                each(array, upwards(Interval::up_to(upwards(bounds[result]).most.into())));
            }
            Self::Element { index, ref array, result } => {
                let places = bounds[index].intersect(Interval::new(1, array.len() as i128));
                each(&[index], places);
                each(
                    &[result],
                    Interval::hull(places.range().map(|at| bounds[array[at as usize - 1]])),
                );
            }
            Self::Table(ref array, ref cells) => {
                for (column, &variable) in array.iter().enumerate() {
                    let values = cells.iter().skip(column).step_by(array.len());
                    each(&[variable], Interval::hull(values.map(|&value| Interval::only(value))));
                }
            }
            Self::Regular(ref line, ref acceptor) => {
                each(line, Interval::new(1, acceptor.symbols.into()))
            }
            Self::Circuit(ref successors) => each(&successors.images, successors.indices()),
            Self::Inverse([ref a, ref b]) => {
                each(&a.images, b.indices());
                each(&b.images, a.indices());
            }
            Self::Cardinality(ref array, ref counts) => {
                for &(value, count) in counts {
                    let possible = array.iter().filter(|&&it| bounds[it].range().contains(&value));
                    let certain = possible.clone().filter(|&&it| bounds[it].fixed().is_some());
                    each(
                        &[count],
                        Interval::new(certain.count() as i128, possible.count() as i128),
                    );
                }
            }
            _ => {}
        }
    }
}

/// Each term is at most what the others leave, at their least.
fn at_most(
    terms: &[(i64, Var)],
    sign: i64,
    most: i128,
    bounds: &[Interval],
    implied: &mut Implied,
) {
    let terms = terms
        .iter()
        .filter(|term| term.0 != 0)
        .map(|&(weight, it)| (i128::from(sign * weight), it));
    let least = |(weight, variable): (i128, Var)| {
        let end =
            if weight > 0 { bounds[variable].lower_end() } else { bounds[variable].upper_end() };
        end.map(|end| weight * i128::from(end))
    };
    let unbounded = terms.clone().filter(|&term| least(term).is_none()).count();
    let spare = most - terms.clone().filter_map(least).sum::<i128>();
    for (weight, variable) in terms.filter(|&term| unbounded == usize::from(least(term).is_none()))
    {
        let end = (spare + least((weight, variable)).unwrap_or(0)).div_euclid(weight.abs());
        implied
            .push((variable, if weight > 0 { Interval::up_to(end) } else { Interval::from(-end) }));
    }
}

impl Operator {
    /// A range that holds every result.
    fn image(self, [a, b]: [Interval; 2], is_square: bool) -> Interval {
        if let Some(result) =
            a.fixed().zip(b.fixed()).and_then(|operands| self.apply(operands.into()))
        {
            return Interval::new(result.into(), result.into());
        }
        let towards_zero = Interval::hull([a, Interval::only(0)]);
        match self {
            Self::Times if is_square => (a * b).intersect(Interval::from(0)),
            Self::Times => a * b,
            Self::Quotient if b.least > 0 && a.is_finite() => {
                Interval { least: towards_zero.least / b.least, most: towards_zero.most / b.least }
            }
            Self::Quotient => Interval::around_zero(a.magnitude()),
            Self::Remainder => towards_zero.intersect(Interval::around_zero(b.magnitude() - 1)),
            Self::Power => {
                let greatest = a.magnitude().max(1).saturating_pow(b.most.clamp(0, 127) as u32);
                Interval::new(if a.least < 0 { -greatest } else { 0 }, greatest)
            }
        }
    }
}
