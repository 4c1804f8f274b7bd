//! Forcing chains, which may branch: an assumption leads to a contradiction, or all cases lead to the
//! same conclusion.

use itertools::Itertools;

use super::super::pencil_marks::{Candidate, HOUSES, PencilMarks, every_house, members};
use super::super::step::Step;
use super::super::wording::Wording;
use super::implications::Implications;
pub(in super::super) use super::implications::Strength;
use super::{Claim, cells_of, describe_chain, length_penalty};
use crate::base::language::tr;

/// A set of assumptions of which one must hold.
#[derive(Clone, Copy)]
enum Cases {
    Cell(usize),
    House { house: usize, digit: usize },
    TrueOrFalse,
}

struct Search {
    strength: Strength,
    /// The best step so far, and its number of nodes.
    best: Option<(Step, usize)>,
}

pub(in super::super) fn find(marks: &PencilMarks, strength: Strength) -> Option<Step> {
    let mut search = Search { strength, best: None };
    let mut if_true: Vec<Option<Implications>> = (0..Candidate::COUNT).map(|_| None).collect();
    for candidate in marks.candidates() {
        let graph = if_true[candidate.index()].insert(Implications::propagate(
            marks,
            Claim::on(candidate),
            strength,
        ));
        if strength != Strength::Static {
            let if_false = Implications::propagate(marks, Claim::off(candidate), strength);
            search.try_contradiction(graph);
            search.try_contradiction(&if_false);
            if strength != Strength::Nishio {
                search.try_cases(Cases::TrueOrFalse, &[graph, &if_false]);
            }
        }
    }
    let graph = |candidate: Candidate| if_true[candidate.index()].as_ref();
    if strength != Strength::Nishio {
        for cell in members(marks.open) {
            let graphs = marks.candidates_of(cell).filter_map(graph).collect_vec();
            search.try_cases(Cases::Cell(cell), &graphs);
        }
        for (house, digit) in every_house().cartesian_product(0..9) {
            let places = members(marks.places[digit] & HOUSES[house]);
            let graphs = places.filter_map(|cell| graph(Candidate::new(cell, digit))).collect_vec();
            search.try_cases(Cases::House { house, digit }, &graphs);
        }
    }
    search.best.map(|(step, _)| step)
}

impl Search {
    fn try_contradiction(&mut self, graph: &Implications) {
        let Some(candidate) = graph.contradiction else { return };
        let ends = [Claim::on(candidate), Claim::off(candidate)];
        if let Some(nodes) = self.nodes_if_fewer(ends.iter().map(|&end| (graph, end))) {
            let proof = graph.proof(&ends);
            let (conclusion, cells) = (proof[0].opposite(), cells_of(&proof));
            self.keep(None, nodes, conclusion, cells, move |words| {
                let (cell, digit) = (words.cell(candidate.cell()), words.digit(candidate.digit()));
                tr!(
                    words.1,
                    "{chain} But {cell} cannot both be {digit} and not be.",
                    cell,
                    digit,
                    chain = describe_chain(&proof, words)
                )
            });
        }
    }

    fn try_cases(&mut self, cases: Cases, graphs: &[&Implications]) {
        for is_true in [true, false] {
            let shared =
                graphs.iter().map(|graph| graph.known[usize::from(is_true)]).reduce(|a, b| a & b);
            for conclusion in
                shared.unwrap_or_default().iter().map(|candidate| Claim { candidate, is_true })
            {
                if let Some(nodes) =
                    self.nodes_if_fewer(graphs.iter().map(|&graph| (graph, conclusion)))
                {
                    let proofs =
                        graphs.iter().map(|graph| graph.proof(&[conclusion])).collect_vec();
                    let cells = cells_of(&proofs.concat());
                    self.keep(Some(cases), nodes, conclusion, cells, move |words| {
                        let mut chains = proofs.iter().map(|proof| describe_chain(proof, words));
                        cases.describe(words) + &chains.join(" ")
                    });
                }
            }
        }
    }

    /// The total nodes in the proofs of these claims, if that beats the best so far.
    fn nodes_if_fewer<'a>(
        &self,
        ends: impl Iterator<Item = (&'a Implications, Claim)> + Clone,
    ) -> Option<usize> {
        let is_fewer = |nodes: &usize| self.best.as_ref().is_none_or(|(_, best)| nodes < best);
        Some(ends.clone().map(|(graph, end)| graph.depth(end)).sum()).filter(is_fewer)?;
        Some(ends.map(|(graph, end)| graph.proof(&[end]).len()).sum()).filter(is_fewer)
    }

    fn keep(
        &mut self,
        cases: Option<Cases>,
        nodes: usize,
        conclusion: Claim,
        cells: u128,
        reason: impl Fn(Wording) -> String + 'static,
    ) {
        let (technique, base) = match (self.strength, cases) {
            (Strength::Nishio, _) => ("Nishio", 75),
            (Strength::Static, Some(Cases::Cell(_))) => ("cell forcing chains", 80),
            (Strength::Static, _) => ("region forcing chains", 80),
            (Strength::Dynamic, _) => ("dynamic forcing chains", 85),
            (Strength::Patterns, _) => ("dynamic forcing chains with patterns", 90),
        };
        let (tenths, effect) = (base + length_penalty(nodes), conclusion.effect());
        self.best =
            Some((Step { technique, tenths, effect, cells, reason: Box::new(reason) }, nodes));
    }
}

impl Cases {
    fn describe(self, words: Wording) -> String {
        match self {
            Self::Cell(cell) => {
                tr!(words.1, "Try each candidate of {cell}. ", cell = words.cell(cell))
            }
            Self::House { house, digit } => {
                tr!(
                    words.1,
                    "Try each place for {digit} in {house}. ",
                    digit = words.digit(digit),
                    house = words.house(house)
                )
            }
            Self::TrueOrFalse => String::new(),
        }
    }
}
