//! The members of a graph are connected, and their number is within a range.

use itertools::Itertools;

use super::Compiled;
use super::linear::Addends;
use crate::budget::{Budget, Halt};
use crate::model::{Graph, frozen};
use crate::sat::Lit;

impl Compiled {
    pub(super) fn connected(
        &mut self,
        guard: Lit,
        graph: &Graph,
        holds: bool,
        budget: Budget,
    ) -> Result<(), Halt> {
        let mut members = Vec::new();
        for conditions in &graph.vertices {
            let lits = conditions.iter().map(|&condition| self.literal(condition)).collect_vec();
            members.push(self.cnf.any(&lits));
        }
        let mut edges = Vec::new();
        for edge in graph.edges.iter() {
            edges.push((edge.ends, edge.switch.map_or(Lit::TRUE, |switch| self.literal(switch))));
        }
        let is_connected = frozen::is_connected(&mut self.cnf, &members, &edges, budget)?;
        let count = Addends::of_literals(&members);
        if holds {
            self.cnf.add([!guard, is_connected]);
            self.sum_within(guard, count, graph.size_range());
        } else {
            let has_other_size = self.cnf.fresh();
            self.sum_outside(has_other_size, count, graph.size_range());
            self.cnf.implies_any(guard, [!is_connected, has_other_size]);
        }
        Ok(())
    }
}
