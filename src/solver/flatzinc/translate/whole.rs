//! The relations that the propagating engine takes whole, where they must always hold.

use itertools::Itertools;

use super::Translation;
use crate::solver::flatzinc::Var;
use crate::solver::flatzinc::program::{Operator, Relation};
use crate::solver::model::{Constraint, Global, Node};

/// A product of fewer pairs than this is a table, which rules out more than bounds do.
const LISTED_PAIRS: u64 = 64;

impl Translation {
    pub(super) fn whole(&mut self, relation: &Relation) -> Option<Constraint> {
        let global = |global| Constraint::from(Node::Global(Box::new(global)));
        let size = |it: Var| self.ranges[it].size();
        Some(match *relation {
            Relation::Arithmetic { operator: Operator::Times, operands: [a, b], result }
                if size(a).saturating_mul(size(b)).max(size(result)) > LISTED_PAIRS =>
            {
                global(Global::Product([a, b, result].map(|it| self.ints[it])))
            }
            Relation::Element { index, ref array, result } => {
                let array = array.iter().map(|&it| self.ints[it].into()).collect();
                Node::Element { array, index: self.ints[index].plus(-1), value: self.ints[result] }
                    .into()
            }
            Relation::AllDifferent(ref array) => Constraint::all_different(self.all(array)),
            Relation::Circuit(ref successors) if successors.images.len() > 1 => {
                let places = successors
                    .images
                    .iter()
                    .map(|&it| self.ints[it].plus(-successors.first))
                    .collect_vec();
                Constraint::all_different(places.clone()) & global(Global::NoSubtour(places))
            }
            Relation::Cumulative { ref tasks, capacity } => global(Global::Cumulative {
                tasks: tasks.iter().map(|task| task.map(|it| self.ints[it])).collect(),
                capacity: self.ints[capacity],
            }),
            Relation::Disjunctive(ref tasks) => self.disjunctive(tasks, true),
            _ => return None,
        })
    }
}
