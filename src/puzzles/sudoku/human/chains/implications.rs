//! The implication graph of one assumption: every claim that follows from it, with its premises.

use super::super::candidate_set::CandidateSet;
use super::super::locked_candidates::{self, Kind};
use super::super::pencil_marks::{
    Candidate, HOUSES, PEERS, PencilMarks, first, houses_of, members,
};
use super::super::step::Effect;
use super::super::{fish, subsets};
use super::Claim;

/// Which inferences are used to follow an assumption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in super::super) enum Strength {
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
    /// Where its premises end in [`Implications::premises`]. They start where the previous node's end.
    premises_end: u16,
    /// The nodes of the longest chain that leads here.
    depth: u16,
}

pub(super) struct Implications {
    /// In the order of their discovery.
    nodes: Vec<Node>,
    premises: Vec<u16>,
    /// Where each false and true claim stands among the nodes.
    positions: Vec<[u16; 2]>,
    /// The candidates found false, and those found true.
    pub(super) known: [CandidateSet; 2],
    /// A candidate found both false and true, which ends the propagation.
    pub(super) contradiction: Option<Candidate>,
}

impl Implications {
    pub(super) fn propagate(marks: &PencilMarks, start: Claim, strength: Strength) -> Self {
        let mut graph = Self {
            nodes: Vec::with_capacity(128),
            premises: Vec::with_capacity(256),
            positions: vec![[0; 2]; Candidate::COUNT],
            known: Default::default(),
            contradiction: None,
        };
        graph.add(start, []);
        // The next false and true claims to follow up. The true ones go first.
        let (mut left, mut next) = (marks.clone(), [0, 0]);
        while graph.contradiction.is_none() {
            if let Some(candidate) = graph.take(&mut next[1], true) {
                graph.follow_true(&left, candidate, strength);
            } else if let Some(candidate) = graph.take(&mut next[0], false) {
                graph.follow_false(marks, &left, candidate, strength);
                if strength != Strength::Static {
                    left.remove(candidate);
                }
            } else if strength != Strength::Patterns || graph.follow_pattern(marks, &left).is_none()
            {
                break;
            }
        }
        graph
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

    fn follow_true(&mut self, left: &PencilMarks, candidate: Candidate, strength: Strength) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let in_cell = left
            .candidates_of(cell)
            .filter(|&other| strength != Strength::Nishio && other != candidate);
        let peers = members(PEERS[cell] & left.places[digit] & !self.known[0].0[digit]);
        for excluded in in_cell.chain(peers.map(|peer| Candidate::new(peer, digit))) {
            self.add(Claim::off(excluded), [Claim::on(candidate)]);
        }
    }

    fn follow_false(
        &mut self,
        marks: &PencilMarks,
        left: &PencilMarks,
        candidate: Candidate,
        strength: Strength,
    ) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let others = left.options[cell] & !(1 << digit);
        if strength != Strength::Nishio && others.is_power_of_two() {
            let premises = members(marks.options[cell] & !others)
                .map(|gone| Claim::off(Candidate::new(cell, gone)));
            self.add(Claim::on(Candidate::new(cell, first(others))), premises);
        }
        for house in houses_of(cell).map(|house| HOUSES[house]) {
            let others = left.places[digit] & house & !(1 << cell);
            if others.is_power_of_two() {
                let premises = members(marks.places[digit] & house & !others)
                    .map(|gone| Claim::off(Candidate::new(gone, digit)));
                self.add(Claim::on(Candidate::new(first(others), digit)), premises);
            }
        }
    }

    fn follow_pattern(&mut self, marks: &PencilMarks, left: &PencilMarks) -> Option<()> {
        let pattern = locked_candidates::find(left, Kind::Pointing)
            .or_else(|| locked_candidates::find(left, Kind::Claiming))
            .or_else(|| subsets::hidden(left, 2))
            .or_else(|| subsets::naked(left, 2))
            .or_else(|| fish::find(left, 2))?;
        let Effect::Remove(removed) = pattern.step.effect else { return None };
        let premises = pattern.premise & CandidateSet(marks.places);
        removed.iter().for_each(|gone| self.add(Claim::off(gone), premises.iter().map(Claim::off)));
        Some(())
    }

    fn add(&mut self, claim: Claim, premises: impl IntoIterator<Item = Claim>) {
        let (candidate, side) = (claim.candidate, usize::from(claim.is_true));
        if self.contradiction.is_some() || self.known[side].has(candidate) {
            return;
        }
        let mut depth = 0;
        for premise in premises {
            let position = self.position(premise);
            self.premises.push(position as u16);
            depth = depth.max(self.nodes[position].depth);
        }
        self.known[side].insert(candidate);
        self.positions[candidate.index()][side] = self.nodes.len() as u16;
        self.nodes.push(Node { claim, premises_end: self.premises.len() as u16, depth: depth + 1 });
        self.contradiction = self.known[1 - side].has(candidate).then_some(candidate);
    }

    fn position(&self, claim: Claim) -> usize {
        self.positions[claim.candidate.index()][usize::from(claim.is_true)].into()
    }

    /// A lower bound on the nodes in the proof of a known claim.
    pub(super) fn depth(&self, claim: Claim) -> usize {
        self.nodes[self.position(claim)].depth.into()
    }

    /// The known `claims` and everything that they depend on, starting from the assumption.
    pub(super) fn proof(&self, claims: &[Claim]) -> Vec<Claim> {
        let mut is_needed = vec![false; self.nodes.len()];
        claims.iter().for_each(|&claim| is_needed[self.position(claim)] = true);
        for position in (1..self.nodes.len()).rev() {
            if is_needed[position] {
                let [start, end] =
                    [position - 1, position].map(|at| self.nodes[at].premises_end.into());
                self.premises[start..end]
                    .iter()
                    .for_each(|&premise: &u16| is_needed[usize::from(premise)] = true);
            }
        }
        let nodes = self.nodes.iter().zip(is_needed);
        nodes.filter_map(|(node, is_needed)| is_needed.then_some(node.claim)).collect()
    }
}
