//! Turns a model into a network.
//!
//! The model's variables keep their places. And, or and not become clauses and guards, as they would for SAT.

mod distinct;
mod graphs;
mod implied;
mod lines;
mod sieves;
mod sums;

use itertools::Itertools;

use super::mask::{Mask, WIDTH, least, numbers, only};
use super::network::Network;
use super::propagators::{Checked, Guarded, LinearForm, Optional, Relation, SetChoice};
use super::store::{Literal, Var};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::solver::model::{Bool, Constraint, Int, Model, Node, Values};

/// The literal that a constraint depends on, if it need not always hold.
type Guard = Option<Literal>;

pub(super) struct Translation {
    pub(super) network: Network,
    /// For each variable of the model, the value that bit 0 of its domain stands for.
    pub(super) bases: Vec<i64>,
    /// The variables that say which set of values some others have.
    pub(super) choices: Vec<SetChoice>,
    /// The groups of variables that must differ.
    groups: Vec<Vec<Var>>,
    /// The relations and sums that always hold. They wait to be combined with the groups.
    relations: Vec<Relation>,
    sums: Vec<LinearForm>,
    /// Room to evaluate constraints.
    values: Values,
}

impl Translation {
    /// `model` has passed [`check`].
    pub(super) fn of(model: &Model, budget: Budget) -> Result<Self, Halt> {
        let mut network = Network::default();
        let bases = model.variables().map(|variable| declare(model, variable, &mut network));
        let bases: Vec<i64> = bases.collect();
        let values = Values(vec![0; bases.len()]);
        let (choices, groups, relations, sums) = Default::default();
        let mut this = Self { network, bases, choices, groups, relations, sums, values };

        // What the groups remove need not be stated again in the other constraints.
        let mut others = Vec::new();
        model.constraints().for_each(|each| this.take_groups(each, &mut others));
        this.connect_peers();
        for constraint in others {
            budget.check()?;
            this.require(constraint, true, None)?;
        }
        this.add_groups_and_relations();
        this.add_sums();
        this.add_locked_candidates();
        this.network.settle();
        Ok(this)
    }

    /// The variable of `int`, and the value that its bit 0 stands for.
    pub(super) fn view(&self, int: Int) -> (Var, i64) {
        (int.index(), self.bases[int.index()] + int.offset)
    }

    /// Whether equal values of `variables` have equal bits.
    fn are_aligned(&self, variables: &[Int]) -> bool {
        variables.iter().map(|&int| self.view(int).1).all_equal()
    }

    fn domains(&self) -> &[Mask] {
        &self.network.store.domains
    }

    fn literal(&self, condition: Bool) -> Literal {
        let var = condition.variable.index();
        let values = only(condition.declared_value().saturating_sub(self.bases[var]));
        Literal { var, values: if condition.is_equal { values } else { !values } }
    }

    fn new_literal(&mut self) -> Literal {
        Literal { var: self.network.add_variable(0b11), values: 0b10 }
    }

    /// Requires `constraint` to hold, or to fail.
    fn require(&mut self, constraint: &Constraint, holds: bool, guard: Guard) -> Result<()> {
        match (&constraint.node, holds) {
            (Node::Not(inner), _) => self.require(inner, !holds, guard)?,
            (Node::All(parts), true) | (Node::Any(parts), false) => {
                parts.iter().try_for_each(|part| self.require(part, holds, guard))?;
            }
            (Node::Clause(conditions), true) => {
                self.require_any(conditions.iter().map(|&each| self.literal(each)).collect(), guard)
            }
            (Node::Clause(conditions), false) => {
                for &condition in conditions {
                    self.require_any(vec![self.literal(!condition)], guard);
                }
            }
            (Node::Linear(sum, range), true) => self.require_sum(sum, range, guard)?,
            (Node::Table(variables, rows), true) => self.require_table(variables, rows, guard),
            (Node::Sieved(variables, sieve), true) => self.require_sieve(variables, sieve, guard),
            (Node::Accepted(line, automaton), true) => self.require_path(line, automaton, guard)?,
            (Node::Connected(graph), true) => self.require_connected(graph, guard),
            _ => self.require_indirectly(constraint, holds, guard)?,
        }
        Ok(())
    }

    /// For a constraint that has no propagator of its own.
    fn require_indirectly(
        &mut self,
        constraint: &Constraint,
        holds: bool,
        guard: Guard,
    ) -> Result<()> {
        let open = self.open_variables(constraint);
        if let [first, second] = open[..] {
            let relation = Relation::new([first, second], self.domains()[first], |value| {
                self.values.0[first] = self.bases[first] + value as i64;
                self.tabulate(constraint, holds, second).values
            });
            self.require_relation(relation, guard);
        } else if open.len() < 2 || matches!(constraint.node, Node::All(_) | Node::Any(_)) {
            self.require_alternatives(constraint, holds, guard)?;
        } else if let Some(simpler) = rewritten(constraint) {
            self.require(&simpler, holds, guard)?;
        } else {
            let scope = open.into_iter().map(|var| (var, self.bases[var])).collect();
            let constraint = if holds { constraint.clone() } else { !constraint.clone() };
            self.add(Checked { constraint, scope, values: self.values.clone() }, guard);
        }
        Ok(())
    }

    /// Makes a clause of a disjunction, with a new guard for each part that is not a literal.
    fn require_alternatives(
        &mut self,
        constraint: &Constraint,
        holds: bool,
        guard: Guard,
    ) -> Result<()> {
        let mut literals = Vec::from_iter(guard.map(Literal::negated));
        let (mut pending, mut parts) = (vec![(constraint, holds)], Vec::new());
        while let Some((part, holds)) = pending.pop() {
            match (&part.node, holds) {
                (Node::Not(inner), _) => pending.push((inner, !holds)),
                (Node::Any(inner), true) | (Node::All(inner), false) => {
                    pending.extend(inner.iter().map(|each| (each, holds)));
                }
                (Node::Clause(conditions), true) => {
                    literals.extend(conditions.iter().map(|&each| self.literal(each)));
                }
                _ => match self.open_variables(part)[..] {
                    [] if self.values.satisfy(part) == holds => return Ok(()),
                    [] => {}
                    [var] => literals.push(self.tabulate(part, holds, var)),
                    _ => parts.push((part, holds)),
                },
            }
        }
        if let ([(part, holds)], [] | [_]) = (&parts[..], &literals[..]) {
            return self.require(part, *holds, literals.pop().map(Literal::negated));
        }
        for (part, holds) in parts {
            let guard = self.new_literal();
            self.require(part, holds, Some(guard))?;
            literals.push(guard);
        }
        self.network.add_clause(literals);
        Ok(())
    }

    fn require_any(&mut self, mut literals: Vec<Literal>, guard: Guard) {
        literals.extend(guard.map(Literal::negated));
        self.network.add_clause(literals);
    }

    fn require_relation(&mut self, relation: Relation, guard: Guard) {
        match guard {
            None => self.relations.push(relation),
            Some(_) if relation.is_entailed(self.domains()) => {}
            Some(_) => self.add(relation, guard),
        }
    }

    fn add(&mut self, inner: impl Optional + 'static, guard: Guard) {
        self.network.add_propagator(match guard {
            Some(guard) => Box::new(Guarded { guard, inner }),
            None => Box::new(inner),
        });
    }

    /// The variables of `constraint` that are not fixed. The others get their place in `values`.
    fn open_variables(&mut self, constraint: &Constraint) -> Vec<Var> {
        let mut vars = Vec::new();
        constraint
            .for_each_leaf(&mut |leaf| vars.extend(leaf.variables().into_iter().map(Int::index)));
        vars.sort_unstable();
        vars.dedup();
        for &var in &vars {
            self.values.0[var] = self.bases[var] + least(self.domains()[var]);
        }
        vars.retain(|&var| !self.network.store.is_fixed(var));
        vars
    }

    /// The values of `var` that agree with `constraint`, when its other variables are as in `values`.
    fn tabulate(&mut self, constraint: &Constraint, holds: bool, var: Var) -> Literal {
        let mut values = 0;
        for value in numbers(self.domains()[var]) {
            self.values.0[var] = self.bases[var] + value as i64;
            values |= Mask::from(self.values.satisfy(constraint) == holds) << value;
        }
        Literal { var, values }
    }
}

/// Refuses a model that the engine cannot take.
pub(super) fn check(model: &Model) -> Result<()> {
    let is_wide = |variable: Int| {
        let (least, most) = model.bounds(&variable.into()).into_inner();
        most - least >= WIDTH as i128
    };
    if !model.objectives.is_empty() || model.is_descending {
        bail!("the native engine does not rank answers; use ⟨engine⟩ sat");
    } else if model.variables().any(is_wide) {
        bail!(
            "the native engine takes no variable that spans over {WIDTH} values; use ⟨engine⟩ sat"
        );
    }
    Ok(())
}

/// Adds a variable of the model, and gives its base. That is 0 where it can be, so that equal values have equal bits.
fn declare(model: &Model, variable: Int, network: &mut Network) -> i64 {
    let (least, most) = model.bounds(&variable.into()).into_inner();
    let base = if least >= 0 && most < WIDTH as i128 { 0 } else { least as i64 };
    network.add_variable(model.values(variable).map(|value| only(value - base)).sum());
    base
}

/// The same constraint in terms of sums, and, or and not.
fn rewritten(constraint: &Constraint) -> Option<Constraint> {
    Some(match &constraint.node {
        Node::Linear(sum, range) => {
            let below = range.start().checked_sub(1).map(|most| i128::MIN..=most);
            let above = range.end().checked_add(1).map(|least| least..=i128::MAX);
            !Constraint::any_of(below.into_iter().chain(above).map(|out| sum.clone().within(out)))
        }
        Node::AllDifferent(all) => {
            Constraint::all(all.iter().array_combinations().map(|[&a, &b]| a.differs_from(b)))
        }
        Node::Element { array, index, value } => {
            let entries = array.iter().zip(0..);
            let picked =
                entries.map(|(entry, at)| index.is(at).implies(value.equals(entry.clone())));
            Constraint::any((0..array.len() as i64).map(|at| index.is(at)))
                & Constraint::all(picked)
        }
        Node::Max { array, value } => {
            let entries = || array.iter().cloned();
            Constraint::all(entries().map(|entry| entry.at_most(value.clone())))
                & Constraint::any_of(entries().map(|entry| entry.at_least(value.clone())))
        }
        _ => return None,
    })
}
