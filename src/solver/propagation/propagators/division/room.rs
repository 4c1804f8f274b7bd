//! A vertex has a size only if it can reach so many vertices that may have it too.

use std::sync::Arc;

use super::super::lists::Visited;
use super::super::{Conflict, ConflictAnalysis, Mask, Propagator, Store, Var};
use super::Regions;
use super::reasons::Reasons;
use crate::solver::propagation::bookmark::Bookmark;
use crate::solver::propagation::mask::{at_least, greatest, only};

pub(crate) struct Room {
    regions: Arc<Regions>,
    /// The sizes that it looks after. The room for a large one takes long to measure, and seldom runs out.
    sizes: Mask,
    is_costly: bool,
    /// It is `None` until it has looked at the whole graph.
    seen: Option<Bookmark>,
    // The rest is working space.
    changed: Visited,
    /// For each vertex, the sizes that may have lost room.
    doubtful: Vec<Mask>,
    room: Visited,
    reasons: Reasons,
}

impl Room {
    pub(crate) fn new(regions: Arc<Regions>, sizes: Mask, is_costly: bool) -> Self {
        let count = regions.sizes.len();
        let [changed, room] = [(); 2].map(|()| Visited::new(count));
        let (doubtful, reasons) = (vec![0; count], Reasons::new(count));
        Self { regions, sizes, is_costly, seen: None, changed, doubtful, room, reasons }
    }

    fn find_doubts(&mut self, store: &Store) {
        let Self { regions, changed, doubtful, .. } = self;
        changed.clear();
        let mut doubt = |vertex: usize, sizes: Mask| {
            let sizes = sizes & self.sizes & store.domains[regions.sizes[vertex]];
            if sizes != 0 {
                doubtful[vertex] =
                    sizes | if changed.insert(vertex) { 0 } else { doubtful[vertex] };
            }
        };
        let Some(seen) = self.seen.replace(store.bookmark()) else {
            return (0..regions.sizes.len()).for_each(|vertex| doubt(vertex, Mask::MAX));
        };
        for removal in &store.trail[store.kept_since(seen)..] {
            for (next, _) in regions.vertices_of(removal.var).flat_map(|it| regions.around(it)) {
                doubt(next, removal.values());
            }
            for (ends, joined) in regions.edges_of(removal.var).map(|edge| regions.edges[edge]) {
                if joined.is_false(&store.domains) {
                    let [a, b] = ends.map(|end| store.domains[regions.sizes[end]]);
                    ends.into_iter().for_each(|end| doubt(end, a & b));
                }
            }
        }
    }

    /// One search settles the greatest of `doubtful`, and most other sizes with it.
    fn measure(&mut self, start: usize, store: &mut Store) -> Result<(), Conflict> {
        let Self { regions, room, doubtful, .. } = self;
        let sizes_at = |vertex: usize, store: &Store| store.domains[regions.sizes[vertex]];
        while let open @ 1.. = doubtful[start] & sizes_at(start, store) {
            let size = greatest(open);
            let is_short =
                regions.lacks_room(start, only(size), size as usize, &store.domains, room);
            let (mut shared, mut fitting) = (Mask::MAX, 0);
            for (&vertex, count) in room.order.iter().zip(1..) {
                shared &= sizes_at(vertex, store);
                fitting |= shared & only(count);
            }
            doubtful[start] &= !(fitting | only(size));
            if is_short {
                let exits = room.order.iter().flat_map(|&vertex| regions.around(vertex));
                let beyond = exits
                    .filter(|&(next, edge)| {
                        !room.has(next) && !regions.joined(edge).is_false(&store.domains)
                    })
                    .fold(0, |all, (next, _)| all | sizes_at(next, store));
                let too_large = at_least(room.order.len() as i64 + 1) & !beyond;
                room.order
                    .iter()
                    .try_for_each(|&it| store.narrow(regions.sizes[it], !too_large))?;
            } else {
                room.order.iter().for_each(|&vertex| doubtful[vertex] &= !(shared & fitting));
            }
        }
        Ok(())
    }
}

impl Propagator for Room {
    fn scope(&self) -> Vec<Var> {
        self.regions.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.find_doubts(store);
        (0..self.changed.order.len()).try_for_each(|at| self.measure(self.changed.order[at], store))
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        self.reasons.explain(&self.regions, subject, &store.domains, analysis);
    }

    fn is_costly(&self) -> bool {
        self.is_costly
    }
}
