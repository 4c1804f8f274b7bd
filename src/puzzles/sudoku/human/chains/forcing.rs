//! Chains with branches: a supposition that ends in a contradiction, or cases that all end alike.

use itertools::Itertools;

use super::super::board::{Board, Candidate, HOUSES, every_house, members};
use super::super::step::Step;
use super::super::words::Words;
use super::net::Net;
pub(in super::super) use super::net::Reach;
use super::{Claim, cells_of, narrate, surcharge};

/// Why one of some suppositions must hold.
#[derive(Clone, Copy)]
enum Cases {
    Cell(usize),
    House { house: usize, digit: usize },
    TrueOrFalse,
}

struct Search {
    reach: Reach,
    /// With its number of nodes.
    best: Option<(Step, usize)>,
}

pub(in super::super) fn find(board: &Board, reach: Reach) -> Option<Step> {
    let mut search = Search { reach, best: None };
    let mut if_true: Vec<Option<Net>> = (0..Candidate::COUNT).map(|_| None).collect();
    for candidate in board.candidates() {
        let net = if_true[candidate.index()].insert(Net::grow(board, Claim::on(candidate), reach));
        if reach != Reach::Static {
            let if_false = Net::grow(board, Claim::off(candidate), reach);
            search.refute(net);
            search.refute(&if_false);
            if reach != Reach::Nishio {
                search.agree(Cases::TrueOrFalse, &[net, &if_false]);
            }
        }
    }
    let net = |candidate: Candidate| if_true[candidate.index()].as_ref();
    if reach != Reach::Nishio {
        for cell in members(board.open) {
            search
                .agree(Cases::Cell(cell), &board.candidates_of(cell).filter_map(net).collect_vec());
        }
        for (house, digit) in
            every_house().flat_map(|house| (0..9).map(move |digit| (house, digit)))
        {
            let places = members(board.places[digit] & HOUSES[house]);
            let nets = places.filter_map(|cell| net(Candidate::new(cell, digit))).collect_vec();
            search.agree(Cases::House { house, digit }, &nets);
        }
    }
    search.best.map(|(step, _)| step)
}

impl Search {
    fn refute(&mut self, net: &Net) {
        let Some(candidate) = net.contradiction else { return };
        let ends = [Claim::on(candidate), Claim::off(candidate)];
        if let Some(nodes) = self.nodes_if_fewer(ends.iter().map(|&end| (net, end))) {
            let proof = net.proof(&ends);
            let (conclusion, cells) = (proof[0].opposite(), cells_of(&proof));
            self.keep(None, nodes, conclusion, cells, move |words| {
                let (cell, digit) = (words.cell(candidate.cell()), words.digit(candidate.digit()));
                format!("{} But {cell} cannot both be {digit} and not be.", narrate(&proof, words))
            });
        }
    }

    fn agree(&mut self, cases: Cases, nets: &[&Net]) {
        for is_true in [true, false] {
            let shared =
                nets.iter().map(|net| net.known[usize::from(is_true)]).reduce(|a, b| a & b);
            for conclusion in
                shared.unwrap_or_default().iter().map(|candidate| Claim { candidate, is_true })
            {
                if let Some(nodes) = self.nodes_if_fewer(nets.iter().map(|&net| (net, conclusion)))
                {
                    let proofs = nets.iter().map(|net| net.proof(&[conclusion])).collect_vec();
                    self.keep(
                        Some(cases),
                        nodes,
                        conclusion,
                        cells_of(&proofs.concat()),
                        move |words| {
                            let branches =
                                proofs.iter().map(|proof| narrate(proof, words)).join(" ");
                            format!("{}{branches}", cases.describe(words))
                        },
                    );
                }
            }
        }
    }

    /// The nodes of each claim's proof in all, if that beats the best so far.
    fn nodes_if_fewer<'a>(
        &self,
        ends: impl Iterator<Item = (&'a Net, Claim)> + Clone,
    ) -> Option<usize> {
        let is_fewer = |nodes: &usize| self.best.as_ref().is_none_or(|(_, best)| nodes < best);
        Some(ends.clone().map(|(net, end)| net.depth(end)).sum()).filter(is_fewer)?;
        Some(ends.map(|(net, end)| net.proof(&[end]).len()).sum()).filter(is_fewer)
    }

    fn keep(
        &mut self,
        cases: Option<Cases>,
        nodes: usize,
        conclusion: Claim,
        cells: u128,
        reason: impl Fn(Words) -> String + 'static,
    ) {
        let (technique, base) = match (self.reach, cases) {
            (Reach::Nishio, _) => ("Nishio", 75),
            (Reach::Static, Some(Cases::Cell(_))) => ("cell forcing chains", 80),
            (Reach::Static, _) => ("region forcing chains", 80),
            (Reach::Dynamic, _) => ("dynamic forcing chains", 85),
            (Reach::Patterns, _) => ("dynamic forcing chains with patterns", 90),
        };
        let (tenths, effect) = (base + surcharge(nodes), conclusion.effect());
        self.best =
            Some((Step { technique, tenths, effect, cells, reason: Box::new(reason) }, nodes));
    }
}

impl Cases {
    fn describe(self, words: Words) -> String {
        match self {
            Self::Cell(cell) => format!("Try each candidate of {}. ", words.cell(cell)),
            Self::House { house, digit } => {
                format!("Try each place for {} in {}. ", words.digit(digit), words.house(house))
            }
            Self::TrueOrFalse => String::new(),
        }
    }
}
