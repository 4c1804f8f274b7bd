//! The clauses of connectivity in a certificate. They must never change.
//!
//! The vertices are eliminated one by one, each time one with the fewest neighbours. Two neighbours of
//! an eliminated vertex become linked if both were linked to it. So a member that has no link when its
//! turn comes is the last of its component, and a connected set has at most one such member.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::Frozen;
use super::arithmetic::{and, or, total};
use crate::base::budget::{Budget, Halt};
use crate::solver::model::{Graph, Model};
use crate::solver::sat::{Cnf, Lit};

impl Frozen {
    pub(super) fn graph_holds(&mut self, graph: &Graph, budget: Budget) -> Result<Lit, Halt> {
        let mut members = Vec::new();
        for conditions in &graph.vertices {
            let lits = conditions.iter().map(|&condition| self.literal(condition)).collect_vec();
            members.push(lits.into_iter().fold(Lit::FALSE, |any, lit| or(&mut self.cnf, any, lit)));
        }
        let mut edges = Vec::new();
        for edge in graph.edges.iter() {
            edges.push((
                edge.ends,
                edge.condition.map_or(Lit::TRUE, |condition| self.literal(condition)),
            ));
        }
        let is_connected = is_connected(&mut self.cnf, &members, &edges, budget)?;
        if *graph.size.start() == 0 && *graph.size.end() >= members.len() {
            return Ok(is_connected);
        }
        let possible = members.iter().filter(|&&member| member != Lit::FALSE);
        let addends = possible.map(|&member| vec![(0, !member), (1, member)]).collect_vec();
        let (least, excess) = total(&mut self.cnf, &addends)?;
        let has_size = excess.is_within(&mut self.cnf, least, graph.size_range());
        Ok(and(&mut self.cnf, is_connected, has_size))
    }
}

/// A literal that is true exactly when the true `edges` between true `members` connect them all.
pub(in crate::solver::model) fn is_connected(
    cnf: &mut Cnf,
    members: &[Lit],
    edges: &[([usize; 2], Lit)],
    budget: Budget,
) -> Result<Lit, Halt> {
    let mut links: Vec<BTreeMap<usize, Lit>> = vec![BTreeMap::new(); members.len()];
    for &([a, b], is_on) in edges.iter().filter(|([a, b], _)| a != b) {
        let has_ends = and(cnf, members[a], members[b]);
        link(cnf, &mut links, [a, b], [has_ends, is_on]);
    }
    let mut queue: BTreeSet<(usize, usize)> = links.iter().map(BTreeMap::len).zip(0..).collect();
    let (mut has_component, mut has_two) = (Lit::FALSE, Lit::FALSE);
    while let Some((degree, vertex)) = queue.pop_first() {
        budget.check()?;
        Model::check_size(cnf.clause_count() as u64 + 2 * (degree as u64).pow(2))?;
        let neighbours = std::mem::take(&mut links[vertex]);
        for &neighbour in neighbours.keys() {
            queue.remove(&(links[neighbour].len(), neighbour));
            links[neighbour].remove(&vertex);
        }
        for [(&a, &to_a), (&b, &to_b)] in neighbours.iter().array_combinations() {
            link(cnf, &mut links, [a, b], [to_a, to_b]);
        }
        queue.extend(neighbours.keys().map(|&neighbour| (links[neighbour].len(), neighbour)));
        let is_last = neighbours.values().fold(members[vertex], |all, &link| and(cnf, all, !link));
        let is_second = and(cnf, has_component, is_last);
        has_two = or(cnf, has_two, is_second);
        has_component = or(cnf, has_component, is_last);
    }
    Ok(!has_two)
}

/// Links two vertices also when both of two literals are true.
fn link(cnf: &mut Cnf, links: &mut [BTreeMap<usize, Lit>], [a, b]: [usize; 2], [x, y]: [Lit; 2]) {
    if x == Lit::FALSE || y == Lit::FALSE {
        return;
    }
    let is_linked = match links[a].get(&b) {
        None => and(cnf, x, y),
        Some(&was_linked) => {
            let is_linked = cnf.fresh();
            cnf.add([!was_linked, is_linked]);
            cnf.add([!x, !y, is_linked]);
            cnf.add([!is_linked, was_linked, x]);
            cnf.add([!is_linked, was_linked, y]);
            is_linked
        }
    };
    links[a].insert(b, is_linked);
    links[b].insert(a, is_linked);
}
