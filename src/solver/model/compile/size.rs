//! Refuses a formula that the solver could not hold, before memory is spent on it.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::Thresholds;
use crate::base::budget::abandon;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::grouped;
use crate::solver::model::constraint::Node;
use crate::solver::model::sum::Factor;
use crate::solver::model::{Automaton, Int, Model};

impl Model {
    /// Gives up on a puzzle while its model is built. A library user's own model has no such limit.
    pub(crate) fn check_memory(bytes: usize) {
        if bytes > limits::MODEL_BYTES {
            let most = grouped(limits::MODEL_BYTES / 1_000_000);
            abandon(
                Error::new(format!("the constraints of this puzzle pass the limit of {most} MB"))
                    .into(),
            );
        }
    }

    pub(crate) fn check_size(clauses: u64) -> Result<()> {
        if clauses > limits::SAT_CLAUSES {
            bail!(
                "this needs about {} clauses, and the SAT engine's limit is {}",
                grouped(clauses),
                grouped(limits::SAT_CLAUSES)
            );
        }
        Ok(())
    }
}

/// The edges that the diagrams of all sums may have together.
const DIAGRAM_EDGES: usize = 3_000_000;
/// A diagram of this size is no larger than the adders.
const LEAST_DIAGRAM_EDGES: usize = 1_000;
/// Its transitions times the length of its line.
const LARGE_AUTOMATON: usize = 200_000;

/// A model with many long sums can afford only small diagrams.
pub(super) fn shared_among_sums(model: &Model, thresholds: Thresholds) -> Thresholds {
    let mut sums = 1;
    for (_, constraint) in &model.constraints {
        constraint.for_each_leaf(&mut |leaf| {
            sums += usize::from(
                matches!(leaf, Node::Linear(sum, _) if sum.variables().nth(2).is_some()),
            );
        });
    }
    let share = (DIAGRAM_EDGES / sums).max(LEAST_DIAGRAM_EDGES);
    Thresholds { diagram_edges: thresholds.diagram_edges.min(share), ..thresholds }
}

pub(super) fn estimated_clauses(model: &Model, is_binary: &[bool]) -> u64 {
    let literals = |index: usize| {
        let size = model.variables[index].domain.size();
        if is_binary[index] { u64::from(size.ilog2()) + 1 } else { size - 1 }
    };
    let at_most_one = |variable: &Int| literals(variable.index()).saturating_mul(3);
    // A full adder, of 14 clauses, for every other bit of each weight.
    let term = |&(weight, factor): &(i128, Factor)| match factor {
        Factor::Int(variable) => {
            14 * u64::from(weight.unsigned_abs().count_ones()) * literals(variable.index()).min(6)
        }
        _ => 3,
    };
    let domains = (0..is_binary.len()).map(|index| literals(index).saturating_mul(3));
    let mut clauses = domains.fold(0, u64::saturating_add);
    // An arc costs a clause or more. Only a large automaton is worth unrolling to count them.
    let mut arcs = HashMap::new();
    let mut unrolled = |line: &[Int], automaton: &Automaton| {
        let is_alike = line.iter().map(|it| literals(it.index())).all_equal();
        if line.len() * automaton.transitions().len() < LARGE_AUTOMATON || !is_alike {
            return 1;
        }
        *arcs.entry((automaton.transitions().as_ptr(), line.len())).or_insert_with(|| {
            let values: HashSet<i64> = model.values(line[0]).take(LARGE_AUTOMATON).collect();
            let layers =
                automaton.unrolled(line.len(), |_, it| values.contains(&it)).unwrap_or_default();
            layers
                .iter()
                .map(|layer| layer.iter().map(|arc| (arc.0, arc.2)).unique().count() as u64)
                .sum()
        })
    };
    for (_, constraint) in &model.constraints {
        constraint.for_each_leaf(&mut |leaf| {
            clauses = clauses.saturating_add(match leaf {
                Node::AllDifferent(all) => all.iter().map(at_most_one).fold(0, u64::saturating_add),
                Node::Linear(sum, _) => sum.terms.iter().map(term).sum(),
                Node::Table(variables, rows) => (variables.len() * rows.len()) as u64,
                Node::Accepted(line, automaton) => unrolled(line, automaton),
                _ => 1,
            });
        });
    }
    clauses
}
