//! The names that have been declared so far, and the values of expressions.

use std::collections::HashMap;
use std::rc::Rc;

use flatzinc::{BoolExpr, Expr, IntExpr, SetLiteralExpr};
use itertools::Itertools;

use crate::error::{Error, Result, bail};
use crate::flatzinc::program::Variable;
use crate::flatzinc::{Interval, Program, Var};
use crate::limits;
use crate::text::{grouped, quoted};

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
    Value::Set(values.into_iter().sorted().map(Interval::only).coalesce(join).collect())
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

    fn scalar_named(&self, name: &str) -> Result<Var> {
        match self.named(name)? {
            Value::Scalar(variable) => Ok(variable),
            _ => bail!("{} must be an integer or a Boolean here", quoted(name)),
        }
    }

    pub(super) fn boolean(&mut self, expression: &BoolExpr) -> Result<Var> {
        match expression {
            BoolExpr::Bool(value) => self.constant((*value).into()),
            BoolExpr::VarParIdentifier(name) => self.scalar_named(name),
        }
    }

    pub(super) fn integer(&mut self, expression: &IntExpr) -> Result<Var> {
        match expression {
            IntExpr::Int(value) => self.constant(*value),
            IntExpr::VarParIdentifier(name) => self.scalar_named(name),
        }
    }

    pub(super) fn value(&mut self, expression: &Expr) -> Result<Value> {
        let mut fixed = |expression| self.integer(expression).and_then(|it| self.fixed(it));
        Ok(match expression {
            Expr::Set(SetLiteralExpr::IntInRange(least, most)) => {
                Value::Set([Interval { least: fixed(least)?, most: fixed(most)? }].into())
            }
            Expr::Set(SetLiteralExpr::SetInts(all)) => {
                listed_set(all.iter().map(fixed).collect::<Result<Vec<_>>>()?)
            }
            Expr::VarParIdentifier(name) => self.named(name)?,
            Expr::Bool(value) => Value::Scalar(self.constant((*value).into())?),
            Expr::Int(value) => Value::Scalar(self.constant(*value)?),
            Expr::ArrayOfBool(all) => {
                Value::Array(all.iter().map(|it| self.boolean(it)).try_collect()?)
            }
            Expr::ArrayOfInt(all) => {
                Value::Array(all.iter().map(|it| self.integer(it)).try_collect()?)
            }
            _ => Value::Unsupported,
        })
    }
}
