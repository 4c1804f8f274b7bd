//! Refuses a program that is past the clause limit, before memory is spent on it.

use super::globals::widest_different;
use crate::base::error::Result;
use crate::solver::flatzinc::program::Relation;
use crate::solver::flatzinc::{Bounds, Program, Var};
use crate::solver::model::Model;

impl Program {
    /// The error names the largest item.
    pub(super) fn check_size(&self, bounds: &Bounds) -> Result<()> {
        let sizes = self.items.iter().map(|item| (least_clauses(&item.relation, bounds), item));
        let total = sizes.clone().fold(0, |total, size| size.0.saturating_add(total));
        Model::check_size(total).map_err(|error| match sizes.max_by_key(|size| size.0) {
            Some((_, item)) => error
                .reworded(|cause| format!("{cause}; the largest constraint is {}", item.name()))
                .at_line(item.line),
            None => error,
        })
    }
}

/// A low estimate.
fn least_clauses(relation: &Relation, bounds: &Bounds) -> u64 {
    let size = |variable: &Var| bounds.0[*variable].size();
    let digits = |variable: &Var| u64::from(size(variable).max(1).ilog2());
    let values = |array: &[Var]| array.iter().map(size).fold(0, u64::saturating_add);
    let length = |array: &[Var]| array.len() as u64;
    let arcs = |array: &[Var], most| array.iter().map(|it| size(it).min(most)).sum::<u64>();
    let all_different =
        |array: &[Var]| match array.iter().all(|it| size(it) <= widest_different(array)) {
            true => 4 * values(array),
            false => (array.iter().map(digits).sum::<u64>()).saturating_mul(4 * length(array)),
        };
    match relation {
        Relation::Linear(terms, ..) => terms.iter().map(|term| digits(&term.1)).sum(),
        Relation::Arithmetic { operands: [a, b], .. } => 10 * digits(a) * digits(b),
        Relation::Element { index, array, result } => {
            length(array).min(size(index)) * digits(result)
        }
        Relation::AllDifferent(array) => all_different(array),
        Relation::Table(_, cells) => cells.len() as u64,
        Relation::Regular(line, _) => values(line).saturating_mul(3),
        Relation::Circuit(successors) => {
            let images = &successors.images;
            all_different(images) + 2 * arcs(images, length(images))
        }
        Relation::Inverse([a, b]) => {
            3 * (arcs(&a.images, length(&b.images)) + arcs(&b.images, length(&a.images)))
        }
        Relation::Cardinality(array, counts) => {
            array.iter().map(|it| 3 * size(it).min(counts.len() as u64)).sum()
        }
        Relation::Cumulative { tasks, .. } => 10 * (tasks.len() as u64).pow(2),
        Relation::Disjunctive(tasks) => 5 * (tasks.len() as u64).pow(2),
        _ => 1,
    }
}
