//! Connectivity by lazy cuts: clauses that are only added once a model breaks them.
//!
//! A *cut* says that if a vertex of one component and a vertex of another are both members, then
//! something on the border between them is switched on.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Lit;

/// For each vertex, those that it may be joined to, each with the literal of the edge.
type Neighbours = Vec<Vec<(usize, Lit)>>;

/// If `guard` is true, the true `edges` between true `members` connect them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Connectivity {
    pub(crate) guard: Lit,
    pub(crate) members: Vec<Lit>,
    pub(crate) edges: Vec<([usize; 2], Lit)>,
}

impl Connectivity {
    pub(super) fn renamed(&self, rename: impl Fn(Lit) -> Lit) -> Self {
        Self {
            guard: rename(self.guard),
            members: self.members.iter().map(|&member| rename(member)).collect(),
            edges: self.edges.iter().map(|&(ends, is_on)| (ends, rename(is_on))).collect(),
        }
    }

    pub(crate) fn neighbours(&self) -> Neighbours {
        let mut neighbours = vec![Vec::new(); self.members.len()];
        for &([a, b], is_on) in &self.edges {
            if a != b && ![self.members[a], self.members[b], is_on].contains(&Lit::FALSE) {
                neighbours[a].push((b, is_on));
                neighbours[b].push((a, is_on));
            }
        }
        neighbours
    }
}

/// Finds the cuts that a model breaks.
pub(super) struct Separator {
    graph: Connectivity,
    neighbours: Neighbours,
    /// For each vertex, in how many models it has been a member. A cut names the vertices that
    /// are members most often, since those are the likeliest to be forced.
    memberships: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Open,
    Inside,
    Border,
    Visited,
}

impl Separator {
    pub(super) fn new(graph: Connectivity) -> Self {
        let head_start = |&member: &Lit| if member == Lit::TRUE { u64::MAX / 2 } else { 0 };
        let memberships = graph.members.iter().map(head_start).collect();
        Self { neighbours: graph.neighbours(), memberships, graph }
    }

    /// Clauses that the model breaks. There are none exactly when it is connected.
    pub(super) fn cuts(&mut self, is_true: &impl Fn(Lit) -> bool) -> Vec<Vec<Lit>> {
        if !is_true(self.graph.guard) {
            return Vec::new();
        }
        let mut components = self.components(is_true);
        components.iter().flatten().for_each(|&vertex| self.memberships[vertex] += 1);
        if components.len() <= 1 {
            return Vec::new();
        }
        for component in &mut components {
            component.sort_by_key(|&vertex| Reverse(self.memberships[vertex]));
        }
        components.sort_by_key(|all| Reverse((self.memberships[all[0]], all.len())));
        // Each component is to be joined to the first, and the first to the second.
        let cut = |(index, component): (usize, &Vec<usize>)| {
            let outsider = components[usize::from(index == 0)][0];
            let Connectivity { guard, members, .. } = &self.graph;
            let mut cut = self.border(component, outsider, is_true);
            cut.extend([!*guard, !members[component[0]], !members[outsider]]);
            cut
        };
        components.iter().enumerate().map(cut).collect()
    }

    fn components(&self, is_true: &impl Fn(Lit) -> bool) -> Vec<Vec<usize>> {
        let mut is_left = self.graph.members.iter().map(|&member| is_true(member)).collect_vec();
        let mut components = Vec::new();
        for first in 0..is_left.len() {
            if !std::mem::take(&mut is_left[first]) {
                continue;
            }
            let (mut component, mut explored) = (vec![first], 0);
            while let Some(&vertex) = component.get(explored) {
                explored += 1;
                for &(next, is_on) in &self.neighbours[vertex] {
                    if is_true(is_on) && std::mem::take(&mut is_left[next]) {
                        component.push(next);
                    }
                }
            }
            components.push(component);
        }
        components
    }

    /// False literals, of which every path from `outsider` to `component` needs one.
    fn border(
        &self,
        component: &[usize],
        outsider: usize,
        is_true: &impl Fn(Lit) -> bool,
    ) -> Vec<Lit> {
        let mut marks = vec![Mark::Open; self.neighbours.len()];
        for &(next, is_on) in component.iter().flat_map(|&vertex| &self.neighbours[vertex]) {
            if is_true(is_on) {
                marks[next] = Mark::Border;
            }
        }
        component.iter().for_each(|&vertex| marks[vertex] = Mark::Inside);
        marks[outsider] = Mark::Visited;
        let (mut border, mut pending) = (Vec::new(), vec![outsider]);
        while let Some(vertex) = pending.pop() {
            for &(next, is_on) in &self.neighbours[vertex] {
                match marks[next] {
                    Mark::Visited => continue,
                    Mark::Inside => {
                        border.push(is_on);
                        continue;
                    }
                    Mark::Border => border.push(self.graph.members[next]),
                    Mark::Open => pending.push(next),
                }
                marks[next] = Mark::Visited;
            }
        }
        border
    }
}
