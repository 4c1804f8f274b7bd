//! Chains without branches. A true candidate makes its rivals false, and a false one makes its only
//! partner in a cell or a house true. Such a chain may come back to confirm its start, or to deny it.

use super::super::board::{Board, Candidate, HOUSES, PEERS, first, houses_of, is_pair, members};
use super::super::marks::Marks;
use super::super::step::{Effect, Step};
use super::{Claim, cells_of, narrate, surcharge};

/// Which links a chain may use, and the name and base difficulty of what it can end as.
struct Kind {
    links_in_cells: bool,
    links_in_houses: bool,
    cycle: (&'static str, u8),
    denial: Option<(&'static str, u8)>,
}

const KINDS: [Kind; 3] = [
    Kind {
        links_in_cells: false,
        links_in_houses: true,
        cycle: ("X-cycle", 65),
        denial: Some(("forcing X-chain", 66)),
    },
    Kind { links_in_cells: true, links_in_houses: false, cycle: ("Y-cycle", 65), denial: None },
    Kind {
        links_in_cells: true,
        links_in_houses: true,
        cycle: ("XY-cycle", 70),
        denial: Some(("forcing chain", 70)),
    },
];

/// A true candidate, reached through a false one from an earlier entry of the queue.
#[derive(Clone, Copy)]
struct Reached {
    candidate: Candidate,
    through: Candidate,
    parent: u16,
    /// Those of the chain that goes on to one more, false, candidate.
    nodes: u16,
}

struct Search<'a> {
    board: &'a Board,
    queue: Vec<Reached>,
    /// With its number of nodes.
    best: Option<(Step, u16)>,
}

pub(in super::super) fn find(board: &Board) -> Option<Step> {
    let mut search = Search { board, queue: Vec::new(), best: None };
    for kind in &KINDS {
        if !search.would_improve(kind.cycle.1, 4) {
            continue;
        }
        let mut linked = Marks::default();
        let has_partner = |&candidate: &Candidate| kind.partners(board, candidate).next().is_some();
        board.candidates().filter(has_partner).for_each(|candidate| linked.insert(candidate));
        let starts = board.candidates().filter(|&start| kind.denial.is_some() || linked.has(start));
        starts.for_each(|start| search.explore(kind, start, linked));
    }
    search.best.map(|(step, _)| step)
}

impl Kind {
    /// The candidates that are true if this one is false.
    fn partners(&self, board: &Board, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let in_cell = (self.links_in_cells && is_pair(board.options[cell]))
            .then(|| Candidate::new(cell, first(board.options[cell] & !(1 << digit))));
        let places = if self.links_in_houses { board.places[digit] & !(1 << cell) } else { 0 };
        let others = houses_of(cell).into_iter().map(move |house| places & HOUSES[house]);
        let in_houses =
            others.filter(|others| others.is_power_of_two()).fold(0, |all, other| all | other);
        in_cell.into_iter().chain(members(in_houses).map(move |other| Candidate::new(other, digit)))
    }

    fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        match a.digit() == b.digit() {
            true => PEERS[a.cell()] >> b.cell() & 1 == 1,
            false => self.links_in_cells && a.cell() == b.cell(),
        }
    }
}

impl Search<'_> {
    /// Breadth first, so the shortest chains come first. `unvisited` are the candidates with a partner.
    fn explore(&mut self, kind: &Kind, start: Candidate, mut unvisited: Marks) {
        let (board, mut reached) = (self.board, Marks::only(start));
        let closers: Vec<Candidate> = kind.partners(board, start).collect();
        self.queue.clear();
        self.queue.push(Reached { candidate: start, through: start, parent: 0, nodes: 2 });
        let mut index = 0;
        while let Some(&Reached { candidate, nodes, .. }) = self.queue.get(index)
            && self.would_improve(kind.cycle.1, nodes)
        {
            for &closer in
                closers.iter().filter(|&&closer| index > 0 && kind.are_rivals(candidate, closer))
            {
                self.close_cycle(kind, index, closer);
            }
            if kind.are_rivals(candidate, start) {
                self.deny(kind, index, start);
            }
            let (cell, digit) = (candidate.cell(), candidate.digit());
            let in_cell =
                members(if kind.links_in_cells { board.options[cell] & !(1 << digit) } else { 0 });
            let in_houses =
                members(PEERS[cell] & unvisited.0[digit]).map(|peer| Candidate::new(peer, digit));
            for through in in_cell.map(|other| Candidate::new(cell, other)).chain(in_houses) {
                if !unvisited.has(through) {
                    continue;
                }
                unvisited.0[through.digit()] &= !(1 << through.cell());
                for candidate in kind.partners(board, through) {
                    if !reached.has(candidate) {
                        reached.insert(candidate);
                        self.queue.push(Reached {
                            candidate,
                            through,
                            parent: index as u16,
                            nodes: nodes + 2,
                        });
                    }
                }
            }
            index += 1;
        }
    }

    /// All the way round a cycle, either the true claims hold or the false ones all fail.
    fn close_cycle(&mut self, kind: &Kind, index: usize, closer: Candidate) {
        let mut claims = self.chain_to(index, closer);
        let mut seen = [Marks::default(); 2];
        for Claim { candidate, is_true } in &claims {
            seen[usize::from(*is_true)].0[candidate.digit()] |= PEERS[candidate.cell()];
        }
        if let Some(removed) =
            (seen[0] & seen[1] & Marks::of(!0, !cells_of(&claims))).left_on(self.board)
        {
            claims.push(claims[0]);
            let moral = " This loop also runs backwards with every claim reversed, so it holds one way or the other, and some candidates are ruled out by both.";
            self.offer(kind.cycle, index, Effect::Remove(removed), claims, moral);
        }
    }

    fn deny(&mut self, kind: &Kind, index: usize, start: Candidate) {
        if let Some(denial) = kind.denial {
            let claims = self.chain_to(index, start);
            self.offer(
                denial,
                index,
                Claim::off(start).effect(),
                claims,
                " That is a contradiction.",
            );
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
        let cost = || (base + surcharge(nodes.into()), nodes);
        self.best.as_ref().is_none_or(|(best, best_nodes)| cost() < (best.tenths, *best_nodes))
    }

    fn offer(
        &mut self,
        (technique, base): (&'static str, u8),
        index: usize,
        effect: Effect,
        claims: Vec<Claim>,
        moral: &'static str,
    ) {
        let nodes = self.queue[index].nodes;
        if self.would_improve(base, nodes) {
            let (tenths, cells) = (base + surcharge(nodes.into()), cells_of(&claims));
            let reason = Box::new(move |words| narrate(&claims, words) + moral);
            self.best = Some((Step { technique, tenths, effect, cells, reason }, nodes));
        }
    }
}
