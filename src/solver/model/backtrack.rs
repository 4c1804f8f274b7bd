//! A plain backtracker for any model. It uses only the direct evaluator, so it checks the encodings.

use itertools::Itertools;

use super::constraint::Node;
use super::{Constraint, Model, Values};
use crate::base::budget::{Budget, Halt};
use crate::base::error::bail;
use crate::base::limits;

type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> Result<(), Halt>;

struct Search<'a> {
    model: &'a Model,
    /// The answer variables, and then the helpers.
    order: Vec<usize>,
    answers: usize,
    /// For each number of assigned variables, the constraints that they have just settled.
    due: Vec<Vec<Constraint>>,
    values: Values,
    budget: Budget<'a>,
}

impl Model {
    /// Visits every answer once, in ascending order.
    pub(crate) fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        if !self.objectives.is_empty() || self.variables.len() > limits::BACKTRACK_DEPTH {
            bail!(
                "this puzzle is too large for the backtracking engine, or asks for a best answer"
            );
        }
        let answers = self.answer.iter().map(|variable| variable.index()).unique().collect_vec();
        let order = answers.iter().copied().chain(0..self.variables.len()).unique().collect_vec();
        let mut depths = vec![0; order.len()];
        (1..).zip(&order).for_each(|(depth, &variable)| depths[variable] = depth);
        let mut due = vec![Vec::new(); order.len() + 1];
        for part in self.constraints.iter().flat_map(|(_, constraint)| parts(constraint)) {
            let mut depth = 0;
            part.for_each_leaf(&mut |leaf| {
                depth = leaf
                    .variables()
                    .iter()
                    .map(|each| depths[each.index()])
                    .fold(depth, usize::max);
            });
            due[depth].push(part);
        }
        let (answers, values) = (answers.len(), Values(vec![0; order.len()]));
        Search { model: self, order, answers, due, values, budget }.extend(0, visit).map(drop)
    }
}

impl Search<'_> {
    /// Whether the first `depth` values lead to a solution.
    fn extend(&mut self, depth: usize, visit: Visit) -> Result<bool, Halt> {
        self.budget.check()?;
        if !self.due[depth].iter().all(|constraint| self.values.satisfy(constraint)) {
            return Ok(false);
        }
        let Some(&variable) = self.order.get(depth) else {
            return visit(&self.values.of(&self.model.answer)).map(|()| true);
        };
        let mut is_solvable = false;
        for value in self.model.variables[variable].domain.values() {
            self.values.0[variable] = value;
            is_solvable |= self.extend(depth + 1, visit)?;
            // Other values of a helper would give the same answer again.
            if is_solvable && depth >= self.answers {
                break;
            }
        }
        Ok(is_solvable)
    }
}

/// The same constraint in smaller parts, which are settled sooner.
fn parts(constraint: &Constraint) -> Vec<Constraint> {
    match &constraint.node {
        Node::All(all) => all.iter().flat_map(parts).collect(),
        Node::AllDifferent(all) => {
            all.iter().array_combinations().map(|[&a, &b]| a.differs_from(b)).collect()
        }
        Node::Accepted(line, automaton) => {
            let so_far = automaton.for_prefixes();
            let prefix = |length| Constraint::accepted_by(line[..length].iter().copied(), &so_far);
            (1..line.len()).map(prefix).chain([constraint.clone()]).collect()
        }
        _ => vec![constraint.clone()],
    }
}
