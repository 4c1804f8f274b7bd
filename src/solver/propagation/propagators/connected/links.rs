//! A graph whose vertices and edges have conditions.

use std::sync::OnceLock;

use super::super::lists::Lists;
use super::super::{Mask, Var};
use crate::solver::propagation::store::Literal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Truth {
    False,
    Open,
    True,
}

pub(crate) struct Links {
    /// For each vertex, that it is a member. The conditions of edges follow, and `ends` has their vertices.
    pub(super) conditions: Vec<Literal>,
    pub(super) vertices: usize,
    ends: Vec<[usize; 2]>,
    /// For each vertex, its neighbours, each with a condition that the edge to it needs.
    pub(super) neighbours: Lists<[u32; 2]>,
    conditions_of_var: OnceLock<Lists<u32>>,
}

impl Links {
    pub(crate) fn new(
        mut conditions: Vec<Literal>,
        edges: impl Iterator<Item = ([usize; 2], Option<Literal>)>,
    ) -> Self {
        let (vertices, mut ends) = (conditions.len(), Vec::new());
        let neighbours = Lists::new(edges.flat_map(|([a, b], condition)| {
            let own = condition.map(|_| conditions.len());
            conditions.extend(condition);
            ends.extend(condition.map(|_| [a, b]));
            [(a, b), (b, a)].map(|(from, to)| (from, [to as u32, own.unwrap_or(to) as u32]))
        }));
        Self { conditions, vertices, ends, neighbours, conditions_of_var: OnceLock::new() }
    }

    pub(super) fn scope(&self) -> Vec<Var> {
        self.conditions.iter().map(|condition| condition.var).collect()
    }

    #[inline]
    pub(super) fn truth(&self, condition: usize, domains: &[Mask]) -> Truth {
        let literal = self.conditions[condition];
        match (literal.is_false(domains), literal.is_true(domains)) {
            (true, _) => Truth::False,
            (_, true) => Truth::True,
            _ => Truth::Open,
        }
    }

    pub(super) fn read(&self, domains: &[Mask], truths: &mut Vec<Truth>) {
        truths.clear();
        truths.extend((0..self.conditions.len()).map(|condition| self.truth(condition, domains)));
    }

    /// The neighbours of `vertex`, each with a condition that the edge to it needs.
    #[inline]
    pub(super) fn around(&self, vertex: usize) -> impl Iterator<Item = (usize, usize)> {
        self.neighbours.of(vertex).iter().map(|&[to, condition]| (to as usize, condition as usize))
    }

    /// The vertices that a condition on `var` is about, or beside if it is false.
    #[inline]
    pub(super) fn for_each_affected(
        &self,
        var: Var,
        domains: &[Mask],
        mut visit: impl FnMut(usize),
    ) {
        let vars = || Lists::new(self.conditions.iter().map(|condition| condition.var).zip(0..));
        for &condition in self.conditions_of_var.get_or_init(vars).of(var) {
            let condition = condition as usize;
            match condition.checked_sub(self.vertices) {
                Some(edge) => self.ends[edge].into_iter().for_each(&mut visit),
                None if self.conditions[condition].is_false(domains) => {
                    self.around(condition).for_each(|(next, _)| visit(next));
                }
                None => visit(condition),
            }
        }
    }
}
