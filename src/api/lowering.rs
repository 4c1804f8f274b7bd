//! A user's model into a statement for the solver. Every misuse is caught here.

use itertools::Itertools;

use super::constraint::Part;
use super::sum::Factor;
use super::variable::Declaration;
use super::{Bool, Constraint, Int, Model, Sum};
use crate::error::{Error, Result, bail};
use crate::limits::{MODEL_VALUE, MODEL_WEIGHT};
use crate::model::{self, Term};
use crate::search::{Objective, Statement};
use crate::text::{grouped, quoted};

/// The answer variables count from their least values, in the order of their declarations.
pub(super) struct Lowering<'a> {
    declarations: &'a [Declaration],
    statement: Statement,
}

impl<'a> Lowering<'a> {
    /// The model with only those clues whose numbers `has_clue` accepts.
    pub(super) fn of(model: &'a Model, has_clue: impl Fn(usize) -> bool) -> Result<Statement> {
        let mut lowering = Self { declarations: &model.variables, statement: Statement::default() };
        let at = |place: String| move |error: Error| error.in_file(place);
        for declared in lowering.declarations {
            lowering
                .declare(declared)
                .map_err(|error| at(format!("variable {}", quoted(&declared.name)))(error))?;
        }
        if let Some(name) = model.clues.iter().map(|clue| &clue.0).duplicates().next() {
            bail!("two clues are named {}; join them with `Constraint::all`", quoted(name));
        }
        for (rule, number) in model.rules.iter().zip(1..) {
            lowering.require(rule).map_err(at(format!("rule {number}")))?;
        }
        for (_, (name, clue)) in
            model.clues.iter().enumerate().filter(|&(index, _)| has_clue(index))
        {
            lowering.require(clue).map_err(at(format!("clue {}", quoted(name))))?;
        }
        for (sum, number) in model.objectives.iter().zip(1..) {
            lowering.minimise(sum).map_err(at(format!("objective {number}")))?;
        }
        Ok(lowering.statement)
    }

    fn declare(&mut self, &Declaration { least, greatest, .. }: &Declaration) -> Result<()> {
        if least > greatest {
            bail!("its range {least}..={greatest} is empty");
        }
        if least < -MODEL_VALUE || greatest > MODEL_VALUE {
            bail!("its range must be within ±{}", grouped(MODEL_VALUE));
        }
        let variable = self.statement.model.int(least..=greatest);
        self.statement.answer.push(variable.plus(-least));
        Ok(())
    }

    fn int(&self, variable: Int) -> Result<model::Int> {
        let index = variable.index_in(self.declarations)?;
        if variable.offset.unsigned_abs() > MODEL_VALUE as u128 {
            bail!("`plus` may add at most ±{}", grouped(MODEL_VALUE));
        }
        Ok(self.statement.answer[index]
            .plus(self.declarations[index].least + variable.offset as i64))
    }

    fn bool(&self, condition: Bool) -> Result<model::Bool> {
        // Any value this far out is equally impossible.
        let value = condition.value.clamp(-3 * MODEL_VALUE, 3 * MODEL_VALUE);
        let is_equal = self.int(condition.variable)?.is(value);
        Ok(if condition.is_equal { is_equal } else { !is_equal })
    }

    fn require(&mut self, constraint: &Constraint) -> Result<()> {
        for part in &constraint.parts {
            let ints = |variables: &[Int]| {
                variables.iter().map(|&variable| self.int(variable)).collect::<Result<Vec<_>>>()
            };
            match part {
                Part::Any(conditions) => {
                    let flags: Vec<_> =
                        conditions.iter().map(|&condition| self.bool(condition)).try_collect()?;
                    self.statement.model.clause(flags);
                }
                Part::AllDifferent(variables) => {
                    let variables = ints(variables)?;
                    self.statement.model.all_different(variables);
                }
                Part::Table(variables, rows) => {
                    if let Some(row) = rows.iter().position(|row| row.len() != variables.len()) {
                        bail!(
                            "row {} of its table has {} values for {} variables",
                            row + 1,
                            rows[row].len(),
                            variables.len()
                        );
                    }
                    let (variables, is_near) = (ints(variables)?, |value: &i64| {
                        value.unsigned_abs() <= 2 * MODEL_VALUE as u64
                    });
                    let rows = rows.iter().filter(|row| row.iter().all(is_near)).cloned().collect();
                    self.statement.model.table(variables, rows);
                }
                Part::Zero(sum) => self.compare(sum, true)?,
                Part::NotPositive(sum) => self.compare(sum, false)?,
            }
        }
        Ok(())
    }

    /// Requires `sum` to be zero, or else at most zero.
    fn compare(&mut self, sum: &Sum, is_exact: bool) -> Result<()> {
        if let Some((flags, most)) = self.as_count(sum)? {
            self.statement.model.cardinality(flags, if is_exact { most } else { 0 }..=most);
            return Ok(());
        }
        let (terms, constant) = self.terms(sum)?;
        let least = if is_exact {
            -constant
        } else {
            (-constant).min(*self.statement.model.bounds(&terms).start())
        };
        self.statement.model.linear(terms, least..=-constant);
        Ok(())
    }

    /// A count of conditions less a natural number, which has encodings of its own.
    fn as_count(&self, sum: &Sum) -> Result<Option<(Vec<model::Bool>, usize)>> {
        let Some((&(constant, Factor::One), rest)) = sum.terms.split_last() else {
            return Ok(None);
        };
        let condition = |term: &(i128, Factor)| match *term {
            (1, Factor::Bool(condition)) => Some(self.bool(condition)),
            _ => None,
        };
        let most = constant.checked_neg().and_then(|most| usize::try_from(most).ok());
        Ok(rest.iter().map(condition).collect::<Option<Result<_>>>().transpose()?.zip(most))
    }

    fn minimise(&mut self, sum: &Sum) -> Result<()> {
        let (terms, _) = self.terms(sum)?;
        let goal = *self.statement.model.bounds(&terms).start();
        self.statement.objectives.push(Objective { terms, goal });
        Ok(())
    }

    /// `sum` as weighted answer variables, which is what a proof needs of an objective, and a constant.
    fn terms(&mut self, sum: &Sum) -> Result<(Vec<Term>, i128)> {
        let (mut terms, mut constant) = (Vec::new(), 0);
        for &(weight, factor) in &sum.terms {
            if weight.unsigned_abs() > MODEL_WEIGHT {
                bail!("a weight or a constant is beyond ±{}", grouped(MODEL_WEIGHT));
            }
            match factor {
                Factor::One => constant += weight,
                Factor::Int(variable) => {
                    self.int(variable)?;
                    let index = variable.index_in(self.declarations)?;
                    terms.push((weight, self.statement.answer[index]));
                    constant +=
                        weight * (i128::from(self.declarations[index].least) + variable.offset);
                }
                Factor::Bool(condition) => terms.push((weight, self.indicator(condition)?)),
            }
        }
        Ok((terms, constant))
    }

    /// An answer variable that is 1 when `condition` holds. It follows from the others, so counts stay right.
    fn indicator(&mut self, condition: Bool) -> Result<model::Int> {
        let (flag, index) =
            (self.bool(condition)?, condition.variable.index_in(self.declarations)?);
        if self.declarations[index].is_bool && condition.is_equal {
            return Ok(self.statement.answer[index]);
        }
        let indicator = self.statement.model.int(0..=1);
        self.statement.model.clause([flag, indicator.is(0)]);
        self.statement.model.clause([!flag, indicator.is(1)]);
        self.statement.answer.push(indicator);
        Ok(indicator)
    }
}
