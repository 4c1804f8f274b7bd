//! The members of a graph are connected.
//!
//! A vertex that is out of reach is no member, and one that alone joins two members is a member.
//! Bounds on their number say how far they can spread and how much room they need. A sum enforces the bounds.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::{Conflict, ConflictAnalysis, Mask, Optional, Propagator, Store, Var};
use crate::solver::propagation::store::Literal;

const UNREACHED: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Truth {
    False,
    Open,
    True,
}

pub(crate) struct Connected {
    /// For each vertex, that it is a member. The conditions of edges follow.
    conditions: Vec<Literal>,
    /// For each vertex, its neighbours, each with a condition that the edge to it needs.
    neighbours: Vec<Vec<(usize, usize)>>,
    size: RangeInclusive<usize>,
    /// The truths for which it last had nothing to remove. Most changes to a variable leave them as they are.
    settled: Vec<Truth>,
    // The rest is working space.
    truths: Vec<Truth>,
    members: Vec<usize>,
    reached: Vec<usize>,
    distances: Vec<usize>,
    queue: VecDeque<usize>,
    visits: Vec<Visit>,
}

/// What a depth-first search knows of a vertex.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// Its place in the search, from 1.
    order: usize,
    /// The earliest place that an edge from its subtree leads to.
    earliest: usize,
    parent: usize,
    edges_tried: usize,
    has_member_below: bool,
    /// The number of vertices that can be reached only through it.
    behind: usize,
}

impl Connected {
    pub(crate) fn new(
        mut conditions: Vec<Literal>,
        edges: impl Iterator<Item = ([usize; 2], Option<Literal>)>,
        size: RangeInclusive<usize>,
    ) -> Self {
        let mut neighbours = vec![Vec::new(); conditions.len()];
        for ([a, b], condition) in edges {
            let own = condition.map(|_| conditions.len());
            conditions.extend(condition);
            neighbours[a].push((b, own.unwrap_or(b)));
            neighbours[b].push((a, own.unwrap_or(a)));
        }
        let distances = vec![UNREACHED; neighbours.len()];
        let (settled, truths, members, reached, queue, visits) = Default::default();
        Self {
            conditions,
            neighbours,
            size,
            settled,
            truths,
            members,
            reached,
            distances,
            queue,
            visits,
        }
    }

    fn read(&mut self, domains: &[Mask]) {
        let truth = |each: &Literal| match (each.is_false(domains), each.is_true(domains)) {
            (true, _) => Truth::False,
            (_, true) => Truth::True,
            _ => Truth::Open,
        };
        self.truths.clear();
        self.truths.extend(self.conditions.iter().map(truth));
    }

    fn list_members(&mut self) {
        let is_member = |&vertex: &usize| self.truths[vertex] == Truth::True;
        self.members.clear();
        self.members.extend((0..self.neighbours.len()).filter(is_member));
    }

    fn is_unbounded(&self) -> bool {
        *self.size.start() <= 1 && *self.size.end() >= self.neighbours.len()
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
            for &(next, condition) in &self.neighbours[vertex] {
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
                return store.require(self.conditions[start].negated());
            }
            for (vertex, &distance) in self.distances.iter().enumerate() {
                if distance == UNREACHED && self.truths[vertex] == Truth::Open {
                    store.require(self.conditions[vertex].negated())?;
                }
            }
            // With room for everything, every start reaches the same vertices.
            next = self.next_start(start).filter(|_| room < self.reached.len());
        }
        Ok(())
    }

    /// Requires each vertex without which the members would be cut apart, or have too little room.
    /// Every vertex that is not false must have been reached.
    fn require_cut_vertices(&mut self, root: usize, store: &mut Store) -> Result<(), Conflict> {
        let spare = self.reached.len() - self.size.start();
        self.visits.clear();
        self.visits.resize(self.neighbours.len(), Visit::default());
        self.visits[root].order = 1;
        let (mut vertex, mut visited) = (root, 1);
        loop {
            let visit = self.visits[vertex];
            if let Some(&(next, condition)) = self.neighbours[vertex].get(visit.edges_tried) {
                self.visits[vertex].edges_tried += 1;
                if self.truths[next] == Truth::False || self.truths[condition] == Truth::False {
                    continue;
                } else if self.visits[next].order > 0 {
                    self.visits[vertex].earliest = visit.earliest.min(self.visits[next].order);
                    continue;
                }
                visited += 1;
                let (order, earliest, parent) = (visited, visited, vertex);
                self.visits[next] = Visit { order, earliest, parent, ..Visit::default() };
                vertex = next;
            } else if vertex == root {
                return Ok(());
            } else {
                let has_member = visit.has_member_below || self.truths[vertex] == Truth::True;
                let parent = &mut self.visits[visit.parent];
                parent.earliest = parent.earliest.min(visit.earliest);
                parent.has_member_below |= has_member;
                if visit.earliest >= parent.order {
                    parent.behind += visited + 1 - visit.order;
                    if has_member || parent.behind >= spare {
                        store.require(self.conditions[visit.parent])?;
                    }
                }
                vertex = visit.parent;
            }
        }
    }

    /// Of the members that cannot reach enough, the one that reaches least.
    fn most_confined(&mut self, domains: &[Mask]) -> Option<usize> {
        self.read(domains);
        self.list_members();
        if self.is_unbounded() {
            self.spread(*self.members.first()?, usize::MAX);
            let other = self.stranded_member()?;
            return Some(if 2 * self.reached.len() > self.neighbours.len() {
                other
            } else {
                self.members[0]
            });
        }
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

impl Propagator for Connected {
    fn scope(&self) -> Vec<Var> {
        self.conditions.iter().map(|condition| condition.var).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.read(&store.domains);
        if self.truths == self.settled {
            return Ok(());
        }
        self.list_members();
        let known = store.trail.len();
        self.remove_out_of_reach(store)?;
        if let Some(&root) = self.members.first().filter(|_| store.trail.len() == known) {
            self.require_cut_vertices(root, store)?;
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
            for &(next, condition) in &self.neighbours[vertex] {
                if self.distances[next] != UNREACHED {
                    // A false condition may still have made the way there longer.
                    if self.truths[condition] == Truth::False && room < self.neighbours.len() {
                        analysis.add_false(self.conditions[condition]);
                    }
                } else if self.distances[vertex] == room && self.truths[next] != Truth::True {
                    is_room_used = true;
                } else {
                    let closed = if self.truths[next] == Truth::False { next } else { condition };
                    analysis.add_false(self.conditions[closed]);
                }
            }
        }
        let stranded = self.stranded_member().filter(|_| self.reached.len() >= *self.size.start());
        let others = if is_room_used { &self.members } else { stranded.as_slice() };
        for &member in others.iter().chain([&start]) {
            analysis.add_false(self.conditions[member].negated());
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}

impl Optional for Connected {
    fn can_hold(&mut self, store: &Store) -> bool {
        self.most_confined(&store.domains).is_none()
    }
}
