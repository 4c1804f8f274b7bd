//! Each relation as a constraint of the model.

use super::Translation;
use crate::base::error::Result;
use crate::solver::flatzinc::Var;
use crate::solver::flatzinc::program::{Comparison, Relation};
use crate::solver::model::{Constraint, Factor, Node, Sum};

impl Translation {
    /// An error completes a sentence that starts with the item's name.
    pub(super) fn relation(&mut self, relation: &Relation) -> Result<Constraint> {
        Ok(match *relation {
            Relation::Linear(ref terms, comparison, constant) => {
                self.linear(terms, comparison, constant)
            }
            Relation::Clause(ref literals) => {
                Constraint::any(literals.iter().map(|&it| self.condition(it)))
            }
            Relation::Odd(ref array) => {
                let add = |parity, next| self.model.function([parity, next], |[a, b]| a ^ b);
                let parity = array.iter().map(|&it| self.ints[it]).reduce(add);
                Constraint::any(parity.map(|parity| parity.is(1)))
            }
            Relation::Member(variable, ref set) if self.are_narrow(&[variable]) => {
                let values =
                    set.iter().flat_map(|part| part.intersect(self.ranges[variable]).range());
                self.table(&[variable], values.map(|value| vec![value]).collect())
            }
            Relation::Member(variable, ref set) => {
                Constraint::any_of(set.iter().map(|&part| self.within(variable, part)))
            }
            Relation::Arithmetic { operator, operands, result } => {
                self.arithmetic(operator, operands, result)?
            }
            Relation::Absolute { operand, result } if self.are_narrow(&[operand, result]) => {
                let rows = self.ranges[operand].range().map(|value| vec![value, value.abs()]);
                self.table(&[operand, result], rows.collect())
            }
            Relation::Absolute { operand, result } => {
                let array = vec![self.ints[operand].into(), -self.ints[operand]];
                Node::Max { array, value: self.ints[result].into() }.into()
            }
            Relation::Extreme { is_greatest, ref array, result } => {
                let upwards =
                    |variable: &Var| self.ints[*variable] * if is_greatest { 1 } else { -1 };
                Node::Max { array: array.iter().map(upwards).collect(), value: upwards(&result) }
                    .into()
            }
            Relation::Element { index, ref array, result } => self.element(index, array, result),
            Relation::AllDifferent(ref array) => self.all_different(array),
            Relation::Table(ref array, ref cells) => {
                self.table(array, cells.chunks(array.len()).map(Vec::from).collect())
            }
            Relation::Regular(ref line, ref acceptor) => self.regular(line, acceptor),
            Relation::Circuit(ref successors) => self.circuit(successors),
            Relation::Inverse(ref mappings) => self.inverse(mappings),
            Relation::Cardinality(ref array, ref counts) => self.cardinality(array, counts),
            Relation::Cumulative { ref tasks, capacity } => self.cumulative(tasks, capacity),
            Relation::Disjunctive(ref tasks) => self.disjunctive(tasks, false),
            Relation::Connected { ref nodes, ref edges } => {
                let is_on = |variable: Var| self.condition(variable.into());
                let edges = edges.iter().map(|&(ends, edge)| (ends, is_on(edge)));
                Constraint::connected_by(nodes.iter().map(|&node| is_on(node)), edges)
            }
        })
    }

    /// Fixed variables join the constant, and each other one has one term.
    pub(super) fn linear(
        &self,
        terms: &[(i64, Var)],
        comparison: Comparison,
        constant: i64,
    ) -> Constraint {
        let (mut total, mut open) = (i128::from(constant), Vec::with_capacity(terms.len()));
        let mut terms = terms.to_vec();
        terms.sort_unstable_by_key(|term| term.1);
        for alike in terms.chunk_by(|a, b| a.1 == b.1) {
            let (variable, weight) =
                (alike[0].1, alike.iter().map(|term| i128::from(term.0)).sum::<i128>());
            let factor =
                self.conditions[variable].map_or(Factor::Int(self.ints[variable]), Factor::Bool);
            match self.ranges[variable].fixed() {
                Some(value) => total -= weight * i128::from(value),
                None => open.extend((weight != 0).then_some((weight, factor))),
            }
        }
        let equation = |open: Sum| match open.terms[..] {
            [(weight, Factor::Int(int))] if total % weight == 0 => {
                Constraint::any(i64::try_from(total / weight).ok().map(|value| int.is(value)))
            }
            _ => open.within(total..=total),
        };
        let open = Sum { terms: open };
        match comparison {
            Comparison::Equal => equation(open),
            Comparison::Different => !equation(open),
            Comparison::AtMost => open.within(i128::MIN..=total),
        }
    }

    pub(super) fn equal(&self, a: Var, b: Var) -> Constraint {
        self.linear(&[(1, a), (-1, b)], Comparison::Equal, 0)
    }
}
