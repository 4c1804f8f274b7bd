//! The members of a graph are connected.
//!
//! A vertex that is out of reach is no member, and one that alone joins two members is a member. Finding those takes
//! a walk over the whole graph, so during the search it has to earn its walks, and [`WayOut`] works in between.

mod bounded;
mod cut_vertices;
mod links;
mod pocket;
mod way_out;

use std::sync::Arc;

use super::lists::Visited;
use super::{Conflict, ConflictAnalysis, Mask, Optional, Propagator, Store, Var};
use crate::solver::propagation::bookmark::Bookmark;
use crate::solver::propagation::store::Removal;
pub(crate) use bounded::BoundedConnected;
use cut_vertices::CutVertices;
pub(crate) use links::Links;
use links::Truth;
use pocket::Pocket;
pub(crate) use way_out::WayOut;

/// Each removal by any constraint pays for walking so many edges, and a walk that removes something for so many walks.
const EDGES_PER_REMOVAL: usize = 4;
const WALKS_PER_SUCCESS: usize = 4;

pub(crate) struct Connected {
    links: Arc<Links>,
    /// Whether anything follows from a vertex being a member. If not, only what is out of reach matters.
    needs_cut_vertices: bool,
    /// The length of trail from which the vertices that are not false have been connected, or `usize::MAX`.
    whole_since: usize,
    /// The truths for which it last had nothing to remove. Most changes to a variable leave them as they are.
    settled: Vec<Truth>,
    /// The number of edges that it may walk.
    credit: usize,
    seen: Bookmark,
    /// The condition that was last found open. Once none is, a walk cannot wait.
    open: usize,
    // The rest is working space.
    truths: Vec<Truth>,
    cuts: CutVertices,
    pocket: Pocket,
    changed: Visited,
    reached: Visited,
}

impl Connected {
    pub(crate) fn new(links: Arc<Links>, needs_cut_vertices: bool) -> Self {
        Self {
            needs_cut_vertices,
            whole_since: usize::MAX,
            settled: Vec::new(),
            credit: 0,
            seen: Bookmark::default(),
            open: 0,
            truths: Vec::new(),
            cuts: CutVertices::default(),
            pocket: Pocket::new(&links),
            changed: Visited::new(links.vertices),
            reached: Visited::new(links.vertices),
            links,
        }
    }

    /// Whether the vertices beside the `removals` still reach each other, so that nothing has been cut off.
    fn is_still_whole(&mut self, removals: &[Removal], domains: &[Mask]) -> bool {
        let Self { links, changed, reached, .. } = self;
        let is_possible = |condition: usize| !links.conditions[condition].is_false(domains);
        changed.clear();
        for removal in removals {
            links.for_each_affected(removal.var, domains, |it| {
                _ = is_possible(it) && changed.insert(it)
            });
        }
        let Some(&start) = changed.order.first() else { return true };
        reached.restart(start);
        let (mut at, mut missing) = (0, changed.order.len() - 1);
        while let Some(&vertex) = reached.order.get(at).filter(|_| missing > 0) {
            at += 1;
            for (next, condition) in links.around(vertex) {
                if is_possible(condition) && is_possible(next) && reached.insert(next) {
                    missing -= usize::from(changed.has(next));
                }
            }
        }
        missing == 0
    }

    fn can_wait(&mut self, removals: usize, domains: &[Mask]) -> bool {
        let (cost, count) = (self.links.neighbours.total(), self.links.conditions.len());
        self.credit += EDGES_PER_REMOVAL * removals;
        if self.credit >= cost {
            self.credit = (self.credit - cost).min(WALKS_PER_SUCCESS * cost);
            return false;
        }
        let is_open = |&it: &usize| self.links.truth(it, domains) == Truth::Open;
        let open = (self.open..count).chain(0..self.open).find(is_open);
        open.inspect(|&open| self.open = open).is_some()
    }

    /// Walks from a member, if there is one. If another is out of its reach, it gives the one that reaches less.
    fn stranded_member(&mut self) -> Option<usize> {
        let vertices = &self.truths[..self.links.vertices];
        self.cuts.places.clear();
        let root = vertices.iter().position(|&truth| truth == Truth::True)?;
        self.cuts.search(&self.links, &self.truths, root, usize::MAX);
        let is_stranded = |(&truth, &place)| truth == Truth::True && place == 0;
        let other = vertices.iter().zip(&self.cuts.places).position(is_stranded)?;
        let possible = vertices.iter().filter(|&&truth| truth != Truth::False).count();
        Some(if 2 * self.cuts.reached > possible { other } else { root })
    }

    fn walk(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if let Some(member) = self.stranded_member() {
            return store.require(self.links.conditions[member].negated());
        } else if self.cuts.places.is_empty() {
            return Ok(());
        }
        for (vertex, &place) in self.cuts.places.iter().enumerate() {
            if place == 0 && self.truths[vertex] == Truth::Open {
                self.truths[vertex] = Truth::False;
                store.require(self.links.conditions[vertex].negated())?;
            }
        }
        for &vertex in &self.cuts.needed {
            self.truths[vertex] = Truth::True;
            store.require(self.links.conditions[vertex])?;
        }
        self.whole_since = self.whole_since.min(store.trail.len());
        std::mem::swap(&mut self.settled, &mut self.truths);
        Ok(())
    }
}

impl Propagator for Connected {
    fn scope(&self) -> Vec<Var> {
        self.links.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let kept = store.kept_since(std::mem::replace(&mut self.seen, store.bookmark()));
        let (removals, domains) = (&store.trail[kept..], &store.domains[..]);
        if self.whole_since > kept {
            self.whole_since = usize::MAX;
        }
        let can_skip = match store.level {
            0 => {
                !self.needs_cut_vertices
                    && self.whole_since <= kept
                    && self.is_still_whole(removals, domains)
            }
            _ => self.can_wait(removals.len(), domains),
        };
        if can_skip {
            return Ok(());
        }
        self.links.read(&store.domains, &mut self.truths);
        if self.truths == self.settled {
            return Ok(());
        }
        let known = store.trail.len();
        let end = self.walk(store);
        if end.is_err() || store.trail.len() > known {
            self.credit += WALKS_PER_SUCCESS * self.links.neighbours.total();
        }
        end
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let (domains, mut seeds) = (&store.domains[..], Vec::new());
        self.links.for_each_affected(subject, &store.domains, |vertex| seeds.push(vertex));
        if !self.pocket.explain(&self.links, seeds, domains, analysis) {
            self.links.read(domains, &mut self.truths);
            let seeds = Vec::from_iter(self.stranded_member());
            if !self.pocket.explain(&self.links, seeds, domains, analysis) {
                analysis.add_all(self.scope(), domains);
            }
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}

impl Optional for Connected {
    fn can_hold(&mut self, store: &Store) -> bool {
        self.links.read(&store.domains, &mut self.truths);
        self.stranded_member().is_none()
    }
}
