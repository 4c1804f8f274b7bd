//! The third pass: a program, within finite bounds, as a [`Model`].
//!
//! Certificates hold the model of [`Encoding::Frozen`], so it must never change. It depends on all of this folder
//! but `tuned.rs`, on `Literal::truth`, and on the variables and relations that `read` gives. `tests/frozen-formulas.tsv` pins it.

mod arithmetic;
mod globals;
mod relations;
mod size;
mod tuned;

use super::program::{Item, Literal, Truth};
use super::{Bounds, Interval, Program, Var};
use crate::base::error::Result;
use crate::solver::model::{Bool, Constraint, Int, Model, Sum, Values};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Encoding {
    /// Each variable as it was declared, and in that order.
    Frozen,
    /// Whatever solves fastest. A seed changes the order of the variables, and so which solution comes first.
    Tuned { seed: Option<u64> },
}

pub(crate) struct Translation {
    pub(crate) model: Model,
    /// For each variable of the program.
    pub(crate) ints: Vec<Int>,
    ranges: Vec<Interval>,
}

impl Program {
    /// The model has the objective, and no answer variables yet.
    pub(crate) fn translate(&self, bounds: &Bounds, encoding: Encoding) -> Result<Translation> {
        let mut translation = self.declare(bounds, &Vec::from_iter(&self.items), encoding)?;
        for item in &self.items {
            let constraint = translation.item(item)?;
            translation.model.require(constraint);
        }
        if let Some(objective) = self.objective {
            let sign = if objective.is_maximised { -1 } else { 1 };
            translation.model.minimise(translation.ints[objective.variable] * sign);
        }
        Ok(translation)
    }

    /// The variables alone. `rules` are the items that will always hold.
    pub(super) fn declare(
        &self,
        bounds: &Bounds,
        rules: &[&Item],
        encoding: Encoding,
    ) -> Result<Translation> {
        self.check_size(bounds)?;
        let mut model = Model::new();
        let ints = match encoding {
            Encoding::Frozen => (0..self.variables.len())
                .map(|it| self.declare_one(it, bounds, &mut model))
                .collect(),
            Encoding::Tuned { seed } => self.declare_tuned(bounds, rules, seed, &mut model),
        };
        Ok(Translation { model, ints, ranges: bounds.0.clone() })
    }

    fn declare_one(&self, variable: Var, bounds: &Bounds, model: &mut Model) -> Int {
        let range = bounds.0[variable].range();
        match &self.variables[variable].values {
            Some(values) => {
                model.variable_among(values.iter().copied().filter(|it| range.contains(it)))
            }
            None => model.variable(range),
        }
    }
}

impl Translation {
    /// The value of each variable of the program.
    pub(super) fn values(&self, values: &Values) -> Vec<i64> {
        self.ints.iter().map(|&int| values.int(int) as i64).collect()
    }

    /// Any helpers that it needs are defined for all values, so the constraint can be negated or left out.
    pub(super) fn item(&mut self, item: &Item) -> Result<Constraint> {
        let holds = self.relation(&item.relation).map_err(|error| {
            error.reworded(|cause| format!("{} {cause}", item.name())).at_line(item.line)
        })?;
        let (literal, is_reified) = match item.truth {
            Truth::Always => return Ok(holds),
            Truth::Reified(literal) => (literal, true),
            Truth::Implied(literal) => (literal, false),
        };
        let condition = self.condition(literal);
        Ok(match literal.truth(&self.ranges) {
            Some(true) => holds,
            Some(false) if is_reified => !holds,
            _ if is_reified => condition.implies(holds.clone()) & holds.implies(condition),
            _ => condition.implies(holds),
        })
    }

    fn condition(&self, literal: Literal) -> Bool {
        self.ints[literal.variable].is(literal.is_positive.into())
    }

    fn all(&self, variables: &[Var]) -> Vec<Int> {
        variables.iter().map(|&variable| self.ints[variable]).collect()
    }

    pub(super) fn within(&self, variable: Var, range: Interval) -> Constraint {
        match range.fixed() {
            Some(value) => self.ints[variable].is(value).into(),
            None => {
                let sum = || Sum::from(self.ints[variable]);
                sum().within(range.least.into()..=i128::MAX)
                    & sum().within(i128::MIN..=range.most.into())
            }
        }
    }
}
