//! The names that have been declared so far, and the values of expressions.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::syntax::Expression;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::ordering::Ordered;
use crate::base::text::{grouped, quoted};
use crate::solver::flatzinc::program::Variable;
use crate::solver::flatzinc::{Interval, Program, Var};

#[derive(Default)]
pub(super) struct Scope {
    pub(super) program: Program,
    /// Of the item that is being read.
    pub(super) line: usize,
    names: HashMap<String, Value>,
    constants: HashMap<i64, Var>,
    operands: usize,
}

#[derive(Clone)]
pub(super) enum Value {
    Scalar(Var),
    Array(Rc<[Var]>),
    Set(Rc<[Interval]>),
    /// Floats, or an array of sets. It is an error only where it is used.
    Unsupported,
}

impl Value {
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Array(entries) => entries.len(),
            Self::Set(parts) => parts.len(),
            Self::Scalar(_) | Self::Unsupported => 1,
        }
    }
}

pub(super) fn number(value: i128) -> Result<i64> {
    if value.abs() > limits::FLATZINC_VALUE.into() {
        bail!("{value} is beyond the limit of ±{}", grouped(limits::FLATZINC_VALUE));
    }
    Ok(value as i64)
}

pub(super) fn interval(least: i128, most: i128) -> Result<Interval> {
    Ok(Interval { least: number(least)?, most: number(most)? })
}

pub(super) fn listed_set(values: impl IntoIterator<Item = i64>) -> Value {
    let join = |a: Interval, b: Interval| {
        if b.least <= a.most + 1 { Ok(Interval::hull([a, b])) } else { Err((a, b)) }
    };
    Value::Set(values.into_iter().ordered().map(Interval::only).coalesce(join).collect())
}

impl Scope {
    pub(super) fn define(&mut self, name: String, value: Value) -> Result<()> {
        if self.names.contains_key(&name) {
            bail!("{} is declared twice", quoted(&name));
        }
        self.names.insert(name, value);
        Ok(())
    }

    /// A short file can name a long array many times.
    pub(super) fn count_operands(&mut self, more: usize, item: &str) -> Result<()> {
        self.operands += more;
        if self.operands > limits::FLATZINC_OPERANDS {
            let most = grouped(limits::FLATZINC_OPERANDS);
            bail!("with {}, the constraints pass the limit of {most} operands", quoted(item));
        }
        Ok(())
    }

    pub(super) fn named(&self, name: &str) -> Result<Value> {
        self.names
            .get(name)
            .cloned()
            .ok_or_else(|| Error::new(format!("{} is not declared", quoted(name))))
    }

    pub(super) fn add(&mut self, variable: Variable) -> Var {
        self.program.variables.push(variable);
        self.program.variables.len() - 1
    }

    pub(super) fn constant(&mut self, value: i128) -> Result<Var> {
        let value = number(value)?;
        if let Some(&known) = self.constants.get(&value) {
            return Ok(known);
        }
        let range = Interval::only(value);
        let variable = self.add(Variable {
            name: value.to_string(),
            range,
            values: None,
            is_introduced: false,
        });
        Ok(*self.constants.entry(value).or_insert(variable))
    }

    pub(super) fn fixed(&self, variable: Var) -> Result<i64> {
        let Variable { name, range, .. } = &self.program.variables[variable];
        range.fixed().ok_or_else(|| Error::new(format!("{} must be a constant here", quoted(name))))
    }

    pub(super) fn scalar(&mut self, expression: &Expression) -> Result<Var> {
        match (self.value(expression)?, expression) {
            (Value::Scalar(variable), _) => Ok(variable),
            (_, Expression::Name(name)) => {
                bail!("{} must be an integer or a Boolean here", quoted(name))
            }
            _ => bail!("only an integer or a Boolean can stand here"),
        }
    }

    /// Each new constant becomes a variable, and certificates depend on the order of those.
    pub(super) fn value(&mut self, expression: &Expression) -> Result<Value> {
        let mut fixed = |expression| self.scalar(expression).and_then(|it| self.fixed(it));
        let is_scalar = |it: &Expression| {
            matches!(it, Expression::Int(_) | Expression::Name(_) | Expression::Entry(..))
        };
        Ok(match expression {
            Expression::Int(value) => Value::Scalar(self.constant(*value)?),
            Expression::Name(name) => self.named(name)?,
            Expression::Entry(name, index) => match (self.named(name)?, usize::try_from(index - 1))
            {
                (Value::Array(entries), Ok(at)) if at < entries.len() => Value::Scalar(entries[at]),
                _ => bail!("{} has no entry {index}", quoted(name)),
            },
            Expression::Range(ends) if ends.iter().all(is_scalar) => {
                Value::Set([Interval { least: fixed(&ends[0])?, most: fixed(&ends[1])? }].into())
            }
            Expression::Set(all) if all.iter().all(is_scalar) => {
                listed_set(all.iter().map(fixed).collect::<Result<Vec<_>>>()?)
            }
            Expression::Array(all) if all.iter().all(is_scalar) => {
                Value::Array(all.iter().map(|it| self.scalar(it)).try_collect()?)
            }
            _ => Value::Unsupported,
        })
    }
}
