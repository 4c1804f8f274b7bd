//! A plain backtracker for any program. It uses only the direct evaluator, so it checks the other passes.

use itertools::Itertools;

use super::program::Item;
use super::{Bounds, Program, Var, Visit};
use crate::base::budget::{Budget, Halt};
use crate::base::error::bail;
use crate::base::limits;
use crate::base::text::grouped;

struct Search<'a> {
    program: &'a Program,
    bounds: &'a Bounds,
    /// Any objective, the variables that are shown, and then the others.
    order: Vec<Var>,
    /// How many of those tell solutions apart.
    shown: usize,
    /// For each number of assigned variables, the items that they have just settled.
    due: Vec<Vec<&'a Item>>,
    values: Vec<i64>,
    budget: Budget<'a>,
}

impl Program {
    /// Visits one best solution for each different output, ascending. The bounds must be finite.
    pub(crate) fn backtrack(
        &self,
        bounds: &Bounds,
        budget: Budget,
        visit: Visit,
    ) -> Result<(), Halt> {
        let is_open = |&variable: &Var| {
            bounds.0[variable].fixed().is_none() || self.variables[variable].values.is_some()
        };
        let first = self
            .objective
            .map(|it| it.variable)
            .into_iter()
            .chain(self.shown())
            .filter(is_open)
            .unique()
            .collect_vec();
        let order = first
            .iter()
            .copied()
            .chain((0..self.variables.len()).filter(is_open))
            .unique()
            .collect_vec();
        if order.len() > limits::BACKTRACK_DEPTH {
            bail!(
                "the backtracking engine takes up to {} variables",
                grouped(limits::BACKTRACK_DEPTH)
            );
        }
        let mut depths = vec![0; self.variables.len()];
        (1..).zip(&order).for_each(|(depth, &variable)| depths[variable] = depth);
        let mut due = vec![Vec::new(); order.len() + 1];
        for item in &self.items {
            due[item.variables().into_iter().map(|it| depths[it]).max().unwrap_or(0)].push(item);
        }
        let values = bounds.0.iter().map(|range| range.least).collect();
        Search { program: self, bounds, order, shown: first.len(), due, values, budget }
            .extend(0, visit)
            .map(drop)
    }
}

impl Search<'_> {
    /// Whether the first `depth` values lead to a solution.
    fn extend(&mut self, depth: usize, visit: Visit) -> Result<bool, Halt> {
        self.budget.check()?;
        if !self.due[depth].iter().all(|item| item.holds(&|variable| self.values[variable])) {
            return Ok(false);
        }
        let Some(&variable) = self.order.get(depth) else {
            return visit(&self.values).map(|()| true);
        };
        let objective = self.program.objective.filter(|objective| objective.variable == variable);
        let (range, listed) = (self.bounds.0[variable], &self.program.variables[variable].values);
        let mut is_solvable = false;
        for value in range.range() {
            self.budget.check()?;
            let value = if objective.is_some_and(|it| it.is_maximised) {
                range.most - (value - range.least)
            } else {
                value
            };
            self.values[variable] = value;
            is_solvable |= listed.as_ref().is_none_or(|all| all.contains(&value))
                && self.extend(depth + 1, visit)?;
            // Later values would be worse, or would give the same output again.
            if is_solvable && (objective.is_some() || depth >= self.shown) {
                break;
            }
        }
        Ok(is_solvable)
    }
}
