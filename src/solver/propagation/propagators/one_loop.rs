//! The true edges of a graph close no loop that leaves one of them out.
//!
//! Other constraints give each vertex two edges or none. So the true edges form paths, and it is enough to know
//! the other end of each: an edge takes the same few steps however long its path is.

use super::lists::Lists;
use super::{Conflict, ConflictAnalysis, Mask, Propagator, Store, Var};
use crate::solver::propagation::bookmark::Bookmark;
use crate::solver::propagation::store::Literal;

const NO_EDGE: usize = usize::MAX;

pub(crate) struct OneLoop {
    edges: Vec<([usize; 2], Literal)>,
    edges_at: Lists<u32>,
    edges_of_var: Lists<u32>,
    points: Vec<Point>,
    /// The true edges, in the order in which they became so.
    drawn: Vec<Drawn>,
    /// It is `None` until the edges that were true from the start have been drawn.
    seen: Option<Bookmark>,
}

#[derive(Clone, Copy)]
struct Point {
    /// Its true edges, the earlier first.
    edges: [usize; 2],
    /// If it ends a path, the other end and the number of edges. A point without edges is a path by itself.
    far_end: usize,
    length: usize,
}

struct Drawn {
    edge: usize,
    /// The length of trail that it needs.
    since: usize,
    /// Its ends and their far ends, as they were before.
    changed: [(usize, Point); 4],
}

impl OneLoop {
    pub(crate) fn new(vertices: usize, edges: Vec<([usize; 2], Literal)>) -> Self {
        let numbered = || edges.iter().zip(0..);
        let ends = numbered().flat_map(|((ends, _), edge)| ends.map(|end| (end, edge)));
        let alone = |far_end| Point { edges: [NO_EDGE; 2], far_end, length: 0 };
        Self {
            edges_at: Lists::new(ends),
            edges_of_var: Lists::new(numbered().map(|((_, literal), edge)| (literal.var, edge))),
            points: (0..vertices).map(alone).collect(),
            edges,
            drawn: Vec::new(),
            seen: None,
        }
    }

    fn across(&self, edge: usize, from: usize) -> usize {
        let [a, b] = self.edges[edge].0;
        a ^ b ^ from
    }

    fn draw(&mut self, edge: usize, since: usize, store: &mut Store) -> Result<(), Conflict> {
        let ([a, b], literal) = self.edges[edge];
        let [start, end] = [a, b].map(|point| self.points[point].far_end);
        if [a, b].iter().any(|&point| self.points[point].edges[1] != NO_EDGE) {
            // The line branches, which another constraint is about to find.
            return Ok(());
        }
        let changed = [a, b, start, end].map(|point| (point, self.points[point]));
        self.drawn.push(Drawn { edge, since, changed });
        for point in [a, b] {
            let edges = &mut self.points[point].edges;
            edges[usize::from(edges[0] != NO_EDGE)] = edge;
        }
        let is_closed = start == b;
        let length = self.points[a].length + 1 + if is_closed { 0 } else { self.points[b].length };
        match (is_closed, length < self.drawn.len()) {
            (true, true) => return store.require(literal.negated()),
            (true, false) => {
                let is_drawn = |at: usize| self.points[self.edges[at].0[0]].edges.contains(&at);
                let mut others = (0..self.edges.len()).filter(|&at| !is_drawn(at));
                return others.try_for_each(|at| store.require(self.edges[at].1.negated()));
            }
            (false, true) => {
                for &other in self.edges_at.of(start) {
                    if self.across(other as usize, start) == end && other as usize != edge {
                        store.require(self.edges[other as usize].1.negated())?;
                    }
                }
            }
            (false, false) => {}
        }
        (self.points[start].far_end, self.points[start].length) = (end, length);
        (self.points[end].far_end, self.points[end].length) = (start, length);
        Ok(())
    }

    /// A loop of true edges through `first`, if the paths that were drawn make one.
    fn loop_through(&self, first: usize, domains: &[Mask]) -> Option<Vec<usize>> {
        let ([start, end], mut edges) = (self.edges[first].0, Vec::new());
        let (mut point, mut edge) = (start, first);
        while self.edges.get(edge)?.1.is_true(domains) {
            edges.push(edge);
            if point == end {
                return Some(edges);
            }
            edge = self.points[point].edges.into_iter().find(|&next| next != edge)?;
            point = self.across(Some(edge).filter(|&edge| edge != NO_EDGE)?, point);
            if point == start {
                break;
            }
        }
        None
    }
}

impl Propagator for OneLoop {
    fn scope(&self) -> Vec<Var> {
        self.edges.iter().map(|edge| edge.1.var).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let mut next = self.seen.map_or(store.trail.len(), |seen| store.kept_since(seen));
        while let Some(drawn) = self.drawn.pop_if(|drawn| drawn.since > next) {
            drawn.changed.into_iter().for_each(|(at, point)| self.points[at] = point);
        }
        if self.seen.is_none() {
            self.seen = Some(store.bookmark());
            let is_true = |&edge: &usize| self.edges[edge].1.is_true(&store.domains);
            for edge in Vec::from_iter((0..self.edges.len()).filter(is_true)) {
                self.draw(edge, 0, store)?;
            }
        }
        while let Some(&removal) = store.trail.get(next) {
            next += 1;
            for at in 0..self.edges_of_var.of(removal.var).len() {
                let edge = self.edges_of_var.of(removal.var)[at] as usize;
                let others = !self.edges[edge].1.values;
                if removal.after & others == 0 && removal.before & others != 0 {
                    self.draw(edge, next, store)?;
                }
            }
        }
        self.seen = Some(store.bookmark());
        Ok(())
    }

    /// Adds to the nogood a loop, and the earliest edge that is not on it.
    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        let own = || self.edges_of_var.of(subject).iter().map(|&edge| edge as usize);
        let drawn = || self.drawn.iter().map(|drawn| drawn.edge);
        for first in own().chain(drawn().next_back()) {
            let Some(mut edges) = self.loop_through(first, domains) else { continue };
            edges.sort_unstable();
            let is_apart = |edge: &usize| {
                self.edges[*edge].1.is_true(domains) && edges.binary_search(edge).is_err()
            };
            if let Some(other) = drawn().chain(own()).find(is_apart) {
                let all = edges.iter().chain([&other]);
                return all.for_each(|&edge| analysis.add_false(self.edges[edge].1.negated()));
            }
        }
        analysis.add_all(self.scope(), domains);
    }

    fn is_idempotent(&self) -> bool {
        true
    }
}
