//! The encoding of certificates, format version 1. It must never change: a stored certificate verifies
//! only while this gives the same clauses in the same order. So it is plain, and shares nothing with
//! the tuned compiler. A better encoding is a new version beside this one.

mod arithmetic;
mod automaton;
mod connectivity;
mod constraints;
mod exhaustion;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::constraint::Node;
use super::sum::Factor;
use super::variable::Domain;
use super::{Bool, Int, Model, Sum};
use crate::base::budget::{Budget, Halt};
use crate::solver::sat::{Cnf, Lit};
use arithmetic::Number;
pub(super) use connectivity::is_connected;

/// A wider range is held in binary, unless an all-different, a table or an automaton uses it.
const WIDEST_ONE_HOT: u64 = 32;
const LONGEST_PAIRWISE: usize = 25;

enum Variable {
    OneHot(BTreeMap<i64, Lit>),
    Binary { least: i64, excess: Number },
}

pub(super) struct Frozen {
    pub(super) cnf: Cnf,
    variables: Vec<Variable>,
}

impl Frozen {
    pub(super) fn new(model: &Model, budget: Budget) -> Result<Self, Halt> {
        let mut needs_values = vec![false; model.variables.len()];
        for (_, constraint) in &model.constraints {
            constraint.for_each_leaf(&mut |leaf| {
                if let Node::AllDifferent(variables)
                | Node::Table(variables, _)
                | Node::Accepted(variables, _) = leaf
                {
                    variables.iter().for_each(|variable| needs_values[variable.index()] = true);
                }
            });
        }
        let mut frozen = Self { cnf: Cnf::default(), variables: Vec::new() };
        for (variable, needs_values) in model.variables.iter().zip(needs_values) {
            budget.check()?;
            frozen.declare(&variable.domain, needs_values)?;
        }
        for (_, constraint) in &model.constraints {
            frozen.require(constraint, budget)?;
        }
        Ok(frozen)
    }

    /// A literal that is true exactly when `flag` is.
    pub(super) fn literal(&mut self, flag: Bool) -> Lit {
        let is_equal = match &self.variables[flag.variable.index()] {
            Variable::OneHot(options) => {
                options.get(&flag.declared_value()).copied().unwrap_or(Lit::FALSE)
            }
            Variable::Binary { least, excess } => {
                let wanted = i128::from(flag.declared_value()) - i128::from(*least);
                excess.is_within(&mut self.cnf, 0, wanted..=wanted)
            }
        };
        is_equal.with_sign(flag.is_equal)
    }

    /// Literals for whether the value of `sum` is within each of `ranges`.
    pub(super) fn sum_is_within<const N: usize>(
        &mut self,
        sum: &Sum,
        ranges: [RangeInclusive<i128>; N],
    ) -> Result<[Lit; N], Halt> {
        let mut addends = Vec::new();
        let mut constant = 0;
        for &(weight, factor) in &sum.terms {
            let variable = match factor {
                Factor::Int(variable) => variable,
                Factor::One => {
                    constant += weight;
                    continue;
                }
                Factor::Bool(condition) => {
                    let lit = self.literal(condition);
                    addends.push(vec![(0, !lit), (weight, lit)]);
                    continue;
                }
            };
            let weighted = |value: i64| weight * i128::from(value + variable.offset);
            match &self.variables[variable.index()] {
                Variable::OneHot(options) => addends
                    .push(options.iter().map(|(&value, &lit)| (weighted(value), lit)).collect()),
                Variable::Binary { least, excess } => {
                    constant += weighted(*least);
                    addends.extend(
                        excess
                            .bits()
                            .iter()
                            .enumerate()
                            .map(|(place, &bit)| vec![(0, !bit), (weight << place, bit)]),
                    );
                }
            }
        }
        let (least, excess) = arithmetic::total(&mut self.cnf, &addends)?;
        Ok(ranges.map(|range| excess.is_within(&mut self.cnf, constant + least, range)))
    }

    fn declare(&mut self, domain: &Domain, needs_values: bool) -> Result<(), Halt> {
        let [least, greatest] = domain.ends();
        if matches!(domain, Domain::Range(_)) && domain.size() > WIDEST_ONE_HOT && !needs_values {
            let span = greatest.abs_diff(least);
            let excess = Number::fresh(&mut self.cnf, span.ilog2() + 1);
            let is_in_domain = excess.is_within(&mut self.cnf, 0, 0..=span.into());
            self.cnf.add([is_in_domain]);
            self.variables.push(Variable::Binary { least, excess });
            return Ok(());
        }
        Model::check_size(
            domain.size().saturating_mul(3).saturating_add(self.cnf.clause_count() as u64),
        )?;
        let options: BTreeMap<i64, Lit> =
            domain.values().map(|value| (value, self.cnf.fresh())).collect();
        let lits = options.values().copied().collect_vec();
        self.cnf.add(lits.iter().copied());
        self.at_most_one(&lits);
        self.variables.push(Variable::OneHot(options));
        Ok(())
    }

    fn options(&self, variable: Int) -> Vec<(i64, Lit)> {
        match &self.variables[variable.index()] {
            Variable::OneHot(options) => {
                options.iter().map(|(value, &lit)| (value + variable.offset, lit)).collect()
            }
            Variable::Binary { .. } => {
                unreachable!("this variable was declared with a literal for each value")
            }
        }
    }

    fn at_most_one(&mut self, lits: &[Lit]) {
        if lits.len() <= LONGEST_PAIRWISE {
            return lits.iter().array_combinations().for_each(|[&a, &b]| self.cnf.add([!a, !b]));
        }
        let mut is_any_earlier = Lit::FALSE;
        for &lit in lits {
            self.cnf.add([!is_any_earlier, !lit]);
            is_any_earlier = arithmetic::or(&mut self.cnf, is_any_earlier, lit);
        }
    }
}
