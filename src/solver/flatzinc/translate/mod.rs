//! The third pass: a program, within finite bounds, as a [`Model`].
//!
//! Certificates hold the model of [`Encoding::Frozen`], so it must never change. It depends on all of this folder
//! but `simplify.rs`, `tuned.rs` and `whole.rs`, on `Literal::truth`, and on the variables and relations that `read` gives. `tests/frozen-formulas.tsv` pins it.

mod arithmetic;
mod globals;
mod relations;
mod scheduling;
mod simplify;
mod size;
mod tuned;
mod whole;

use super::program::{Item, Literal, Truth};
use super::{Bounds, Interval, Program, Var};
use crate::base::error::Result;
use crate::solver::model::{Bool, Constraint, Int, Model, Phase, Sum, Values};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Encoding {
    /// Each variable as it was declared, and in that order.
    Frozen,
    /// Whatever SAT or the native engine solves fastest. A seed changes the order of the variables, and so which
    /// solution comes first.
    Tuned { is_native: bool, seed: Option<u64> },
}

impl Encoding {
    pub(crate) const FOR_SAT: Self = Self::Tuned { is_native: false, seed: None };

    fn is_native(self) -> bool {
        matches!(self, Self::Tuned { is_native: true, .. })
    }
}

pub(crate) struct Translation {
    pub(crate) model: Model,
    /// For each variable of the program. That of one with a condition means nothing.
    pub(crate) ints: Vec<Int>,
    /// The same, where a Boolean that only sums and clauses use has no variable of its own.
    conditions: Vec<Option<Bool>>,
    ranges: Vec<Interval>,
}

impl Program {
    /// The model has the objective, and no answer variables yet.
    pub(crate) fn translate(&self, bounds: &Bounds, encoding: Encoding) -> Result<Translation> {
        let mut translation = self.with_rules(bounds, &Vec::from_iter(&self.items), encoding)?;
        let in_model = |phase: &Phase<Var>| Phase {
            variables: translation.all(&phase.variables),
            next_variable: phase.next_variable,
            first_value: phase.first_value,
        };
        translation.model.phases = self.phases.iter().map(in_model).collect();
        if let Some(objective) = self.objective {
            let sign = if objective.is_maximised { -1 } else { 1 };
            translation.model.minimise(translation.ints[objective.variable] * sign);
        }
        Ok(translation)
    }

    /// The variables, and `rules`, which are the items that always hold.
    pub(super) fn with_rules(
        &self,
        bounds: &Bounds,
        rules: &[&Item],
        encoding: Encoding,
    ) -> Result<Translation> {
        if !encoding.is_native() {
            self.check_size(bounds)?;
        }
        let (model, ints, conditions) =
            (Model::new(), Vec::new(), vec![None; self.variables.len()]);
        let mut translation = Translation { model, ints, conditions, ranges: bounds.0.clone() };
        let is_absorbed = match encoding {
            Encoding::Frozen => {
                let declared = self.variables.iter().zip(&bounds.0);
                translation.ints = declared
                    .map(|(it, &range)| translation.declare(range, it.values.as_deref()))
                    .collect();
                vec![false; rules.len()]
            }
            Encoding::Tuned { is_native, seed } => {
                let simplification = self.simplify(bounds, rules);
                self.declare_tuned(&simplification, is_native, seed, &mut translation);
                simplification.is_absorbed
            }
        };
        for (rule, _) in rules.iter().zip(is_absorbed).filter(|(_, is_absorbed)| !is_absorbed) {
            let is_whole = encoding.is_native() && matches!(rule.truth, Truth::Always);
            let whole = is_whole.then(|| translation.whole(&rule.relation)).flatten();
            let constraint = whole.map_or_else(|| translation.item(rule), Ok)?;
            translation.model.require(constraint);
        }
        Ok(translation)
    }
}

impl Translation {
    fn declare(&mut self, range: Interval, values: Option<&[i64]>) -> Int {
        let range = range.range();
        match values {
            Some(values) => {
                self.model.variable_among(values.iter().copied().filter(|it| range.contains(it)))
            }
            None => self.model.variable(range),
        }
    }

    /// The value of each variable of the program.
    pub(super) fn values(&self, values: &Values) -> Vec<i64> {
        let value = |(&int, condition): (&Int, &Option<Bool>)| {
            condition.map_or(values.int(int) as i64, |condition| values.bool(condition).into())
        };
        self.ints.iter().zip(&self.conditions).map(value).collect()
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
        match self.conditions[literal.variable] {
            Some(condition) if literal.is_positive => condition,
            Some(condition) => !condition,
            None => self.ints[literal.variable].is(literal.is_positive.into()),
        }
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
