//! Joined edges divide a graph into regions, and each vertex has the size of its region.
//!
//! A *piece* is what the edges that are known to be joined hold together. [`Pieces`] keeps each within its size, and
//! [`Room`] rules out the sizes that have no space. Both look only beside what has changed.

mod large;
mod pieces;
mod reasons;
mod room;

use std::ops::RangeInclusive;

use super::lists::{Lists, Visited};
use super::{Mask, Var};
use crate::solver::propagation::mask::{WIDTH, greatest, least};
use crate::solver::propagation::store::Literal;
pub(crate) use large::LargeRegions;
pub(crate) use pieces::Pieces;
pub(crate) use room::Room;

/// The last bit of a size stands for this and for every greater one.
pub(crate) const LARGE: usize = WIDTH - 1;

pub(crate) struct Regions {
    /// For each vertex, a variable with a bit for each size, and the bounds that its size had from the start.
    sizes: Vec<Var>,
    ranges: Vec<RangeInclusive<usize>>,
    edges: Vec<([usize; 2], Literal)>,
    /// Whether two regions that share an edge must differ in size.
    do_neighbours_differ: bool,
    /// For each vertex, its neighbours, each with the edge to it.
    neighbours: Lists<[u32; 2]>,
    vertices_of_var: Lists<u32>,
    edges_of_var: Lists<u32>,
}

impl Regions {
    pub(crate) fn new(
        sizes: Vec<Var>,
        ranges: Vec<RangeInclusive<usize>>,
        edges: Vec<([usize; 2], Literal)>,
        do_neighbours_differ: bool,
    ) -> Self {
        let both_ways = |(&([a, b], _), edge): (&([usize; 2], _), u32)| {
            [(a, [b as u32, edge]), (b, [a as u32, edge])]
        };
        Self {
            neighbours: Lists::new(edges.iter().zip(0..).flat_map(both_ways)),
            vertices_of_var: Lists::new(sizes.iter().copied().zip(0..)),
            edges_of_var: Lists::new(edges.iter().map(|edge| edge.1.var).zip(0..)),
            sizes,
            ranges,
            edges,
            do_neighbours_differ,
        }
    }

    fn scope(&self) -> Vec<Var> {
        self.sizes.iter().copied().chain(self.edges.iter().map(|edge| edge.1.var)).collect()
    }

    /// The neighbours of `vertex`, each with the edge to it.
    #[inline]
    fn around(&self, vertex: usize) -> impl Iterator<Item = (usize, usize)> {
        self.neighbours.of(vertex).iter().map(|&[next, edge]| (next as usize, edge as usize))
    }

    fn vertices_of(&self, var: Var) -> impl Iterator<Item = usize> {
        self.vertices_of_var.of(var).iter().map(|&vertex| vertex as usize)
    }

    fn edges_of(&self, var: Var) -> impl Iterator<Item = usize> {
        self.edges_of_var.of(var).iter().map(|&edge| edge as usize)
    }

    #[inline]
    fn joined(&self, edge: usize) -> Literal {
        self.edges[edge].1
    }

    #[inline]
    fn least(&self, vertex: usize, domains: &[Mask]) -> usize {
        (least(domains[self.sizes[vertex]]) as usize).max(*self.ranges[vertex].start())
    }

    #[inline]
    fn most(&self, vertex: usize, domains: &[Mask]) -> usize {
        match greatest(domains[self.sizes[vertex]]) as usize {
            LARGE => *self.ranges[vertex].end(),
            most => most,
        }
    }

    /// Finds the piece of `start`. `step` sees each further vertex with the edge to it, and says whether to go on.
    #[inline]
    fn walk_piece(
        &self,
        start: usize,
        domains: &[Mask],
        piece: &mut Visited,
        mut step: impl FnMut(usize, usize) -> bool,
    ) {
        piece.restart(start);
        let mut at = 0;
        while let Some(&vertex) = piece.order.get(at) {
            at += 1;
            for (next, edge) in self.around(vertex) {
                if self.joined(edge).is_true(domains) && piece.insert(next) && !step(next, edge) {
                    return;
                }
            }
        }
    }

    /// Finds the vertices that a region with one of `sizes` could take from `start`, unless there are `enough`.
    #[inline]
    fn lacks_room(
        &self,
        start: usize,
        sizes: Mask,
        enough: usize,
        domains: &[Mask],
        room: &mut Visited,
    ) -> bool {
        room.restart(start);
        let mut at = 0;
        while room.order.len() < enough {
            let Some(&vertex) = room.order.get(at) else { return true };
            at += 1;
            for (next, edge) in self.around(vertex) {
                if domains[self.sizes[next]] & sizes != 0 && !self.joined(edge).is_false(domains) {
                    room.insert(next);
                }
            }
        }
        false
    }
}
