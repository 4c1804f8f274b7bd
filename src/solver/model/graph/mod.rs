//! Connectivity: a graph whose vertices and edges are present under conditions, and the constraints on it.

mod division;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::constraint::Node;
use super::{Bool, Constraint, Int, Sum};
use crate::base::budget::checkpoint;
pub(crate) use division::Division;

/// Up to this many edges at a vertex, a clause for every three is the smallest way to allow two.
const TRIPLES_UP_TO: usize = 6;

/// The claim that a graph's members are all connected, and that their number is within `size`.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// For each vertex, some conditions. It is a member when any of them is true.
    pub(crate) vertices: Vec<Vec<Bool>>,
    pub(crate) edges: Arc<[Edge]>,
    pub(crate) size: RangeInclusive<usize>,
    pub(crate) members: Members,
}

/// What is known of a graph's members, by which an engine can save work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Members {
    Free,
    /// They are the ends of the true edges.
    Ends,
    /// The same, and constraints beside this one give each just two such edges.
    OfLoop,
}

/// It joins its ends when both are members, unless it has a condition that is false.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) ends: [usize; 2],
    pub(crate) condition: Option<Bool>,
}

impl Graph {
    const ANY_SIZE: RangeInclusive<usize> = 0..=usize::MAX;

    /// The graph whose members are the ends of the true edges. Its vertices are numbered afresh.
    fn of_edges(edges: impl IntoIterator<Item = (usize, usize, Bool)>) -> Self {
        let (mut numbers, mut vertices) = (BTreeMap::new(), Vec::<Vec<Bool>>::new());
        let edge = |(a, b, condition)| {
            checkpoint(1);
            let ends = [a, b].map(|end| {
                let number = *numbers.entry(end).or_insert(vertices.len());
                vertices.resize(numbers.len(), Vec::new());
                vertices[number].push(condition);
                number
            });
            Edge { ends, condition: Some(condition) }
        };
        let edges = edges.into_iter().map(edge).collect();
        Self { vertices, edges, size: Self::ANY_SIZE, members: Members::Ends }
    }

    pub(super) fn conditions(&self) -> impl Iterator<Item = Bool> {
        let conditions = self.edges.iter().filter_map(|edge| edge.condition);
        self.vertices.iter().flatten().copied().chain(conditions)
    }

    /// The range of `size`, as sums have it.
    pub(super) fn size_range(&self) -> RangeInclusive<i128> {
        *self.size.start() as i128..=*self.size.end() as i128
    }
}

impl From<Graph> for Node {
    fn from(graph: Graph) -> Self {
        Self::Connected(Arc::new(graph))
    }
}

impl Constraint {
    /// The true `members` form one connected set, or none is true. Each of `edges` joins two
    /// members, given by their places in the list, from 0.
    ///
    /// ```
    /// # use puzzlesat::{Constraint, Count, Model};
    /// // Four cells in a row have ten unbroken stretches, and can also be left blank.
    /// let mut model = Model::new();
    /// let shaded = model.bools("shaded", 4);
    /// model.require(Constraint::connected(shaded, [(0, 1), (1, 2), (2, 3)]));
    /// assert_eq!(model.count()?, Count::Exactly(11));
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn connected(
        members: impl IntoIterator<Item = Bool>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        Self::connected_among(members, edges, Graph::ANY_SIZE)
    }

    /// As [`Self::connected`], and the number of true members is in `size`.
    pub(crate) fn connected_among(
        members: impl IntoIterator<Item = Bool>,
        edges: impl IntoIterator<Item = (usize, usize)>,
        size: RangeInclusive<usize>,
    ) -> Self {
        let vertices = members.into_iter().map(|member| vec![member]).collect();
        Node::from(Graph { vertices, edges: fixed(edges), size, members: Members::Free }).into()
    }

    /// As [`Self::connected`], but an edge joins its ends only while its condition is true.
    #[cfg(feature = "flatzinc")]
    pub(crate) fn connected_by(
        members: impl Iterator<Item = Bool>,
        edges: impl Iterator<Item = ([usize; 2], Bool)>,
    ) -> Self {
        let vertices = members.map(|member| vec![member]).collect();
        let edges = edges.map(|(ends, on)| Edge { ends, condition: Some(on) }).collect();
        Node::from(Graph { vertices, edges, size: Graph::ANY_SIZE, members: Members::Free }).into()
    }

    /// The true `edges` form exactly one loop, which need not visit every vertex. Each edge gives
    /// the numbers of its two ends, and the condition that it is used.
    ///
    /// ```
    /// # use puzzlesat::{Constraint, Count, Model};
    /// // A square with one diagonal has two triangles and its outline.
    /// let mut model = Model::new();
    /// let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)];
    /// let edges = edges.map(|(a, b)| (a, b, model.bool(format!("{a}-{b}"))));
    /// model.require(Constraint::single_loop(edges));
    /// assert_eq!(model.count()?, Count::Exactly(3));
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn single_loop(edges: impl IntoIterator<Item = (usize, usize, Bool)>) -> Self {
        let graph = Graph { members: Members::OfLoop, ..Graph::of_edges(edges) };
        let is_drawn = Self::any(graph.edges.iter().filter_map(|edge| edge.condition));
        let degrees = Self::all(graph.vertices.iter().map(|edges| none_or_two(edges)));
        degrees & is_drawn & Node::from(graph)
    }

    /// The ends of the true `edges` are all connected by them. The edges are as for [`Self::single_loop`].
    pub(crate) fn connected_edges(edges: impl IntoIterator<Item = (usize, usize, Bool)>) -> Self {
        Node::from(Graph::of_edges(edges)).into()
    }

    /// For each label in `sizes`, the variables of `labels` that have it form one connected set, and
    /// their number is in its range. `edges` are as for [`Self::connected`]. Other labels are free.
    ///
    /// ```
    /// # use puzzlesat::{Constraint, Count, Model};
    /// // Two named dominoes fill a square of four cells.
    /// let mut model = Model::new();
    /// let cells = model.ints("domino", 4, 1..=2);
    /// let edges = [(0, 1), (2, 3), (0, 2), (1, 3)];
    /// model.require(Constraint::regions(cells, edges, [(1, 2..=2), (2, 2..=2)]));
    /// assert_eq!(model.count()?, Count::Exactly(4));
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn regions(
        labels: impl IntoIterator<Item = Int>,
        edges: impl IntoIterator<Item = (usize, usize)>,
        sizes: impl IntoIterator<Item = (i64, RangeInclusive<usize>)>,
    ) -> Self {
        let (labels, edges) = (labels.into_iter().collect_vec(), fixed(edges));
        Self::all(sizes.into_iter().map(|(label, size)| {
            let vertices = labels.iter().map(|variable| vec![variable.is(label)]).collect();
            Node::from(Graph { vertices, edges: edges.clone(), size, members: Members::Free })
        }))
    }
}

fn fixed(edges: impl IntoIterator<Item = (usize, usize)>) -> Arc<[Edge]> {
    edges.into_iter().map(|(a, b)| Edge { ends: [a, b], condition: None }).collect()
}

/// Certificates hold these constraints, so they must not change.
pub(crate) fn none_or_two(edges: &[Bool]) -> Constraint {
    let count = || Sum::of(edges.iter().copied());
    if edges.len() > TRIPLES_UP_TO {
        return count().at_most(2) & count().differs_from(1);
    }
    let goes_on = (0..edges.len()).map(|entry| {
        Constraint::any(
            edges.iter().zip(0..).map(|(&edge, at)| if at == entry { !edge } else { edge }),
        )
    });
    let no_branch =
        edges.iter().array_combinations().map(|[&a, &b, &c]| Constraint::any([!a, !b, !c]));
    Constraint::all(goes_on.chain(no_branch))
}

#[cfg(test)]
mod tests;
