//! A decision diagram over a line of variables. Tables and automata both take this form.

use std::collections::HashMap;

use super::{Conflict, ConflictAnalysis, Mask, Optional, Propagator, Store, Var};

/// The node that every allowed path ends in.
const END: usize = 0;

/// A diagram with no more open variables than this is not unfolded.
const LONGEST_KEPT: usize = 12;

/// A variable's edges that are on allowed paths: each a node, values, and a node of the next layer. The nodes of
/// each layer count from 0.
pub(crate) struct Layer {
    pub(crate) var: Var,
    pub(crate) steps: Vec<(i64, Mask, i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    /// The values of this layer's variable that take it.
    pub(crate) values: Mask,
    pub(crate) to: usize,
}

pub(crate) struct Diagram {
    vars: Vec<Var>,
    /// Node `n` has `edges[starts[n]..starts[n + 1]]`. Later layers come first, so the last node is the root.
    edges: Vec<Edge>,
    starts: Vec<usize>,
    /// For each layer, its first node. One more entry ends the first layer.
    layer_starts: Vec<usize>,
    // The rest is working space.
    is_marked: Vec<bool>,
    reached: Vec<usize>,
    reached_starts: Vec<usize>,
}

impl Diagram {
    /// `layers[i][state]` are the edges by which `vars[i]` leaves a state, for a state of the next layer.
    /// Paths start in state 0, and must end in one that `is_final`. Gives `None` if none does.
    pub(crate) fn new(
        vars: Vec<Var>,
        layers: Vec<Vec<Vec<Edge>>>,
        is_final: &[bool],
    ) -> Option<Self> {
        let (mut edges, mut starts, mut layer_starts) = (Vec::new(), vec![0, 0], vec![1]);
        let mut nodes: Vec<_> = is_final.iter().map(|&is_final| is_final.then_some(END)).collect();
        for layer in layers.into_iter().rev() {
            // States with the same future become one node.
            let mut known: HashMap<Vec<Edge>, usize> = HashMap::new();
            let node = |mut ways: Vec<Edge>| {
                ways.retain_mut(|way| nodes[way.to].map(|node| way.to = node).is_some());
                ways.sort_unstable_by_key(|way| way.to);
                ways.dedup_by(|later, earlier| {
                    earlier.values |= if later.to == earlier.to { later.values } else { 0 };
                    later.to == earlier.to
                });
                (!ways.is_empty()).then(|| {
                    *known.entry(ways).or_insert_with_key(|ways| {
                        edges.extend(ways);
                        starts.push(edges.len());
                        starts.len() - 2
                    })
                })
            };
            nodes = layer.into_iter().map(node).collect();
            layer_starts.push(starts.len() - 1);
        }
        (*nodes.first()?)?;
        let is_marked = vec![false; starts.len() - 1];
        let (reached, reached_starts) = Default::default();
        Some(Self { vars, edges, starts, layer_starts, is_marked, reached, reached_starts })
    }

    fn root(&self) -> usize {
        self.starts.len() - 2
    }

    /// Lists the nodes that the domains lead to, layer by layer, and says whether the end is one.
    fn reach(&mut self, domains: &[Mask]) -> bool {
        self.is_marked.fill(false);
        self.reached.clear();
        self.reached.push(self.root());
        self.reached_starts.clear();
        self.reached_starts.push(0);
        let mut start = 0;
        for &var in &self.vars {
            let (domain, end) = (domains[var], self.reached.len());
            for at in start..end {
                let node = self.reached[at];
                for edge in &self.edges[self.starts[node]..self.starts[node + 1]] {
                    if (edge.values & domain != 0) & !self.is_marked[edge.to] {
                        self.is_marked[edge.to] = true;
                        self.reached.push(edge.to);
                    }
                }
            }
            self.reached_starts.push(end);
            start = end;
        }
        self.is_marked[END]
    }

    /// Going back, a node of `layer` stays marked if it leads to the end. Gives the values by which any does.
    #[inline]
    fn keep_live(&mut self, layer: usize, domains: &[Mask]) -> Mask {
        let (domain, mut supported) = (domains[self.vars[layer]], 0);
        for &node in &self.reached[self.reached_starts[layer]..self.reached_starts[layer + 1]] {
            let values = self.values_to_marked(node, domain);
            self.is_marked[node] = values != 0;
            supported |= values;
        }
        supported
    }

    /// The values in `domain` that lead from `node` to a marked node.
    #[inline]
    fn values_to_marked(&self, node: usize, domain: Mask) -> Mask {
        let edges = &self.edges[self.starts[node]..self.starts[node + 1]];
        let open = |edge: &Edge| edge.values & Mask::from(self.is_marked[edge.to]).wrapping_neg();
        edges.iter().map(open).fold(0, |all, values| all | values) & domain
    }
}

impl Propagator for Diagram {
    fn scope(&self) -> Vec<Var> {
        self.vars.clone()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.vars.is_empty() {
            return Ok(());
        }
        self.reach(&store.domains);
        for layer in (0..self.vars.len()).rev() {
            let supported = self.keep_live(layer, &store.domains);
            store.narrow(self.vars[layer], supported)?;
        }
        Ok(())
    }

    fn unfold(&mut self, store: &Store, most_nodes: usize) -> Vec<Layer> {
        if self.vars.iter().filter(|&&var| !store.is_fixed(var)).count() <= LONGEST_KEPT {
            return Vec::new();
        }
        self.reach(&store.domains);
        if self.reached.len() > most_nodes {
            return Vec::new();
        }
        let (mut numbers, mut layers) = (vec![0; self.is_marked.len()], Vec::new());
        for (layer, var) in self.vars.clone().into_iter().enumerate().rev() {
            self.keep_live(layer, &store.domains);
            let nodes = &self.reached[self.reached_starts[layer]..self.reached_starts[layer + 1]];
            let mut steps = Vec::new();
            for (number, &node) in (0..).zip(nodes.iter().filter(|&&node| self.is_marked[node])) {
                numbers[node] = number;
                let edges = self.edges[self.starts[node]..self.starts[node + 1]]
                    .iter()
                    .filter(|it| self.is_marked[it.to]);
                let own =
                    edges.map(|edge| (number, edge.values & store.domains[var], numbers[edge.to]));
                steps.extend(own.filter(|step| step.1 != 0));
            }
            layers.push(Layer { var, steps });
        }
        self.vars.clear();
        layers.reverse();
        layers
    }

    /// Walks from the root by every value outside the nogood, and adds those that would lead on to the end.
    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        self.is_marked[END] = true;
        for (nodes, &var) in self.layer_starts.windows(2).zip(self.vars.iter().rev()) {
            for node in nodes[0]..nodes[1] {
                self.is_marked[node] = self.values_to_marked(node, domains[var]) != 0;
            }
        }
        self.reached.clear();
        self.reached.push(self.root());
        let mut start = 0;
        for &var in &self.vars {
            let end = self.reached.len();
            let nodes = self.reached[start..].iter();
            analysis.add(var, nodes.fold(0, |all, &node| all | self.values_to_marked(node, !0)));
            let allowed = if var == subject { domains[var] } else { analysis.outside_nogood(var) };
            for at in start..end {
                let node = self.reached[at];
                for edge in &self.edges[self.starts[node]..self.starts[node + 1]] {
                    if edge.values & allowed != 0 && !self.is_marked[edge.to] {
                        self.is_marked[edge.to] = true;
                        self.reached.push(edge.to);
                    }
                }
            }
            start = end;
        }
    }

    fn is_costly(&self) -> bool {
        self.edges.len() > 100
    }
}

impl Optional for Diagram {
    fn can_hold(&mut self, store: &Store) -> bool {
        self.reach(&store.domains)
    }
}
