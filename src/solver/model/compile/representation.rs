//! How an integer variable is held in literals.

use itertools::Itertools;

use super::at_most_one::at_most_one;
use super::{Thresholds, adder};
use crate::solver::model::constraint::Node;
use crate::solver::model::variable::Domain;
use crate::solver::model::{Model, Variable};
use crate::solver::sat::{Cnf, Lit};

pub(super) enum Representation {
    /// A literal for each value, ascending. Exactly one is true.
    OneHot(Vec<(i64, Lit)>),
    /// The excess over `least`, lowest bit first.
    Binary { least: i64, bits: Vec<Lit> },
}

/// Which variables are held in binary: wide ranges, unless a constraint needs a literal for each value.
pub(super) fn choose_binary(model: &Model, thresholds: Thresholds) -> Vec<bool> {
    let is_wider = |variable: &Variable, most: u64| {
        matches!(variable.domain, Domain::Range(_)) && variable.domain.size() > most
    };
    let variables = &model.variables;
    let mut is_binary =
        variables.iter().map(|each| is_wider(each, thresholds.one_hot_values)).collect_vec();
    if !is_binary.contains(&true) {
        return is_binary;
    }
    let (mut in_inequality, mut in_equation) =
        (vec![false; variables.len()], vec![false; variables.len()]);
    for (_, constraint) in &model.constraints {
        constraint.for_each_leaf(&mut |leaf| match leaf {
            Node::AllDifferent(used) | Node::Table(used, _) | Node::Accepted(used, _) => {
                used.iter().for_each(|variable| is_binary[variable.index()] = false);
            }
            Node::Linear(sum, range) => {
                let is_one_sided = *range.start() == i128::MIN || *range.end() == i128::MAX;
                let marks = if is_one_sided { &mut in_inequality } else { &mut in_equation };
                sum.variables().for_each(|variable| marks[variable.index()] = true);
            }
            _ => {}
        });
    }
    for (index, variable) in variables.iter().enumerate() {
        if in_inequality[index] && !in_equation[index] {
            is_binary[index] &= is_wider(variable, thresholds.ordered_values);
        }
    }
    is_binary
}

impl Representation {
    pub(super) fn one_hot(cnf: &mut Cnf, domain: &Domain, thresholds: Thresholds) -> Self {
        let lits = match domain.size() {
            1 => vec![Lit::TRUE],
            2 => {
                let is_greater = cnf.fresh();
                vec![!is_greater, is_greater]
            }
            size => {
                let lits: Vec<Lit> = (0..size).map(|_| cnf.fresh()).collect();
                cnf.add(lits.iter().copied());
                at_most_one(cnf, Lit::TRUE, &lits, thresholds);
                lits
            }
        };
        Self::OneHot(domain.values().zip(lits).collect())
    }

    pub(super) fn binary(cnf: &mut Cnf, domain: &Domain, _: Thresholds) -> Self {
        let [least, greatest] = domain.ends();
        let span = greatest.abs_diff(least);
        let bits: Vec<Lit> = (0..u64::BITS - span.leading_zeros()).map(|_| cnf.fresh()).collect();
        adder::at_most(cnf, Lit::TRUE, &bits, span.into());
        Self::Binary { least, bits }
    }

    /// A literal that is true exactly when the variable has `value`.
    pub(super) fn equals(&self, cnf: &mut Cnf, value: i64) -> Lit {
        match self {
            Self::OneHot(options) => options
                .binary_search_by_key(&value, |option| option.0)
                .map_or(Lit::FALSE, |at| options[at].1),
            Self::Binary { least, bits } => {
                let excess = i128::from(value) - i128::from(*least);
                if excess >> bits.len() != 0 {
                    return Lit::FALSE;
                }
                let differs = bits
                    .iter()
                    .enumerate()
                    .map(|(place, bit)| bit.with_sign(excess >> place & 1 == 0));
                !cnf.any(&differs.collect::<Vec<_>>())
            }
        }
    }

    pub(super) fn value(&self, is_true: impl Fn(Lit) -> bool) -> i64 {
        match self {
            Self::OneHot(options) => {
                options.iter().find(|option| is_true(option.1)).unwrap_or(&options[0]).0
            }
            Self::Binary { least, bits } => least.wrapping_add_unsigned(
                bits.iter().rev().fold(0, |excess, &bit| excess << 1 | u64::from(is_true(bit))),
            ),
        }
    }
}
