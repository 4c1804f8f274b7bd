//! Each kind of constraint into clauses, under a guard.
//!
//! The clauses say only that the guard implies the constraint, or its negation (half reification:
//! Feydy, Somogyi and Stuckey). That is all that nesting and assumptions need, and a guard of
//! [`Lit::TRUE`] costs nothing.

use itertools::Itertools;

use super::at_most_one::at_most_one;
use super::linear::Addends;
use super::{Compiled, Representation, automaton, table};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::solver::model::constraint::Node;
use crate::solver::model::sum::Factor;
use crate::solver::model::{Bool, Constraint, Int, Model, Sum};
use crate::solver::sat::Lit;

impl Compiled {
    /// A literal that, when true, makes `constraint` hold, or fail if `holds` is false.
    pub(crate) fn guard(
        &mut self,
        constraint: &Constraint,
        holds: bool,
        budget: Budget,
    ) -> Result<Lit, Halt> {
        if let Some(condition) = as_condition(constraint) {
            return Ok(self.literal(condition).with_sign(holds));
        } else if let Node::Not(inner) = &constraint.node {
            return self.guard(inner, !holds, budget);
        }
        let guard = self.cnf.fresh();
        self.enforce(guard, constraint, holds, budget).map(|()| guard)
    }

    /// Makes `guard` imply that `constraint` holds, or that it fails if `holds` is false.
    pub(crate) fn enforce(
        &mut self,
        guard: Lit,
        constraint: &Constraint,
        holds: bool,
        budget: Budget,
    ) -> Result<(), Halt> {
        budget.check()?;
        match (&constraint.node, holds) {
            (Node::Not(inner), _) => self.enforce(guard, inner, !holds, budget)?,
            (Node::All(parts), true) | (Node::Any(parts), false) => {
                parts.iter().try_for_each(|part| self.enforce(guard, part, holds, budget))?;
            }
            (Node::Any(parts), true) | (Node::All(parts), false) => {
                // A condition beside one other part can be its guard.
                if let (Lit::TRUE, [a, b]) = (guard, &parts[..])
                    && let Some((condition, other)) =
                        [(a, b), (b, a)].into_iter().find_map(|(a, b)| Some((as_condition(a)?, b)))
                {
                    let guard = self.literal(condition).with_sign(!holds);
                    return self.enforce(guard, other, holds, budget);
                }
                let guards = parts.iter().map(|part| self.guard(part, holds, budget));
                let guards: Vec<Lit> = guards.try_collect()?;
                self.cnf.implies_any(guard, guards);
            }
            (Node::Clause(conditions), _) => {
                let lits =
                    conditions.iter().map(|&condition| self.literal(condition)).collect_vec();
                if holds {
                    self.cnf.implies_any(guard, lits);
                } else {
                    lits.into_iter().for_each(|lit| self.cnf.add([!guard, !lit]));
                }
            }
            (Node::Linear(sum, range), _) => {
                let addends = self.addends(sum);
                let encode = if holds { Self::sum_within } else { Self::sum_outside };
                encode(self, guard, addends, range.clone());
            }
            (Node::AllDifferent(variables), _) => self.all_different(guard, variables, holds)?,
            (Node::Table(variables, rows), _) => {
                let encode = if holds { table::require } else { table::forbid };
                let columns = self.columns(variables)?;
                encode(&mut self.cnf, guard, &columns, rows);
            }
            (Node::Sieved(..), _) => return Err(Error::fault("a sieve has no clauses").into()),
            (Node::Accepted(line, automaton), _) => {
                let columns = self.columns(line)?;
                automaton::enforce(&mut self.cnf, guard, &columns, automaton, holds)?;
            }
            (Node::Connected(graph), _) => self.connected(guard, graph, holds, budget)?,
            (Node::Element { array, index, value }, _) => {
                self.enforce(guard, &element(array, *index, *value), holds, budget)?;
            }
            (Node::Max { array, value }, _) => {
                let bounds = array.iter().map(|entry| value.clone().at_least(entry.clone()));
                let reached = array.iter().map(|entry| value.clone().at_most(entry.clone()));
                let max = Constraint::all(bounds) & Constraint::any_of(reached);
                self.enforce(guard, &max, holds, budget)?;
            }
            (Node::TooDeep | Node::Global(_), _) => {
                return Err(Error::fault("a model was not validated").into());
            }
        }
        Ok(Model::check_size(self.cnf.clause_count() as u64)?)
    }

    fn columns(&self, variables: &[Int]) -> Result<Vec<Vec<(i64, Lit)>>> {
        variables.iter().map(|&variable| Ok(self.options(variable)?.collect())).collect()
    }

    /// Each value of a variable that a table, an automaton or an all-different uses, with its literal.
    fn options(&self, variable: Int) -> Result<impl Iterator<Item = (i64, Lit)>> {
        let Representation::OneHot(options) = &self.variables[variable.index()] else {
            return Err(Error::fault("a variable has no literal for each value"));
        };
        Ok(options.iter().map(move |&(value, lit)| (value + variable.offset, lit)))
    }

    fn all_different(&mut self, guard: Lit, variables: &[Int], holds: bool) -> Result<()> {
        let mut options = Vec::with_capacity(8 * variables.len());
        for &variable in variables {
            options.extend(self.options(variable)?);
        }
        options.sort_unstable();
        let by_value = || options.chunk_by(|a, b| a.0 == b.0);
        let values = by_value().count();
        if holds && values < variables.len() {
            self.cnf.add([!guard]);
            return Ok(());
        }
        let (mut lits, mut repeats) = (Vec::with_capacity(variables.len()), Vec::new());
        for takers in by_value() {
            lits.clear();
            lits.extend(takers.iter().map(|&(_, lit)| lit));
            if !holds {
                let is_repeated = self.cnf.fresh();
                self.sum_within(is_repeated, Addends::of_literals(&lits), 2..=i128::MAX);
                repeats.push(is_repeated);
                continue;
            }
            // With no value to spare, each is taken. A solver cannot work that out quickly for itself.
            if values == variables.len() {
                self.cnf.implies_any(guard, lits.iter().copied());
            }
            at_most_one(&mut self.cnf, guard, &lits, self.thresholds);
        }
        if !holds {
            self.cnf.implies_any(guard, repeats);
        }
        Ok(())
    }
}

/// A constraint that only says whether one variable has one value needs no literal of its own.
fn as_condition(constraint: &Constraint) -> Option<Bool> {
    let (sum, range) = match &constraint.node {
        Node::Linear(sum, range) => (sum, range),
        Node::Not(inner) => return as_condition(inner).map(|condition| !condition),
        _ => return constraint.as_clause()?.iter().copied().exactly_one().ok(),
    };
    let (variable, constant) = match sum.terms[..] {
        [(1, Factor::Int(variable))] => (variable, 0),
        [(1, Factor::Int(variable)), (constant, Factor::One)] => (variable, constant),
        _ => return None,
    };
    let total = (range.start() == range.end()).then_some(*range.start())?;
    Some(variable.is(total.checked_sub(constant)?.try_into().ok()?))
}

fn element(array: &[Sum], index: Int, value: Int) -> Constraint {
    let cases =
        (0..).zip(array).map(|(at, entry)| index.is(at).implies(value.equals(entry.clone())));
    Constraint::any((0..array.len() as i64).map(|at| index.is(at))) & Constraint::all(cases)
}
