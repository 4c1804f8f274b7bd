//! A small piece of members that has one way out must take it, if there is a member elsewhere.
//!
//! It looks only beside what has changed, so probing and the search can afford it at every step. While no decision is
//! in force it rests, since the whole graph is then walked.

use std::sync::Arc;

use super::super::lists::Visited;
use super::super::{Conflict, ConflictAnalysis, Mask, Propagator, Store, Var};
use super::links::{Links, Truth};
use super::pocket::Pocket;
use crate::solver::propagation::bookmark::Bookmark;

/// A larger piece is left to the walk over the whole graph.
const LARGEST_PIECE: usize = 32;

pub(crate) struct WayOut {
    links: Arc<Links>,
    seen: Bookmark,
    /// The member that was last found outside a piece.
    outsider: usize,
    // The rest is working space.
    changed: Visited,
    piece: Visited,
    pocket: Pocket,
}

impl WayOut {
    pub(crate) fn new(links: Arc<Links>) -> Self {
        let [changed, piece] = [(); 2].map(|()| Visited::new(links.vertices));
        Self {
            pocket: Pocket::new(&links),
            links,
            seen: Bookmark::default(),
            outsider: 0,
            changed,
            piece,
        }
    }

    /// If the piece of `start` must grow and has at most one way out, the condition of that way.
    fn needed(&mut self, start: usize, domains: &[Mask]) -> Option<Option<usize>> {
        let (links, piece, mut way) = (&*self.links, &mut self.piece, None);
        piece.restart(start);
        let mut at = 0;
        while let Some(&vertex) = piece.order.get(at) {
            at += 1;
            for (next, condition) in links.around(vertex) {
                let open = match (links.truth(condition, domains), links.truth(next, domains)) {
                    (Truth::False, _) | (_, Truth::False) => continue,
                    (Truth::True, Truth::True) => {
                        piece.insert(next);
                        continue;
                    }
                    (Truth::True, _) => next,
                    _ => condition,
                };
                if *way.get_or_insert(open) != open {
                    return None;
                }
            }
            if at == LARGEST_PIECE {
                return None;
            }
        }
        let is_outsider = |&it: &usize| !piece.has(it) && links.conditions[it].is_true(domains);
        self.outsider =
            (self.outsider..links.vertices).chain(0..self.outsider).find(is_outsider)?;
        Some(way)
    }
}

impl Propagator for WayOut {
    fn scope(&self) -> Vec<Var> {
        self.links.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.changed.clear();
        let seen = std::mem::replace(&mut self.seen, store.bookmark());
        if store.level == 0 {
            return Ok(());
        }
        for removal in &store.trail[store.kept_since(seen)..] {
            self.links.for_each_affected(removal.var, &store.domains, |vertex| {
                if self.links.conditions[vertex].is_true(&store.domains) {
                    self.changed.insert(vertex);
                }
            });
        }
        for at in 0..self.changed.order.len() {
            let start = self.changed.order[at];
            if at > 0 && self.piece.has(start) {
                continue;
            } else if let Some(way) = self.needed(start, &store.domains) {
                let conditions = &self.links.conditions;
                store.require(way.map_or(conditions[start].negated(), |way| conditions[way]))?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let mut seeds = Vec::new();
        self.links.for_each_affected(subject, &store.domains, |vertex| seeds.push(vertex));
        if !self.pocket.explain(&self.links, seeds, &store.domains, analysis) {
            analysis.add_all(self.scope(), &store.domains);
        }
    }
}
