//! Division of a graph into regions that have sizes.

use itertools::Itertools;

use super::super::{Bool, Constraint, Global, Int, Node, Values};
use crate::base::union_find::UnionFind;

/// The claim that the edges which are true are just those within regions, and that `sizes` are right.
#[derive(Clone, Debug)]
pub(crate) struct Division {
    /// For each vertex, the number of vertices in its region. A range of sizes is a variable with those values.
    pub(crate) sizes: Vec<Int>,
    /// Each edge's ends, and the condition that it joins them.
    pub(crate) edges: Vec<([usize; 2], Bool)>,
    /// Whether two regions that share an edge must differ in size.
    pub(crate) do_neighbours_differ: bool,
}

impl Division {
    pub(in crate::solver::model) fn variables(&self) -> Vec<Int> {
        self.sizes.iter().copied().chain(self.edges.iter().map(|edge| edge.1.variable)).collect()
    }

    pub(in crate::solver::model) fn holds(&self, values: &Values) -> bool {
        let mut joined = UnionFind::new(self.sizes.len());
        for &([a, b], _) in self.edges.iter().filter(|edge| values.bool(edge.1)) {
            joined.join(a, b);
        }
        let regions = (0..self.sizes.len()).map(|vertex| joined.root(vertex)).collect_vec();
        let counts = regions.iter().counts();
        let size = |vertex: usize| counts[&regions[vertex]] as i128;
        let may_part = |[a, b]: [usize; 2]| {
            regions[a] != regions[b] && !(self.do_neighbours_differ && size(a) == size(b))
        };
        self.sizes.iter().enumerate().all(|(vertex, &own)| values.int(own) == size(vertex))
            && self.edges.iter().all(|&(ends, joined)| values.bool(joined) || may_part(ends))
    }
}

impl From<Division> for Constraint {
    fn from(division: Division) -> Self {
        Node::Global(Box::new(Global::Division(division))).into()
    }
}
