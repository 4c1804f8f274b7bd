//! A piece has one size, grows until it has that many vertices, and then grows no more.

use std::sync::Arc;

use super::super::lists::Visited;
use super::super::{Conflict, ConflictAnalysis, Propagator, Store, Var};
use super::reasons::Reasons;
use super::{LARGE, Regions};
use crate::solver::propagation::bookmark::Bookmark;
use crate::solver::propagation::mask::{at_least, at_most, is_single};

pub(crate) struct Pieces {
    regions: Arc<Regions>,
    /// It is `None` until it has looked at the whole graph.
    seen: Option<Bookmark>,
    // The rest is working space.
    changed: Vec<usize>,
    is_changed: Vec<bool>,
    piece: Visited,
    other: Visited,
    reasons: Reasons,
}

impl Pieces {
    pub(crate) fn new(regions: Arc<Regions>) -> Self {
        let count = regions.sizes.len();
        let [piece, other] = [(); 2].map(|()| Visited::new(count));
        let (reasons, is_changed) = (Reasons::new(count), vec![false; count]);
        Self { regions, seen: None, changed: Vec::new(), is_changed, piece, other, reasons }
    }

    /// Applies to a piece the rules that need no more than its neighbours. Its vertices all have the same sizes.
    fn settle_piece(&mut self, start: usize, store: &mut Store) -> Result<(), Conflict> {
        let Self { regions, piece, other, is_changed, .. } = self;
        regions.walk_piece(start, &store.domains, piece, |_, _| true);
        let (count, known) = (piece.order.len(), store.trail.len());
        store.narrow(regions.sizes[start], at_least(count.min(LARGE) as i64))?;
        if store.trail.len() > known {
            return Ok(());
        }
        let (mut least, mut most) = (0, usize::MAX);
        for &vertex in &piece.order {
            is_changed[vertex] = false;
            least = least.max(regions.least(vertex, &store.domains));
            most = most.min(regions.most(vertex, &store.domains));
        }
        if count > most {
            return store.narrow(regions.sizes[start], 0);
        }
        let (mut way_out, mut ways, mut is_one_neighbour) = (None, 0, true);
        for (next, edge) in piece.order.iter().flat_map(|&vertex| regions.around(vertex)) {
            let joined = regions.joined(edge);
            if piece.has(next) {
                store.require(joined)?;
            } else if !joined.is_false(&store.domains) {
                let spare = most.min(regions.most(next, &store.domains)).saturating_sub(count);
                regions.walk_piece(next, &store.domains, other, |_, _| true);
                if other.order.len() > spare {
                    store.require(joined.negated())?;
                } else {
                    is_one_neighbour &= way_out.is_none_or(|(earlier, _)| earlier == next);
                    (way_out, ways) = (Some((next, joined)), ways + 1);
                }
            }
        }
        match way_out {
            None if count < least => store.narrow(regions.sizes[start], 0),
            None => store.narrow(regions.sizes[start], at_most(count as i64)),
            Some(_) if count >= least || !is_one_neighbour => Ok(()),
            Some((_, joined)) if ways == 1 => store.require(joined),
            Some((next, _)) => {
                store.narrow(regions.sizes[next], store.domains[regions.sizes[start]])
            }
        }
    }
}

impl Regions {
    /// The ends of a joined edge have one size. Those of another edge may have to differ.
    #[inline]
    fn settle_edge(&self, edge: usize, store: &mut Store) -> Result<(), Conflict> {
        let (ends, joined) = self.edges[edge];
        let [a, b] = ends.map(|end| self.sizes[end]);
        let [first, second] = [a, b].map(|var| store.domains[var]);
        let is_exact = |sizes| is_single(sizes) && sizes >> LARGE == 0;
        if first & second == 0 {
            store.require(joined.negated())
        } else if joined.is_true(&store.domains) {
            store.narrow(a, second)?;
            store.narrow(b, first)
        } else if !self.do_neighbours_differ {
            Ok(())
        } else if first == second && is_exact(first) {
            store.require(joined)
        } else if !joined.is_false(&store.domains) {
            Ok(())
        } else if is_exact(first) {
            store.narrow(b, !first)
        } else if is_exact(second) {
            store.narrow(a, !second)
        } else {
            Ok(())
        }
    }
}

impl Propagator for Pieces {
    fn scope(&self) -> Vec<Var> {
        self.regions.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.changed.drain(..).for_each(|vertex| self.is_changed[vertex] = false);
        let mut next = self.seen.map_or(store.trail.len(), |seen| store.kept_since(seen));
        if self.seen.is_none() {
            self.changed.extend(0..self.is_changed.len());
            self.is_changed.fill(true);
            (0..self.regions.edges.len()).try_for_each(|it| self.regions.settle_edge(it, store))?;
        }
        loop {
            let mut note = |vertex: usize| {
                if !std::mem::replace(&mut self.is_changed[vertex], true) {
                    self.changed.push(vertex);
                }
            };
            while let Some(var) = store.trail.get(next).map(|removal| removal.var) {
                next += 1;
                for vertex in self.regions.vertices_of(var) {
                    note(vertex);
                    let mut around = self.regions.around(vertex);
                    around.try_for_each(|(_, edge)| self.regions.settle_edge(edge, store))?;
                }
                for edge in self.regions.edges_of(var) {
                    self.regions.edges[edge].0.into_iter().for_each(&mut note);
                    self.regions.settle_edge(edge, store)?;
                }
            }
            let Some(vertex) = self.changed.pop() else { break };
            if std::mem::take(&mut self.is_changed[vertex]) {
                self.settle_piece(vertex, store)?;
            }
        }
        self.seen = Some(store.bookmark());
        Ok(())
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        self.reasons.explain(&self.regions, subject, &store.domains, analysis);
    }

    fn is_idempotent(&self) -> bool {
        true
    }
}
