//! The second pass: narrows each variable's range by what the constraints imply.
//!
//! A certificate holds the ranges that this gave to its unbounded variables, and `verify` infers them again.
//! So this pass must not change. A stronger one goes beside it, since a new rule can make the capped work end sooner.

mod rules;

use std::collections::VecDeque;

use super::program::Item;
use super::{Interval, Program, Var};
use crate::base::budget::Halt;
use crate::base::text::quoted;

/// Constraints such as `x < y` and `y < x` narrow a wide range by one number at a time, so the work is capped.
const REVISIONS_PER_ITEM: usize = 50;

/// A range for each variable, outside which there is no solution.
#[derive(Clone, Debug)]
pub(crate) struct Bounds(pub(crate) Vec<Interval>);

/// The bounds leave no solution. The text names a constraint or a variable that shows it.
pub(crate) struct Contradiction(pub(crate) String);

impl Program {
    pub(crate) fn declared_bounds(&self) -> Bounds {
        Bounds(self.variables.iter().map(|variable| variable.range).collect())
    }

    pub(crate) fn narrowed(&self, bounds: Bounds) -> Result<Bounds, Contradiction> {
        self.narrowed_by(&Vec::from_iter(&self.items), bounds)
    }

    pub(super) fn narrowed_by(
        &self,
        items: &[&Item],
        mut bounds: Bounds,
    ) -> Result<Bounds, Contradiction> {
        if let Some(empty) = bounds.0.iter().position(|range| range.is_empty()) {
            return Err(Contradiction(format!(
                "{} has no value left",
                quoted(&self.variables[empty].name)
            )));
        }
        let mut users = vec![Vec::new(); bounds.0.len()];
        for (index, item) in items.iter().enumerate() {
            let open = item.variables().into_iter().filter(|&it| bounds.0[it].fixed().is_none());
            open.for_each(|variable| users[variable].push(index));
        }
        let (mut queue, mut is_queued) =
            (VecDeque::from_iter(0..items.len()), vec![true; items.len()]);
        let mut implied = Vec::new();
        for _ in 0..REVISIONS_PER_ITEM * items.len() {
            let Some(index) = queue.pop_front() else { break };
            is_queued[index] = false;
            let contradiction = || Contradiction(format!("{} cannot hold", items[index].name()));
            if !items[index].imply(&bounds.0, &mut implied) {
                return Err(contradiction());
            }
            for (variable, range) in implied.drain(..) {
                let narrower = bounds.0[variable].intersect(range);
                if narrower.is_empty() {
                    return Err(contradiction());
                } else if std::mem::replace(&mut bounds.0[variable], narrower) != narrower {
                    let users = users[variable].iter().copied();
                    queue.extend(
                        users.filter(|&user| !std::mem::replace(&mut is_queued[user], true)),
                    );
                }
            }
        }
        Ok(bounds)
    }

    /// The user's own variables come first.
    pub(super) fn unbounded_name(&self, bounds: &Bounds) -> Option<&str> {
        let open = self.variables.iter().zip(&bounds.0).filter(|(_, range)| !range.is_finite());
        open.min_by_key(|(variable, _)| variable.is_introduced)
            .map(|(variable, _)| &variable.name[..])
    }

    /// A sentence that names a variable without bounds, if there is one.
    pub(crate) fn unbounded(&self, bounds: &Bounds) -> Option<String> {
        let name = quoted(self.unbounded_name(bounds)?);
        Some(format!(
            "{name} has no bounds, so not all of its values can be tried; declare it with a range"
        ))
    }

    /// Finite bounds, in which the user's variables go no further than `reach` beyond their known ends.
    /// Expressions and the objective get whatever follows from that.
    pub(super) fn closed_at(&self, mut bounds: Bounds, reach: i64) -> Bounds {
        for (index, variable) in self.variables.iter().enumerate() {
            if !variable.is_introduced && self.objective.is_none_or(|it| it.variable != index) {
                bounds.0[index] = bounds.0[index].closed_at(reach);
            }
        }
        self.narrowed(bounds.clone()).unwrap_or(bounds).closed()
    }

    /// How a search ends that has tried all of the [closed](Bounds::closed) bounds.
    pub(crate) fn conclude(&self, bounds: &Bounds) -> Result<(), Halt> {
        self.unbounded(bounds).map_or(Ok(()), |why| Err(Halt::Undecided(why.into())))
    }
}

impl Bounds {
    /// With both ends for every range. A solution may then lie outside.
    pub(crate) fn closed(&self) -> Self {
        Self(self.0.iter().map(|range| range.closed()).collect())
    }

    pub(super) fn narrow(&mut self, variable: Var, range: Interval) {
        self.0[variable] = self.0[variable].intersect(range);
    }

    pub(crate) fn with(mut self, variable: Var, range: Interval) -> Self {
        self.narrow(variable, range);
        self
    }
}
