//! Everything that follows from one supposition, with the grounds of each claim.

use super::super::board::{Board, Candidate, HOUSES, PEERS, first, houses_of, members};
use super::super::locked::{self, Kind};
use super::super::marks::Marks;
use super::super::step::Effect;
use super::super::{fish, subsets};
use super::Claim;

/// How far a supposition is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in super::super) enum Reach {
    /// Within its own digit, remembering what has been ruled out on the way.
    Nishio,
    /// Each claim follows from one other.
    Static,
    /// What has been ruled out on the way makes new singles.
    Dynamic,
    /// It also makes locked candidates, pairs and X-wings.
    Patterns,
}

struct Node {
    claim: Claim,
    /// Where its grounds end in [`Net::grounds`]. They start where those of the node before end.
    grounds_end: u16,
    /// The nodes of the longest chain that leads here.
    depth: u16,
}

pub(super) struct Net {
    /// In the order of their discovery.
    nodes: Vec<Node>,
    mentioned: Vec<u16>,
    /// Where each false and true claim stands among the nodes.
    positions: Vec<[u16; 2]>,
    /// The candidates found false, and those found true.
    pub(super) known: [Marks; 2],
    /// A candidate found both false and true. The net grows no further.
    pub(super) contradiction: Option<Candidate>,
}

impl Net {
    pub(super) fn grow(board: &Board, start: Claim, reach: Reach) -> Self {
        let mut net = Self {
            nodes: Vec::with_capacity(128),
            mentioned: Vec::with_capacity(256),
            positions: vec![[0; 2]; Candidate::COUNT],
            known: Default::default(),
            contradiction: None,
        };
        net.add(start, []);
        // The next false and true claims to follow up. The true ones go first.
        let (mut left, mut next) = (board.clone(), [0, 0]);
        while net.contradiction.is_none() {
            if let Some(candidate) = net.take(&mut next[1], true) {
                net.follow_true(&left, candidate, reach);
            } else if let Some(candidate) = net.take(&mut next[0], false) {
                net.follow_false(board, &left, candidate, reach);
                if reach != Reach::Static {
                    left.remove(candidate);
                }
            } else if reach != Reach::Patterns || net.follow_pattern(board, &left).is_none() {
                break;
            }
        }
        net
    }

    fn take(&self, next: &mut usize, is_true: bool) -> Option<Candidate> {
        while let Some(node) = self.nodes.get(*next) {
            *next += 1;
            if node.claim.is_true == is_true {
                return Some(node.claim.candidate);
            }
        }
        None
    }

    fn follow_true(&mut self, left: &Board, candidate: Candidate, reach: Reach) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let in_cell =
            left.candidates_of(cell).filter(|&other| reach != Reach::Nishio && other != candidate);
        let peers = members(PEERS[cell] & left.places[digit] & !self.known[0].0[digit]);
        for rival in in_cell.chain(peers.map(|peer| Candidate::new(peer, digit))) {
            self.add(Claim::off(rival), [Claim::on(candidate)]);
        }
    }

    fn follow_false(&mut self, board: &Board, left: &Board, candidate: Candidate, reach: Reach) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let others = left.options[cell] & !(1 << digit);
        if reach != Reach::Nishio && others.is_power_of_two() {
            let mentioned = members(board.options[cell] & !others)
                .map(|gone| Claim::off(Candidate::new(cell, gone)));
            self.add(Claim::on(Candidate::new(cell, first(others))), mentioned);
        }
        for house in houses_of(cell).map(|house| HOUSES[house]) {
            let others = left.places[digit] & house & !(1 << cell);
            if others.is_power_of_two() {
                let mentioned = members(board.places[digit] & house & !others)
                    .map(|gone| Claim::off(Candidate::new(gone, digit)));
                self.add(Claim::on(Candidate::new(first(others), digit)), mentioned);
            }
        }
    }

    fn follow_pattern(&mut self, board: &Board, left: &Board) -> Option<()> {
        let pattern = locked::find(left, Kind::Pointing)
            .or_else(|| locked::find(left, Kind::Claiming))
            .or_else(|| subsets::hidden(left, 2))
            .or_else(|| subsets::naked(left, 2))
            .or_else(|| fish::find(left, 2))?;
        let Effect::Remove(removed) = pattern.step.effect else { return None };
        let mentioned = pattern.premise & Marks(board.places);
        removed
            .iter()
            .for_each(|gone| self.add(Claim::off(gone), mentioned.iter().map(Claim::off)));
        Some(())
    }

    fn add(&mut self, claim: Claim, mentioned: impl IntoIterator<Item = Claim>) {
        let (candidate, side) = (claim.candidate, usize::from(claim.is_true));
        if self.contradiction.is_some() || self.known[side].has(candidate) {
            return;
        }
        let mut depth = 0;
        for ground in mentioned {
            let position = self.position(ground);
            self.mentioned.push(position as u16);
            depth = depth.max(self.nodes[position].depth);
        }
        self.known[side].insert(candidate);
        self.positions[candidate.index()][side] = self.nodes.len() as u16;
        self.nodes.push(Node { claim, grounds_end: self.mentioned.len() as u16, depth: depth + 1 });
        self.contradiction = self.known[1 - side].has(candidate).then_some(candidate);
    }

    fn position(&self, claim: Claim) -> usize {
        self.positions[claim.candidate.index()][usize::from(claim.is_true)].into()
    }

    /// No proof of a known claim has fewer nodes.
    pub(super) fn depth(&self, claim: Claim) -> usize {
        self.nodes[self.position(claim)].depth.into()
    }

    /// Known claims and all that they rest on, from the supposition on.
    pub(super) fn proof(&self, claims: &[Claim]) -> Vec<Claim> {
        let mut is_needed = vec![false; self.nodes.len()];
        claims.iter().for_each(|&claim| is_needed[self.position(claim)] = true);
        for position in (1..self.nodes.len()).rev() {
            if is_needed[position] {
                let [start, end] =
                    [position - 1, position].map(|at| self.nodes[at].grounds_end.into());
                self.mentioned[start..end]
                    .iter()
                    .for_each(|&ground: &u16| is_needed[usize::from(ground)] = true);
            }
        }
        self.nodes
            .iter()
            .zip(is_needed)
            .filter(|(_, is_needed)| *is_needed)
            .map(|(node, _)| node.claim)
            .collect()
    }
}
