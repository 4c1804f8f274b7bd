//! The declarations of parameters and variables.

use flatzinc::{
    Annotation, ArrayOfBoolExpr, ArrayOfIntExpr, Expr, IndexSet, ParDeclItem, SetLiteral,
    VarDeclItem,
};
use itertools::Itertools;

use super::annotations;
use super::scope::{Scope, Value, interval, listed_set, number};
use crate::error::{Result, bail};
use crate::flatzinc::program::{Comparison, Item, Relation, Truth, Variable};
use crate::flatzinc::{Interval, Output, Var};
use crate::text::quoted;

/// The type of a variable, or of an array's entries.
enum Type {
    Boolean,
    Integer,
    Range(i128, i128),
    Listed(Vec<i128>),
}

impl Type {
    fn variable(&self, name: &str, annotations: &[Annotation]) -> Result<Variable> {
        let (range, values) = match self {
            Self::Boolean => (interval(0, 1)?, None),
            Self::Integer => (Interval::ALL, None),
            Self::Range(least, most) => (interval(*least, *most)?, None),
            Self::Listed(all) => {
                let values: Vec<i64> =
                    all.iter().sorted().dedup().map(|&it| number(it)).try_collect()?;
                (Interval::hull(values.iter().copied().map(Interval::only)), Some(values))
            }
        };
        let is_introduced = annotations::find(annotations, "var_is_introduced").is_some();
        Ok(Variable { name: name.into(), range, values, is_introduced })
    }
}

impl Scope {
    pub(super) fn declare_parameter(&mut self, declaration: ParDeclItem) -> Result<()> {
        let (name, value) = match declaration {
            ParDeclItem::Bool { id, bool } => (id, self.value(&Expr::Bool(bool))?),
            ParDeclItem::Int { id, int } => (id, self.value(&Expr::Int(int))?),
            ParDeclItem::ArrayOfBool { id, v, .. } => {
                (id, self.constants(v.into_iter().map_into())?)
            }
            ParDeclItem::ArrayOfInt { id, v, .. } => (id, self.constants(v.into_iter())?),
            ParDeclItem::SetOfInt { id, set_literal: SetLiteral::IntRange(least, most) } => {
                (id, Value::Set([interval(least, most)?].into()))
            }
            ParDeclItem::SetOfInt { id, set_literal: SetLiteral::SetInts(all) } => {
                (id, listed_set(all.into_iter().map(number).collect::<Result<Vec<_>>>()?))
            }
            ParDeclItem::SetOfInt { id, .. }
            | ParDeclItem::Float { id, .. }
            | ParDeclItem::ArrayOfFloat { id, .. }
            | ParDeclItem::ArrayOfSet { id, .. } => (id, Value::Unsupported),
        };
        self.define(name, value)
    }

    fn constants(&mut self, values: impl Iterator<Item = i128>) -> Result<Value> {
        values.map(|value| self.constant(value)).try_collect().map(Value::Array)
    }

    pub(super) fn declare_variable(&mut self, declaration: VarDeclItem) -> Result<()> {
        use VarDeclItem::*;
        let (kind, name, value, annotations) = match declaration {
            Bool { id, expr, annos } => {
                let value = expr.map(|it| self.boolean(&it)).transpose()?;
                return self.declare_scalar(Type::Boolean, id, value, &annos);
            }
            Int { id, expr, annos } => (Type::Integer, id, expr, annos),
            IntInRange { id, lb, ub, expr, annos } => (Type::Range(lb, ub), id, expr, annos),
            IntInSet { id, set, expr, annos } => (Type::Listed(set), id, expr, annos),
            ArrayOfBool { ix, id, annos, array_expr } => {
                let entries = array_expr.map(|it| match it {
                    ArrayOfBoolExpr::Array(all) => Expr::ArrayOfBool(all),
                    ArrayOfBoolExpr::VarParIdentifier(name) => Expr::VarParIdentifier(name),
                });
                return self.declare_array(Type::Boolean, id, ix, entries, &annos);
            }
            ArrayOfInt { ix, id, annos, array_expr } => {
                return self.declare_array(Type::Integer, id, ix, array_expr.map(integers), &annos);
            }
            ArrayOfIntInRange { lb, ub, ix, id, annos, array_expr } => {
                return self.declare_array(
                    Type::Range(lb, ub),
                    id,
                    ix,
                    array_expr.map(integers),
                    &annos,
                );
            }
            ArrayOfIntInSet { set, ix, id, annos, array_expr } => {
                return self.declare_array(
                    Type::Listed(set),
                    id,
                    ix,
                    array_expr.map(integers),
                    &annos,
                );
            }
            Float { id, .. }
            | BoundedFloat { id, .. }
            | ArrayOfFloat { id, .. }
            | ArrayOfBoundedFloat { id, .. } => {
                bail!(
                    "{} is a float variable, and puzzlesat solves only for integers and Booleans",
                    quoted(&id)
                )
            }
            SetOfInt { id, .. }
            | SubSetOfIntSet { id, .. }
            | SubSetOfIntRange { id, .. }
            | ArrayOfSet { id, .. }
            | ArrayOfSubSetOfIntRange { id, .. }
            | ArrayOfSubSetOfIntSet { id, .. } => bail!(
                "{} is a set variable; give the .mzn file, or flatten it with `minizinc --solver puzzlesat`, which turns sets into Booleans",
                quoted(&id)
            ),
        };
        let value = value.map(|it| self.integer(&it)).transpose()?;
        self.declare_scalar(kind, name, value, &annotations)
    }

    fn declare_scalar(
        &mut self,
        kind: Type,
        name: String,
        value: Option<Var>,
        annotations: &[Annotation],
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
        IndexSet(length): IndexSet,
        entries: Option<Expr>,
        annotations: &[Annotation],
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

fn integers(expression: ArrayOfIntExpr) -> Expr {
    match expression {
        ArrayOfIntExpr::Array(all) => Expr::ArrayOfInt(all),
        ArrayOfIntExpr::VarParIdentifier(name) => Expr::VarParIdentifier(name),
    }
}
