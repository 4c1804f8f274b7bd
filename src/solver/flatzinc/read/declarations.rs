//! The declarations of parameters and variables.

use itertools::Itertools;

use super::annotations;
use super::scope::{Scope, Value, interval, listed_set, number};
use super::syntax::{Declaration, Expression};
use crate::base::error::{Result, bail};
use crate::base::ordering::Ordered;
use crate::base::text::quoted;
use crate::solver::flatzinc::program::{Comparison, Item, Relation, Truth, Variable};
use crate::solver::flatzinc::{Interval, Output, Var};

/// The type of a variable, or of an array's entries.
enum Type {
    Boolean,
    Integer,
    Range(i128, i128),
    Listed(Vec<i128>),
}

impl Type {
    /// `None` for floats, and for what is no type.
    fn of(domain: &Expression) -> Option<Self> {
        let integer =
            |it: &Expression| if let Expression::Int(value) = *it { Some(value) } else { None };
        match domain {
            Expression::Name("bool") => Some(Self::Boolean),
            Expression::Name("int") => Some(Self::Integer),
            Expression::Range(ends) => Some(Self::Range(integer(&ends[0])?, integer(&ends[1])?)),
            Expression::Set(all) => {
                all.iter().map(integer).collect::<Option<_>>().map(Self::Listed)
            }
            _ => None,
        }
    }

    fn variable(&self, name: &str, annotations: &[Expression]) -> Result<Variable> {
        let (range, values) = match self {
            Self::Boolean => (interval(0, 1)?, None),
            Self::Integer => (Interval::ALL, None),
            Self::Range(least, most) => (interval(*least, *most)?, None),
            Self::Listed(all) => {
                let values: Vec<i64> =
                    all.iter().ordered().dedup().map(|&it| number(it)).try_collect()?;
                (Interval::hull(values.iter().copied().map(Interval::only)), Some(values))
            }
        };
        let is_introduced = annotations::find(annotations, "var_is_introduced").is_some();
        Ok(Variable { name: name.into(), range, values, is_introduced })
    }
}

impl Scope {
    pub(super) fn declare(&mut self, declaration: Declaration) -> Result<()> {
        let Declaration { indices, is_variable, is_set, domain, name, annotations, value } =
            declaration;
        let is_float = match &domain {
            Expression::Range(ends) => matches!(ends[0], Expression::Float),
            Expression::Set(all) => matches!(all.first(), Some(Expression::Float)),
            other => matches!(other, Expression::Name("float")),
        };
        let Some(kind) = Type::of(&domain).or(is_float.then_some(Type::Integer)) else {
            bail!(
                "{} has no type of FlatZinc; if this is MiniZinc, give its name the ending .mzn",
                quoted(name)
            );
        };
        if !is_variable {
            let Some(value) = value else {
                bail!("{} must have its value after a `=`", quoted(name))
            };
            let value = match Type::of(&value) {
                _ if is_float || (is_set && indices.is_some()) => Value::Unsupported,
                Some(Type::Range(least, most)) => Value::Set([interval(least, most)?].into()),
                Some(Type::Listed(all)) => {
                    listed_set(all.into_iter().map(number).collect::<Result<Vec<_>>>()?)
                }
                _ => self.value(&value)?,
            };
            return self.define(name.into(), value);
        }
        // MiniZinc leaves an empty array of sets as it is.
        let is_empty = matches!(&value, Some(Expression::Array(all)) if all.is_empty());
        if is_float && !is_empty {
            bail!(
                "{} is a float variable, and puzzlesat solves only for integers and Booleans",
                quoted(name)
            );
        } else if is_set && !is_empty {
            bail!(
                "{} is a set variable; give the .mzn file, or flatten it with `minizinc --solver puzzlesat`, which turns sets into Booleans",
                quoted(name)
            );
        }
        match indices.as_ref().map(Type::of) {
            None => {
                let value = value.map(|it| self.scalar(&it)).transpose()?;
                self.declare_scalar(kind, name.into(), value, &annotations)
            }
            Some(Some(Type::Range(1, length))) => {
                self.declare_array(kind, name.into(), length, value, &annotations)
            }
            Some(_) => bail!("the indices of {} must be a range from 1", quoted(name)),
        }
    }

    fn declare_scalar(
        &mut self,
        kind: Type,
        name: String,
        value: Option<Var>,
        annotations: &[Expression],
    ) -> Result<()> {
        let variable = self.add(kind.variable(&name, annotations)?);
        if let Some(value) = value {
            let relation = Relation::Linear(vec![(1, variable), (-1, value)], Comparison::Equal, 0);
            self.add_declared(relation, &name);
        }
        if annotations::find(annotations, "output_var").is_some() {
            let (name, is_boolean) = (name.clone(), matches!(kind, Type::Boolean));
            self.program.outputs.push(Output {
                name,
                dimensions: Vec::new(),
                variables: vec![variable],
                is_boolean,
            });
        }
        self.define(name, Value::Scalar(variable))
    }

    fn declare_array(
        &mut self,
        kind: Type,
        name: String,
        length: i128,
        entries: Option<Expression>,
        annotations: &[Expression],
    ) -> Result<()> {
        let entries = match entries.map(|it| self.value(&it)).transpose()? {
            Some(Value::Array(entries)) if entries.len() as i128 == length => entries,
            _ => bail!("{} must list its {length} entries after a `=`", quoted(&name)),
        };
        if let Type::Range(..) | Type::Listed(_) = kind {
            let Variable { range, values, .. } = kind.variable(&name, &[])?;
            let set: Vec<Interval> =
                values.map_or(vec![range], |all| all.into_iter().map(Interval::only).collect());
            entries
                .iter()
                .for_each(|&entry| self.add_declared(Relation::Member(entry, set.clone()), &name));
        }
        if let Some(dimensions) = annotations::output_dimensions(annotations)? {
            let size = dimensions.iter().try_fold(1u64, |size, it| size.checked_mul(it.size()));
            if size != Some(entries.len() as u64) || dimensions.is_empty() {
                bail!("the `output_array` of {} does not fit its {length} entries", quoted(&name));
            }
            let (name, is_boolean) = (name.clone(), matches!(kind, Type::Boolean));
            self.program.outputs.push(Output {
                name,
                dimensions,
                variables: entries.to_vec(),
                is_boolean,
            });
        }
        self.define(name, Value::Array(entries))
    }

    /// A constraint that a declaration implies.
    fn add_declared(&mut self, relation: Relation, name: &str) {
        let (line, source) = (self.line, Some(format!("the declaration of {}", quoted(name))));
        self.program.items.push(Item {
            relation,
            truth: Truth::Always,
            line,
            source,
            is_in_loop: false,
            predicate: String::new(),
        });
    }
}
