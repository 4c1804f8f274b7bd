//! The members of a graph are connected, and their number has bounds.
//!
//! The bounds say how far the members can spread and how much room they need. A sum enforces them.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::cut_vertices::CutVertices;
use super::links::{Links, Truth};
use super::{Conflict, ConflictAnalysis, Mask, Optional, Propagator, Store, Var};

const UNREACHED: usize = usize::MAX;

pub(crate) struct BoundedConnected {
    links: Links,
    size: RangeInclusive<usize>,
    /// The truths for which it last had nothing to remove. Most changes to a variable leave them as they are.
    settled: Vec<Truth>,
    // The rest is working space.
    truths: Vec<Truth>,
    members: Vec<usize>,
    reached: Vec<usize>,
    distances: Vec<usize>,
    queue: VecDeque<usize>,
    cuts: CutVertices,
}

impl BoundedConnected {
    pub(crate) fn new(links: Links, size: RangeInclusive<usize>) -> Self {
        let distances = vec![UNREACHED; links.vertices];
        let (settled, truths, members, reached, queue, cuts) = Default::default();
        Self { links, size, settled, truths, members, reached, distances, queue, cuts }
    }

    fn list_members(&mut self) {
        let is_member = |&vertex: &usize| self.truths[vertex] == Truth::True;
        self.members.clear();
        self.members.extend((0..self.links.vertices).filter(is_member));
    }

    /// How many more vertices may become members.
    fn room(&self) -> usize {
        self.size.end().saturating_sub(self.members.len())
    }

    /// Finds the vertices that a path from `start` reaches by taking in at most `room` open ones.
    fn spread(&mut self, start: usize, room: usize) {
        self.reached.drain(..).for_each(|vertex| self.distances[vertex] = UNREACHED);
        self.distances[start] = 0;
        self.queue.push_back(start);
        while let Some(vertex) = self.queue.pop_front() {
            self.reached.push(vertex);
            let distance = self.distances[vertex];
            for (next, condition) in self.links.around(vertex) {
                match self.truths[next] {
                    _ if self.distances[next] != UNREACHED => {}
                    _ if self.truths[condition] == Truth::False => {}
                    Truth::True => {
                        self.distances[next] = distance;
                        self.queue.push_front(next);
                    }
                    Truth::Open if distance < room => {
                        self.distances[next] = distance + 1;
                        self.queue.push_back(next);
                    }
                    _ => {}
                }
            }
        }
    }

    /// After [`Self::spread`], a member that was not reached.
    fn stranded_member(&self) -> Option<usize> {
        self.members.iter().copied().find(|&member| self.distances[member] == UNREACHED)
    }

    fn is_confined(&self) -> bool {
        self.reached.len() < *self.size.start() || self.stranded_member().is_some()
    }

    /// After [`Self::spread`], the next member that is not joined to its start by members alone.
    fn next_start(&self, after: usize) -> Option<usize> {
        self.members.iter().copied().find(|&member| member > after && self.distances[member] != 0)
    }

    fn remove_out_of_reach(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (mut next, room) = (self.members.first().copied(), self.room());
        while let Some(start) = next {
            self.spread(start, room);
            if self.is_confined() {
                return store.require(self.links.conditions[start].negated());
            }
            for (vertex, &distance) in self.distances.iter().enumerate() {
                if distance == UNREACHED && self.truths[vertex] == Truth::Open {
                    store.require(self.links.conditions[vertex].negated())?;
                }
            }
            // With room for everything, every start reaches the same vertices.
            next = self.next_start(start).filter(|_| room < self.reached.len());
        }
        Ok(())
    }

    /// Of the members that cannot reach enough, the one that reaches least.
    fn most_confined(&mut self, domains: &[Mask]) -> Option<usize> {
        self.links.read(domains, &mut self.truths);
        self.list_members();
        let (mut next, mut best) = (self.members.first().copied(), None);
        while let Some(start) = next {
            self.spread(start, self.room());
            if self.is_confined() && best.is_none_or(|(size, _)| self.reached.len() < size) {
                best = Some((self.reached.len(), start));
            }
            next = self.next_start(start);
        }
        best.map(|(_, start)| start)
    }
}

impl Propagator for BoundedConnected {
    fn scope(&self) -> Vec<Var> {
        self.links.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.links.read(&store.domains, &mut self.truths);
        if self.truths == self.settled {
            return Ok(());
        }
        self.list_members();
        let known = store.trail.len();
        self.remove_out_of_reach(store)?;
        if let Some(&root) = self.members.first().filter(|_| store.trail.len() == known) {
            self.cuts.search(
                &self.links,
                &self.truths,
                root,
                self.reached.len() - self.size.start(),
            );
            self.cuts.needed.iter().try_for_each(|&it| store.require(self.links.conditions[it]))?;
        }
        if store.trail.len() == known {
            std::mem::swap(&mut self.settled, &mut self.truths);
        }
        Ok(())
    }

    /// Adds to the nogood a member and the border around what it can reach.
    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        let Some(start) = self.most_confined(domains) else {
            return analysis.add_all(self.scope(), domains);
        };
        let (room, mut is_room_used) = (self.room(), false);
        self.spread(start, room);
        for &vertex in &self.reached {
            for (next, condition) in self.links.around(vertex) {
                if self.distances[next] != UNREACHED {
                    // A false condition may still have made the way there longer.
                    if self.truths[condition] == Truth::False && room < self.links.vertices {
                        analysis.add_false(self.links.conditions[condition]);
                    }
                } else if self.distances[vertex] == room && self.truths[next] != Truth::True {
                    is_room_used = true;
                } else {
                    let closed = if self.truths[next] == Truth::False { next } else { condition };
                    analysis.add_false(self.links.conditions[closed]);
                }
            }
        }
        let stranded = self.stranded_member().filter(|_| self.reached.len() >= *self.size.start());
        let others = if is_room_used { &self.members } else { stranded.as_slice() };
        for &member in others.iter().chain([&start]) {
            analysis.add_false(self.links.conditions[member].negated());
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}

impl Optional for BoundedConnected {
    fn can_hold(&mut self, store: &Store) -> bool {
        self.most_confined(&store.domains).is_none()
    }
}
