//! Connectivity. Where it must hold, the solver enforces it by lazy cuts. Where it must fail, and in a
//! formula that is written out, it has the static encoding that certificates use.

use itertools::Itertools;

use super::Compiled;
use super::linear::Addends;
use crate::base::budget::{Budget, Halt};
use crate::solver::model::{Graph, frozen};
use crate::solver::sat::{Connectivity, Lit};

impl Compiled {
    pub(super) fn connected(
        &mut self,
        guard: Lit,
        graph: &Graph,
        holds: bool,
        budget: Budget,
    ) -> Result<(), Halt> {
        let connectivity = self.connectivity_of(guard, graph);
        if !holds {
            let Connectivity { members, edges, .. } = &connectivity;
            let is_connected = frozen::is_connected(&mut self.cnf, members, edges, budget)?;
            let has_other_size = self.cnf.fresh();
            self.sum_outside(has_other_size, Addends::of_literals(members), graph.size_range());
            self.cnf.implies_any(guard, [!is_connected, has_other_size]);
            return Ok(());
        }
        self.sum_within(guard, Addends::of_literals(&connectivity.members), graph.size_range());
        if *graph.size.start() > 1 {
            // No member is alone. These are the cuts that would be needed most often.
            for (&member, neighbours) in connectivity.members.iter().zip(connectivity.neighbours())
            {
                let beside = neighbours.iter().map(|&(vertex, _)| connectivity.members[vertex]);
                self.cnf.implies_any(member, beside.chain([!guard]));
            }
        }
        self.cnf.add_lazily(connectivity);
        Ok(())
    }

    /// Replaces the lazy cuts with the static encoding, so that the clauses are complete by themselves.
    pub(in crate::solver::model) fn state_connectivity(
        &mut self,
        budget: Budget,
    ) -> Result<(), Halt> {
        for Connectivity { guard, members, edges } in self.cnf.take_lazy() {
            let is_connected = frozen::is_connected(&mut self.cnf, &members, &edges, budget)?;
            self.cnf.add([!guard, is_connected]);
        }
        Ok(())
    }

    /// The graph in literals, without the vertices and edges that can never be on.
    fn connectivity_of(&mut self, guard: Lit, graph: &Graph) -> Connectivity {
        let (mut members, mut numbers, mut edges) = (Vec::new(), Vec::new(), Vec::new());
        for conditions in &graph.vertices {
            let lits = conditions.iter().map(|&condition| self.literal(condition)).collect_vec();
            let member = self.cnf.any(&lits);
            numbers.push((member != Lit::FALSE).then_some(members.len()));
            members.extend((member != Lit::FALSE).then_some(member));
        }
        for edge in graph.edges.iter() {
            if let [Some(a), Some(b)] = edge.ends.map(|end| numbers[end]) {
                edges.push((
                    [a, b],
                    edge.condition.map_or(Lit::TRUE, |condition| self.literal(condition)),
                ));
            }
        }
        Connectivity { guard, members, edges }
    }
}
