//! Connectivity.

use std::sync::Arc;

use itertools::Itertools;

use super::{Guard, Translation};
use crate::solver::model::{Bool, Graph, Members};
use crate::solver::propagation::propagators::{
    BoundedConnected, Connected, LinearForm, Links, OneLoop, WayOut,
};
use crate::solver::propagation::store::Literal;

/// Up to so many edges at a vertex, linking each pair of them costs less than a variable for the vertex.
const PAIRED_EDGES: usize = 6;

impl Translation {
    pub(super) fn require_connected(&mut self, graph: &Graph, guard: Guard) {
        if graph.members == Members::OfLoop && guard.is_none() {
            let edges = graph
                .edges
                .iter()
                .filter_map(|edge| Some((edge.ends, self.literal(edge.condition?))));
            let edges = edges.collect_vec();
            let links = (graph.vertices.iter().all(|edges| edges.len() <= PAIRED_EDGES))
                .then(|| touching(graph.vertices.len(), &edges));
            self.network.add_propagator(Box::new(OneLoop::new(graph.vertices.len(), edges)));
            if let Some(links) = links {
                return self.add(Connected::new(Arc::new(links), true), None);
            }
        }
        let members = Vec::from_iter(graph.vertices.iter().map(|each| self.literal_for_any(each)));
        let [least, most] =
            [graph.size.start(), graph.size.end()].map(|&end| end.min(members.len() + 1) as i64);
        let counted = members.iter().map(|&member| (member, 1)).collect();
        self.add_linear(LinearForm { terms: Vec::new(), counted, least, most }, guard);
        let edges =
            graph.edges.iter().map(|edge| (edge.ends, edge.condition.map(|on| self.literal(on))));
        let links = Links::new(members, edges);
        if least > 1 || most < graph.vertices.len() as i64 {
            return self.add(BoundedConnected::new(links, graph.size.clone()), guard);
        }
        let links = Arc::new(links);
        if guard.is_none() {
            self.network.add_propagator(Box::new(WayOut::new(links.clone())));
        }
        // An end that alone joins two members has two edges left, so nothing follows from its being a member.
        self.add(Connected::new(links, graph.members == Members::Free), guard);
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

/// The graph whose vertices are `edges`, which are linked where they share an end.
fn touching(vertices: usize, edges: &[([usize; 2], Literal)]) -> Links {
    let (mut edges_at, mut pairs) = (vec![([0; PAIRED_EDGES], 0); vertices], Vec::new());
    for (edge, (ends, _)) in edges.iter().enumerate() {
        for &end in ends {
            let (earlier, count) = &mut edges_at[end];
            pairs.extend(earlier[..*count].iter().map(|&other| ([other, edge], None)));
            earlier[*count] = edge;
            *count += 1;
        }
    }
    Links::new(edges.iter().map(|edge| edge.1).collect(), pairs.into_iter())
}
