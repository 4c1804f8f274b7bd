//! Turns a model into a network.
//!
//! The model's variables keep their places. And, or and not become clauses and guards, as they would for SAT.

mod declare;
mod distinct;
mod division;
mod exclusions;
mod forms;
mod functions;
mod graphs;
mod implied;
mod lines;
mod merged;
mod sieves;
mod sums;
mod supports;
mod unfolding;

use itertools::Itertools;

use super::integer::{Integer, Term};
use super::mask::{Mask, numbers};
use super::network::Network;
use super::propagators::{Checked, Guarded, LinearForm, Optional, Relation, SetChoice};
use super::store::{Literal, Var};
use crate::base::budget::{Budget, Halt};
use crate::base::error::Result;
use crate::solver::model::{Bool, Constraint, Int, Model, Node, Values};

/// The literal that a constraint depends on, if it need not always hold.
type Guard = Option<Literal>;

#[derive(Default)]
pub(super) struct Translation {
    pub(super) network: Network,
    /// For each variable of the model.
    pub(super) integers: Vec<Integer>,
    /// What the first objective is more than a constant by, and that constant.
    pub(super) cost: Option<(Term, i128)>,
    /// The variables that say which set of values some others have.
    pub(super) choices: Vec<SetChoice>,
    /// Whether it has a division, whose edges are then the variables that matter most.
    pub(super) has_division: bool,
    /// The groups of variables that must differ.
    groups: Vec<Vec<Var>>,
    /// The relations and sums that always hold. They wait to be combined with the groups.
    relations: Vec<Relation>,
    sums: Vec<LinearForm>,
    /// Pairs that must differ. Each is here both ways round, and the first has no offset.
    unequal: Vec<[Integer; 2]>,
    /// Room to evaluate constraints.
    values: Values,
}

impl Translation {
    /// An error says what the engine cannot take.
    pub(super) fn of(model: &Model, budget: Budget) -> Result<Self, Halt> {
        let values = Values(vec![0; model.variables().count()]);
        let mut this = Self { values, ..Self::default() };
        this.declare(model);
        this.check_supports(model)?;

        // What the groups remove need not be stated again in the other constraints.
        let mut others = Vec::new();
        model.constraints().for_each(|each| this.take_groups(each, &mut others));
        this.connect_peers();
        for constraint in others {
            budget.check()?;
            this.require(constraint, true, None)?;
        }
        this.cost = model.objectives.first().map(|it| this.cost(it)).transpose()?;
        this.add_exclusions();
        this.add_groups_and_relations();
        this.add_sums();
        this.add_locked_candidates();
        this.network.settle();
        Ok(this)
    }

    pub(super) fn integer(&self, int: Int) -> Integer {
        self.integers[int.index()].plus(int.offset)
    }

    /// The place of a small variable, and the value that its bit 0 stands for.
    fn view(&self, int: Int) -> (Var, i64) {
        (int.index(), self.integer(int).base)
    }

    /// Whether `variables` are small, and their equal values have equal bits.
    fn are_aligned(&self, variables: &[Int]) -> bool {
        self.are_small(variables) && variables.iter().map(|&int| self.integer(int).base).all_equal()
    }

    fn are_small(&self, variables: &[Int]) -> bool {
        variables.iter().all(|int| self.integers[int.index()].wide.is_none())
    }

    fn domains(&self) -> &[Mask] {
        &self.network.store.domains
    }

    pub(super) fn literal(&mut self, condition: Bool) -> Literal {
        let integer = self.integers[condition.variable.index()];
        let literal = integer.is(condition.declared_value(), &mut self.network.store);
        if condition.is_equal { literal } else { literal.negated() }
    }

    fn literals(&mut self, conditions: &[Bool]) -> Vec<Literal> {
        let mut literals = Vec::with_capacity(conditions.len() + 1);
        literals.extend(conditions.iter().map(|&each| self.literal(each)));
        literals
    }

    fn new_literal(&mut self) -> Literal {
        Literal { var: self.network.add_variable(0b11), values: 0b10 }
    }

    /// Requires `constraint` to hold, or to fail.
    fn require(&mut self, constraint: &Constraint, holds: bool, guard: Guard) -> Result<()> {
        let guard = guard.filter(|guard| !guard.is_true(self.domains()));
        match (&constraint.node, holds) {
            _ if self.network.is_refuted || guard.is_some_and(|it| it.is_false(self.domains())) => {
            }
            (Node::Not(inner), _) => self.require(inner, !holds, guard)?,
            (Node::All(parts), true) | (Node::Any(parts), false) => {
                parts.iter().try_for_each(|part| self.require(part, holds, guard))?;
            }
            (Node::Clause(conditions), true) => {
                let literals = self.literals(conditions);
                self.require_any(literals, guard);
            }
            (Node::Clause(conditions), false) => {
                for &condition in conditions {
                    let literals = self.literals(&[!condition]);
                    self.require_any(literals, guard);
                }
            }
            (Node::Any(parts), true)
                if let (None, Some((condition, rest))) = (guard, implication(parts)) =>
            {
                let guard = self.literal(condition);
                self.require(rest, true, Some(guard))?;
            }
            (Node::Linear(sum, range), true) => self.require_sum(sum, range, guard)?,
            (Node::Linear(sum, range), false) => self.require_sum_outside(sum, range, guard)?,
            (Node::AllDifferent(all), true) if guard.is_none() => self.require_different(all),
            (Node::Element { array, index, value }, true) if guard.is_none() => {
                self.require_element(array, *index, *value)?;
            }
            (Node::Max { array, value }, true) if guard.is_none() => {
                self.require_max(array, value)?
            }
            (Node::Global(global), true) if guard.is_none() => self.require_global(global),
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
        let are_small = open.iter().all(|&var| self.integers[var].wide.is_none());
        if let (&[first, second], true) = (&open[..], are_small) {
            let relation = Relation::new([first, second], self.domains()[first], |value| {
                self.values.0[first] = self.integers[first].base + value as i64;
                self.tabulate(constraint, holds, second).values
            });
            self.require_relation(relation, guard);
        } else if (open.len() < 2 && are_small)
            || matches!(constraint.node, Node::All(_) | Node::Any(_))
        {
            self.require_alternatives(constraint, holds, guard)?;
        } else if let Some(simpler) = rewritten(constraint) {
            self.require(&simpler, holds, guard)?;
        } else {
            let scope = open.into_iter().map(|var| self.integers[var]).collect();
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
                    literals.extend(self.literals(conditions));
                }
                _ => match self.open_variables(part)[..] {
                    [] if self.values.satisfy(part) == holds => return Ok(()),
                    [] => {}
                    [var] if self.integers[var].wide.is_none() => {
                        literals.push(self.tabulate(part, holds, var))
                    }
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
            self.values.0[var] = self.integers[var].least(&self.network.store);
        }
        vars.retain(|&var| self.integers[var].fixed(&self.network.store).is_none());
        vars
    }

    /// The values of `var` that agree with `constraint`, when its other variables are as in `values`.
    fn tabulate(&mut self, constraint: &Constraint, holds: bool, var: Var) -> Literal {
        let mut values = 0;
        for value in numbers(self.domains()[var]) {
            self.values.0[var] = self.integers[var].base + value as i64;
            values |= Mask::from(self.values.satisfy(constraint) == holds) << value;
        }
        Literal { var, values }
    }
}

/// If a disjunction is "this condition implies that clause or sum", those two.
fn implication(parts: &[Constraint]) -> Option<(Bool, &Constraint)> {
    fn leaf(part: &Constraint) -> (&Node, bool) {
        if let Node::Not(inner) = &part.node { (&inner.node, false) } else { (&part.node, true) }
    }
    let [a, b] = parts else { return None };
    [(a, b), (b, a)].into_iter().find_map(|(premise, rest)| match (leaf(premise), leaf(rest).0) {
        ((Node::Clause(all), holds), Node::Clause(_) | Node::Linear(..)) if all.len() == 1 => {
            Some((if holds { !all[0] } else { all[0] }, rest))
        }
        _ => None,
    })
}

/// The same constraint in terms of sums, and, or and not.
fn rewritten(constraint: &Constraint) -> Option<Constraint> {
    Some(match &constraint.node {
        Node::Table(variables, rows) => {
            let is_row = |row: &Vec<i64>| {
                !Constraint::any(variables.iter().zip(row).map(|(int, &it)| !int.is(it)))
            };
            Constraint::any_of(rows.iter().map(is_row))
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
