//! Explains a removal by finding, beside its variable, a small part of the graph that breaks a rule.

use super::super::lists::Visited;
use super::super::{ConflictAnalysis, Mask, Var};
use super::{LARGE, Regions};
use crate::solver::propagation::mask::{at_least, at_most, is_single};

pub(super) struct Reasons {
    piece: Visited,
    room: Visited,
    /// For each vertex of the piece, the edge by which it was reached.
    entries: Vec<usize>,
}

/// What each kind of reason works with.
struct Inquiry<'a> {
    regions: &'a Regions,
    subject: Var,
    domains: &'a [Mask],
    analysis: &'a mut ConflictAnalysis,
    space: &'a mut Reasons,
}

impl Reasons {
    pub(super) fn new(vertices: usize) -> Self {
        let [piece, room] = [(); 2].map(|()| Visited::new(vertices));
        Self { piece, room, entries: vec![0; vertices] }
    }

    pub(super) fn explain(
        &mut self,
        regions: &Regions,
        subject: Var,
        domains: &[Mask],
        analysis: &mut ConflictAnalysis,
    ) {
        let mut it = Inquiry { regions, subject, domains, analysis, space: self };
        let around = || regions.vertices_of(subject).flat_map(|vertex| regions.around(vertex));
        let ends = || regions.edges_of(subject).flat_map(|edge| regions.edges[edge].0);
        let own = || regions.vertices_of(subject).chain(ends());
        let is_explained = regions
            .edges_of(subject)
            .chain(around().map(|link| link.1))
            .any(|edge| it.is_mismatched(edge))
            || regions.vertices_of(subject).any(|vertex| it.is_confined(vertex))
            || own().any(|vertex| it.is_too_large(vertex))
            || regions.edges_of(subject).any(|edge| it.is_dangling(edge))
            || own().chain(around().map(|link| link.0)).any(|vertex| it.is_piece_confined(vertex));
        if !is_explained {
            analysis.add_all(regions.scope(), domains);
        }
    }
}

/// Each method that finds its rule broken adds the cause to the nogood, and returns true.
impl Inquiry<'_> {
    /// Whether saying what sizes `vertex` has would make the nogood longer.
    fn costs(&self, vertex: usize) -> bool {
        let var = self.regions.sizes[vertex];
        var != self.subject && self.analysis.outside_nogood(var) & !self.domains[var] != 0
    }

    fn is_mismatched(&mut self, edge: usize) -> bool {
        let (ends, joined) = self.regions.edges[edge];
        let [mut a, mut b] = ends.map(|end| self.regions.sizes[end]);
        if b == self.subject || (a != self.subject && is_single(self.domains[b])) {
            (a, b) = (b, a);
        }
        let (first, second) = (self.domains[a], self.domains[b]);
        let are_equal = first == second && is_single(first) && first >> LARGE == 0;
        if first & second == 0 && joined.is_true(self.domains) {
            self.analysis.add_false(joined.negated());
            self.analysis.add(b, first);
        } else if are_equal && self.regions.do_neighbours_differ && joined.is_false(self.domains) {
            self.analysis.add_false(joined);
            self.analysis.add(b, !first);
        } else {
            return false;
        }
        self.analysis.add(a, !first);
        true
    }

    fn is_too_large(&mut self, start: usize) -> bool {
        let (regions, domains) = (self.regions, self.domains);
        regions.walk_piece(start, domains, &mut self.space.piece, |_, _| true);
        let bounds = self
            .space
            .piece
            .order
            .iter()
            .map(|&it| (regions.most(it, domains), self.costs(it), it));
        let Some((most, _, root)) = bounds.min().filter(|it| it.0 < self.space.piece.order.len())
        else {
            return false;
        };
        if domains[regions.sizes[root]] >> LARGE == 0 {
            self.analysis.add(regions.sizes[root], at_least(most as i64 + 1));
        }
        let mut count = 1;
        regions.walk_piece(root, domains, &mut self.space.piece, |_, edge| {
            self.analysis.add_false(regions.joined(edge).negated());
            count += 1;
            count <= most
        });
        true
    }

    /// Whether the edge is a border within one piece.
    fn is_dangling(&mut self, edge: usize) -> bool {
        let (Reasons { piece, entries, .. }, regions) = (&mut *self.space, self.regions);
        let ([start, mut end], joined) = regions.edges[edge];
        regions.walk_piece(start, self.domains, piece, |vertex, entry| {
            entries[vertex] = entry;
            vertex != end
        });
        if !piece.has(end) || !joined.is_false(self.domains) {
            return false;
        }
        self.analysis.add_false(joined);
        while end != start {
            let ([a, b], joined) = regions.edges[entries[end]];
            self.analysis.add_false(joined.negated());
            end ^= a ^ b;
        }
        true
    }

    fn is_piece_confined(&mut self, start: usize) -> bool {
        self.regions.walk_piece(start, self.domains, &mut self.space.piece, |_, _| true);
        let need = |&it: &usize| (self.regions.least(it, self.domains), !self.costs(it));
        let neediest = self.space.piece.order.iter().copied().max_by_key(need);
        neediest.is_some_and(|vertex| self.is_confined(vertex)) || self.is_confined(start)
    }

    fn is_confined(&mut self, start: usize) -> bool {
        let Self { regions, domains, analysis, space: Reasons { room, .. }, .. } = self;
        let sizes = domains[regions.sizes[start]];
        if !regions.lacks_room(start, sizes, regions.least(start, domains), domains, room) {
            return false;
        }
        let mut lacked = at_most(room.order.len() as i64) & !sizes;
        for (next, edge) in room.order.iter().flat_map(|&vertex| regions.around(vertex)) {
            let (joined, var) = (regions.joined(edge), regions.sizes[next]);
            let is_free = analysis.outside_nogood(joined.var) & joined.values == 0;
            if room.has(next) {
                continue;
            } else if joined.is_false(domains) && (is_free || domains[var] & sizes != 0) {
                analysis.add_false(joined);
            } else {
                analysis.add(var, sizes);
                lacked = !sizes;
            }
        }
        analysis.add(regions.sizes[start], lacked);
        true
    }
}
