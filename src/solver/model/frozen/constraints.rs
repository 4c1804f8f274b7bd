//! The clauses of each constraint in a certificate. A new kind may be added, but none may change.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Frozen;
use super::arithmetic::{and, or};
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::solver::model::constraint::Node;
use crate::solver::model::{Constraint, Int, Model, Sum};
use crate::solver::sat::Lit;

impl Frozen {
    pub(super) fn require(&mut self, constraint: &Constraint, budget: Budget) -> Result<(), Halt> {
        budget.check()?;
        match &constraint.node {
            Node::All(parts) => parts.iter().try_for_each(|part| self.require(part, budget))?,
            Node::Clause(flags) => {
                let clause = flags.iter().map(|&flag| self.literal(flag)).collect_vec();
                self.cnf.add(clause);
            }
            Node::AllDifferent(variables) => {
                let takers = self.takers(variables);
                for lits in takers.values() {
                    self.at_most_one(lits);
                    // With no value to spare, each is taken.
                    if takers.len() <= variables.len() {
                        self.cnf.add(lits.iter().copied());
                    }
                }
            }
            Node::Table(variables, rows) => {
                let is_chosen = rows.iter().map(|_| self.cnf.fresh()).collect_vec();
                self.cnf.add(is_chosen.iter().copied());
                for (column, &variable) in variables.iter().enumerate() {
                    for (row, &is_chosen) in rows.iter().zip(&is_chosen) {
                        let has_value = self.literal(variable.is(row[column]));
                        self.cnf.add([!is_chosen, has_value]);
                    }
                    for (value, lit) in self.options(variable) {
                        let supports = rows.iter().positions(|row| row[column] == value);
                        self.cnf.implies_any(lit, supports.map(|row| is_chosen[row]));
                    }
                }
            }
            Node::Accepted(line, automaton) if !line.is_empty() => {
                self.require_accepted(line, automaton)?
            }
            _ => {
                let holds = self.truth(constraint, budget)?;
                self.cnf.add([holds]);
            }
        }
        Ok(Model::check_size(self.cnf.clause_count() as u64)?)
    }

    /// A literal that is true exactly when `constraint` holds: the Tseitin encoding of its meaning.
    fn truth(&mut self, constraint: &Constraint, budget: Budget) -> Result<Lit, Halt> {
        budget.check()?;
        let (mut any, mut all) = (Lit::FALSE, Lit::TRUE);
        match &constraint.node {
            Node::Linear(sum, range) => return Ok(self.sum_is_within(sum, [range.clone()])?[0]),
            Node::Not(inner) => return Ok(!self.truth(inner, budget)?),
            Node::All(parts) => {
                any = Lit::TRUE;
                for part in parts {
                    let holds = self.truth(part, budget)?;
                    all = and(&mut self.cnf, all, holds);
                }
            }
            Node::Any(parts) => {
                for part in parts {
                    let holds = self.truth(part, budget)?;
                    any = or(&mut self.cnf, any, holds);
                }
            }
            Node::Clause(flags) => {
                for &flag in flags {
                    let holds = self.literal(flag);
                    any = or(&mut self.cnf, any, holds);
                }
            }
            Node::AllDifferent(variables) => {
                any = Lit::TRUE;
                for lits in self.takers(variables).into_values() {
                    let mut is_taken = Lit::FALSE;
                    for lit in lits {
                        let is_first = or(&mut self.cnf, !is_taken, !lit);
                        all = and(&mut self.cnf, all, is_first);
                        is_taken = or(&mut self.cnf, is_taken, lit);
                    }
                }
            }
            Node::Table(variables, rows) => {
                let is_row = |row: &Vec<i64>| {
                    Constraint::all(variables.iter().zip(row).map(|(each, &value)| each.is(value)))
                };
                any = self.truth(&Constraint::any_of(rows.iter().map(is_row)), budget)?;
            }
            Node::Element { array, index, value } => {
                let is_entry =
                    |(at, entry): (i64, &Sum)| index.is(at) & value.equals(entry.clone());
                any = self.truth(&Constraint::any_of((0..).zip(array).map(is_entry)), budget)?;
            }
            Node::Max { array, value } => {
                for entry in array {
                    let excess = value.clone() - entry.clone();
                    let [is_equal, is_bound] =
                        self.sum_is_within(&excess, [0..=0, 0..=i128::MAX])?;
                    any = or(&mut self.cnf, any, is_equal);
                    all = and(&mut self.cnf, all, is_bound);
                }
            }
            Node::Sieved(..) => return Err(Error::fault("a sieve has no clauses").into()),
            Node::Accepted(line, automaton) => any = self.is_accepted(line, automaton)?,
            Node::Connected(graph) => any = self.graph_holds(graph, budget)?,
            Node::TooDeep | Node::Global(_) => {
                return Err(Error::fault("a model was not validated").into());
            }
        }
        Model::check_size(self.cnf.clause_count() as u64)?;
        Ok(and(&mut self.cnf, any, all))
    }

    /// For each value, the literals that give it to one of `variables`.
    fn takers(&self, variables: &[Int]) -> BTreeMap<i64, Vec<Lit>> {
        let mut takers: BTreeMap<i64, Vec<Lit>> = BTreeMap::new();
        for (value, lit) in variables.iter().flat_map(|&variable| self.options(variable)) {
            takers.entry(value).or_default().push(lit);
        }
        takers
    }
}
