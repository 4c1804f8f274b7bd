//! Connectivity.

use super::{Guard, Translation};
use crate::solver::model::{Bool, Graph};
use crate::solver::propagation::propagators::{Connected, LinearForm};
use crate::solver::propagation::store::Literal;

impl Translation {
    pub(super) fn require_connected(&mut self, graph: &Graph, guard: Guard) {
        let members = Vec::from_iter(graph.vertices.iter().map(|each| self.literal_for_any(each)));
        let [least, most] =
            [graph.size.start(), graph.size.end()].map(|&end| end.min(members.len() + 1) as i64);
        let counted = members.iter().map(|&member| (member, 1)).collect();
        self.add_linear(LinearForm { terms: Vec::new(), counted, least, most }, guard);
        let edges =
            graph.edges.iter().map(|edge| (edge.ends, edge.condition.map(|on| self.literal(on))));
        let edges = Vec::from_iter(edges).into_iter();
        self.add(Connected::new(members, edges, graph.size.clone()), guard);
    }

    /// A literal that is true exactly when one of `conditions` is.
    fn literal_for_any(&mut self, conditions: &[Bool]) -> Literal {
        let mut literals = Vec::from_iter(conditions.iter().map(|&each| self.literal(each)));
        if let [only] = literals[..] {
            return only;
        }
        let any = self.new_literal();
        literals.iter().for_each(|each| self.network.add_clause(vec![each.negated(), any]));
        literals.push(any.negated());
        self.network.add_clause(literals);
        any
    }
}
