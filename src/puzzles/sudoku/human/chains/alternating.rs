//! Alternating inference chains, which have no branches. A weak link makes a candidate false when another
//! is true, and a strong link makes one true when another is false. A chain that returns to its start
//! is a cycle if it confirms the start, and a contradiction otherwise.

use super::super::candidate_set::CandidateSet;
use super::super::pencil_marks::{
    Candidate, HOUSES, PEERS, PencilMarks, first, houses_of, is_pair, members,
};
use super::super::step::{Effect, Step};
use super::{Claim, cells_of, describe_chain, length_penalty};

/// The links that a chain may use, and the name and base difficulty of each way in which it can end.
struct Kind {
    links_in_cells: bool,
    links_in_houses: bool,
    cycle: (&'static str, u8),
    contradiction: Option<(&'static str, u8)>,
}

const KINDS: [Kind; 3] = [
    Kind {
        links_in_cells: false,
        links_in_houses: true,
        cycle: ("X-cycle", 65),
        contradiction: Some(("forcing X-chain", 66)),
    },
    Kind {
        links_in_cells: true,
        links_in_houses: false,
        cycle: ("Y-cycle", 65),
        contradiction: None,
    },
    Kind {
        links_in_cells: true,
        links_in_houses: true,
        cycle: ("XY-cycle", 70),
        contradiction: Some(("forcing chain", 70)),
    },
];

/// A true candidate, reached through a false one from an earlier entry of the queue.
#[derive(Clone, Copy)]
struct Reached {
    candidate: Candidate,
    through: Candidate,
    parent: u16,
    /// The length of the chain once one more false candidate is added.
    nodes: u16,
}

struct Search<'a> {
    marks: &'a PencilMarks,
    queue: Vec<Reached>,
    /// The best step so far, and its number of nodes.
    best: Option<(Step, u16)>,
}

pub(in super::super) fn find(marks: &PencilMarks) -> Option<Step> {
    let mut search = Search { marks, queue: Vec::new(), best: None };
    for kind in &KINDS {
        if !search.would_improve(kind.cycle.1, 4) {
            continue;
        }
        let mut linked = CandidateSet::default();
        let has_strong_link =
            |&candidate: &Candidate| kind.strong_links(marks, candidate).next().is_some();
        marks.candidates().filter(has_strong_link).for_each(|candidate| linked.insert(candidate));
        let starts =
            marks.candidates().filter(|&start| kind.contradiction.is_some() || linked.has(start));
        starts.for_each(|start| search.explore(kind, start, linked));
    }
    search.best.map(|(step, _)| step)
}

impl Kind {
    /// The candidates that are true if this one is false.
    fn strong_links(
        &self,
        marks: &PencilMarks,
        candidate: Candidate,
    ) -> impl Iterator<Item = Candidate> {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let in_cell = (self.links_in_cells && is_pair(marks.options[cell]))
            .then(|| Candidate::new(cell, first(marks.options[cell] & !(1 << digit))));
        let places = if self.links_in_houses { marks.places[digit] & !(1 << cell) } else { 0 };
        let others = houses_of(cell).into_iter().map(move |house| places & HOUSES[house]);
        let in_houses =
            others.filter(|others| others.is_power_of_two()).fold(0, |all, other| all | other);
        in_cell.into_iter().chain(members(in_houses).map(move |other| Candidate::new(other, digit)))
    }

    fn are_weakly_linked(&self, a: Candidate, b: Candidate) -> bool {
        match a.digit() == b.digit() {
            true => PEERS[a.cell()] >> b.cell() & 1 == 1,
            false => self.links_in_cells && a.cell() == b.cell(),
        }
    }
}

impl Search<'_> {
    /// Searches breadth first, so the shortest chains come first. `unvisited` are the candidates that have
    /// a strong link.
    fn explore(&mut self, kind: &Kind, start: Candidate, mut unvisited: CandidateSet) {
        let (marks, mut reached) = (self.marks, CandidateSet::only(start));
        let closers: Vec<Candidate> = kind.strong_links(marks, start).collect();
        self.queue.clear();
        self.queue.push(Reached { candidate: start, through: start, parent: 0, nodes: 2 });
        let mut index = 0;
        while let Some(&Reached { candidate, nodes, .. }) = self.queue.get(index)
            && self.would_improve(kind.cycle.1, nodes)
        {
            for &closer in closers
                .iter()
                .filter(|&&closer| index > 0 && kind.are_weakly_linked(candidate, closer))
            {
                self.close_cycle(kind, index, closer);
            }
            if kind.are_weakly_linked(candidate, start) {
                self.close_contradiction(kind, index, start);
            }
            let (cell, digit) = (candidate.cell(), candidate.digit());
            let in_cell =
                members(if kind.links_in_cells { marks.options[cell] & !(1 << digit) } else { 0 });
            let in_houses =
                members(PEERS[cell] & unvisited.0[digit]).map(|peer| Candidate::new(peer, digit));
            for through in in_cell.map(|other| Candidate::new(cell, other)).chain(in_houses) {
                if !unvisited.has(through) {
                    continue;
                }
                unvisited.0[through.digit()] &= !(1 << through.cell());
                for candidate in kind.strong_links(marks, through) {
                    if !reached.has(candidate) {
                        reached.insert(candidate);
                        let (parent, nodes) = (index as u16, nodes + 2);
                        self.queue.push(Reached { candidate, through, parent, nodes });
                    }
                }
            }
            index += 1;
        }
    }

    /// A cycle holds either as found or with every claim reversed, so what both rule out can be removed.
    fn close_cycle(&mut self, kind: &Kind, index: usize, closer: Candidate) {
        let mut claims = self.chain_to(index, closer);
        let mut seen = [CandidateSet::default(); 2];
        for Claim { candidate, is_true } in &claims {
            seen[usize::from(*is_true)].0[candidate.digit()] |= PEERS[candidate.cell()];
        }
        if let Some(removed) =
            (seen[0] & seen[1] & CandidateSet::of(!0, !cells_of(&claims))).left_on(self.marks)
        {
            claims.push(claims[0]);
            let ending = " This loop also runs backwards with every claim reversed, so it holds one way or the other, and some candidates are ruled out by both.";
            self.offer(kind.cycle, index, Effect::Remove(removed), claims, ending);
        }
    }

    fn close_contradiction(&mut self, kind: &Kind, index: usize, start: Candidate) {
        if let Some(contradiction) = kind.contradiction {
            let claims = self.chain_to(index, start);
            let effect = Claim::off(start).effect();
            self.offer(contradiction, index, effect, claims, " That is a contradiction.");
        }
    }

    fn chain_to(&self, mut index: usize, last: Candidate) -> Vec<Claim> {
        let mut claims = vec![Claim::off(last), Claim::on(self.queue[index].candidate)];
        while index > 0 {
            let Reached { through, parent, .. } = self.queue[index];
            index = parent.into();
            claims.extend([Claim::off(through), Claim::on(self.queue[index].candidate)]);
        }
        claims.reverse();
        claims
    }

    fn would_improve(&self, base: u8, nodes: u16) -> bool {
        let cost = || (base + length_penalty(nodes.into()), nodes);
        self.best.as_ref().is_none_or(|(best, best_nodes)| cost() < (best.tenths, *best_nodes))
    }

    fn offer(
        &mut self,
        (technique, base): (&'static str, u8),
        index: usize,
        effect: Effect,
        claims: Vec<Claim>,
        ending: &'static str,
    ) {
        let nodes = self.queue[index].nodes;
        if self.would_improve(base, nodes) {
            let (tenths, cells) = (base + length_penalty(nodes.into()), cells_of(&claims));
            let reason = Box::new(move |words: super::Wording| {
                describe_chain(&claims, words) + words.1.text(ending)
            });
            self.best = Some((Step { technique, tenths, effect, cells, reason }, nodes));
        }
    }
}
