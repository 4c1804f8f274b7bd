//! A partial assignment that can be extended and undone. It propagates through the clauses, by watched
//! literals, and through the lazy graphs, where a component with only one way out must take it.

use std::collections::VecDeque;

use itertools::Itertools;

use super::cuts::Neighbours;
use super::{Cnf, Lit};
use crate::base::budget::checkpoint;

pub(super) struct Trail<'a> {
    cnf: &'a Cnf,
    /// By a literal's code.
    is_true: Vec<bool>,
    lits: Vec<Lit>,
    /// Each clause of two or more literals, with those that it watches first, ended by [`Lit::FALSE`].
    clauses: Vec<Lit>,
    /// For each literal's code, where the clauses that watch it start, each with another of its literals.
    watches: Vec<Vec<(u32, Lit)>>,
    neighbours: Vec<Neighbours>,
    /// For each variable, the graphs and vertices whose components it can change.
    nearby: Vec<Vec<(u32, u32)>>,
    /// For each vertex, the last search that came to it.
    visits: Vec<usize>,
    steps: usize,
}

impl<'a> Trail<'a> {
    /// What the formula's unit clauses force, or `None` if that is a conflict.
    pub(super) fn new(cnf: &'a Cnf) -> Option<Self> {
        let codes = 2 * (cnf.variables() + 1);
        let (mut clauses, mut watches, mut units) =
            (Vec::new(), vec![Vec::new(); codes], Vec::new());
        for clause in cnf.clauses() {
            checkpoint(1);
            if let [a, b, ..] = *clause {
                watches[a.code()].push((clauses.len() as u32, b));
                watches[b.code()].push((clauses.len() as u32, a));
                clauses.extend(clause.iter().chain([&Lit::FALSE]));
            } else {
                units.push(*clause.first()?);
            }
        }
        let neighbours: Vec<_> = cnf.lazy().iter().map(|graph| graph.neighbours()).collect();
        let mut nearby = vec![Vec::new(); cnf.variables() + 1];
        for (index, (graph, neighbours)) in (0..).zip(cnf.lazy().iter().zip(&neighbours)) {
            for (vertex, (&member, around)) in (0..).zip(graph.members.iter().zip(neighbours)) {
                let way_out = |&(next, is_on): &(usize, Lit)| {
                    if is_on == Lit::TRUE { graph.members[next] } else { is_on }
                };
                for lit in around.iter().map(way_out).chain([member]) {
                    nearby[lit.variable()].push((index, vertex));
                }
            }
        }
        let visits = vec![0; neighbours.iter().map(Vec::len).max().unwrap_or(0)];
        let (is_true, lits) = (vec![false; codes], Vec::new());
        let mut trail =
            Self { cnf, is_true, lits, clauses, watches, neighbours, nearby, visits, steps: 0 };
        [Lit::TRUE].into_iter().chain(units).all(|unit| trail.assume(unit)).then_some(trail)
    }

    /// The true literals, in the order in which they became so.
    pub(super) fn lits(&self) -> &[Lit] {
        &self.lits
    }

    /// A measure of the work so far.
    pub(super) fn steps(&self) -> usize {
        self.steps
    }

    pub(super) fn value(&self, lit: Lit) -> Option<bool> {
        (self.is_true(lit) || self.is_true(!lit)).then(|| self.is_true(lit))
    }

    /// Makes `lit` true, with all that follows. Returns false on a conflict, which must then be undone.
    pub(super) fn assume(&mut self, lit: Lit) -> bool {
        let (mut in_clauses, mut in_graphs) = (self.lits.len(), self.lits.len());
        let mut is_consistent = self.set(lit);
        while is_consistent && in_graphs < self.lits.len() {
            if in_clauses < self.lits.len() {
                is_consistent = self.propagate_clauses(!self.lits[in_clauses]);
                in_clauses += 1;
            } else {
                let variable = self.lits[in_graphs].variable();
                is_consistent = (0..self.nearby[variable].len()).all(|at| {
                    let (graph, vertex) = self.nearby[variable][at];
                    self.way_out(graph as usize, vertex as usize).is_none_or(|way| self.set(way))
                });
                in_graphs += 1;
            }
        }
        is_consistent
    }

    /// The negations of the members that no path reaches from a true one, within the graph's size.
    pub(super) fn out_of_reach(&self) -> Vec<Lit> {
        let mut facts = Vec::new();
        for (graph, neighbours) in self.cnf.lazy().iter().zip(&self.neighbours) {
            let known =
                graph.members.iter().positions(|&member| self.is_true(member)).collect_vec();
            if known.is_empty() || !self.is_true(graph.guard) {
                continue;
            }
            // For each vertex that is reached, the most members that can still be added after it.
            let mut spare = vec![None; neighbours.len()];
            let mut pending =
                VecDeque::from([(known[0], graph.size.end().saturating_sub(known.len()))]);
            spare[known[0]] = Some(pending[0].1);
            while let Some((vertex, left)) = pending.pop_front() {
                for &(next, is_on) in &neighbours[vertex] {
                    if spare[next].is_some() || self.is_true(!is_on) {
                        continue;
                    }
                    match self.value(graph.members[next]) {
                        Some(true) => pending.push_front((next, left)),
                        None if left > 0 => pending.push_back((next, left - 1)),
                        _ => continue,
                    }
                    spare[next] = Some(left);
                }
            }
            facts.extend(
                graph
                    .members
                    .iter()
                    .zip(spare)
                    .filter(|(_, spare)| spare.is_none())
                    .map(|(&member, _)| !member),
            );
        }
        facts
    }

    /// Keeps only the first `length` literals.
    pub(super) fn undo(&mut self, length: usize) {
        self.lits.drain(length..).for_each(|lit| self.is_true[lit.code()] = false);
    }

    fn is_true(&self, lit: Lit) -> bool {
        self.is_true[lit.code()]
    }

    fn set(&mut self, lit: Lit) -> bool {
        let value = self.value(lit);
        if value.is_none() {
            self.is_true[lit.code()] = true;
            self.lits.push(lit);
        }
        value != Some(false)
    }

    fn propagate_clauses(&mut self, falsified: Lit) -> bool {
        let mut watches = std::mem::take(&mut self.watches[falsified.code()]);
        self.steps += watches.len();
        let mut is_consistent = true;
        watches.retain_mut(|(start, other)| {
            if !is_consistent || self.is_true(*other) {
                return true;
            }
            let clause = &mut self.clauses[*start as usize..];
            if clause[0] == falsified {
                clause.swap(0, 1);
            }
            *other = clause[0];
            let mut unwatched = clause[2..].iter().take_while(|&&lit| lit != Lit::FALSE);
            if self.is_true[other.code()] {
                true
            } else if let Some(open) = unwatched.position(|&lit| !self.is_true[(!lit).code()]) {
                clause.swap(1, open + 2);
                self.watches[clause[1].code()].push((*start, *other));
                false
            } else {
                is_consistent = self.set(*other);
                true
            }
        });
        self.watches[falsified.code()] = watches;
        is_consistent
    }

    /// If the component of `start` must grow and has one way out, that way; with none, [`Lit::FALSE`].
    fn way_out(&mut self, index: usize, start: usize) -> Option<Lit> {
        let graph = &self.cnf.lazy()[index];
        if !self.is_true(graph.members[start]) || !self.is_true(graph.guard) {
            return None;
        }
        self.steps += 1;
        let (search, mut way_out) = (self.steps, Lit::FALSE);
        let (mut component, mut explored) = (vec![start], 0);
        self.visits[start] = search;
        while let Some(&vertex) = component.get(explored) {
            explored += 1;
            self.steps += 1;
            for &(next, is_on) in &self.neighbours[index][vertex] {
                let needed = [is_on, graph.members[next]];
                if self.visits[next] == search || needed.iter().any(|&lit| self.is_true(!lit)) {
                    continue;
                }
                match needed.into_iter().find(|&lit| !self.is_true(lit)) {
                    Some(way) if way_out == Lit::FALSE || way_out == way => way_out = way,
                    Some(_) => return None,
                    None => {
                        self.visits[next] = search;
                        component.push(next);
                    }
                }
            }
        }
        let is_elsewhere = |(&member, &visit)| visit != search && self.is_true(member);
        let must_grow = component.len() < *graph.size.start()
            || graph.members.iter().zip(&self.visits).any(is_elsewhere);
        must_grow.then_some(way_out)
    }
}
