//! Chains: what follows, link by link, from assuming that a candidate is true or false.

pub(super) mod alternating;
pub(super) mod forcing;
mod implications;

use super::candidate_set::CandidateSet;
use super::pencil_marks::{Candidate, Cells};
use super::step::Effect;
use super::wording::Wording;
use crate::base::language::tr;

/// That a candidate is true, or false: one node of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Claim {
    candidate: Candidate,
    is_true: bool,
}

impl Claim {
    fn on(candidate: Candidate) -> Self {
        Self { candidate, is_true: true }
    }

    fn off(candidate: Candidate) -> Self {
        Self { candidate, is_true: false }
    }

    fn opposite(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }

    fn effect(self) -> Effect {
        if self.is_true {
            Effect::Place(self.candidate)
        } else {
            Effect::Remove(CandidateSet::only(self.candidate))
        }
    }

    fn describe(self, words: Wording) -> String {
        words.claim(self.candidate, self.is_true)
    }
}

/// The tenths that a chain's length adds to its difficulty: one for each of the thresholds 4, 6, 8, 12,
/// 16, 24, … that its number of nodes, minus two, exceeds.
pub(super) fn length_penalty(nodes: usize) -> u8 {
    let thresholds = (1..usize::BITS - 2).flat_map(|power| [2 << power, 3 << power]);
    thresholds.take_while(|threshold| threshold + 2 < nodes).count() as u8
}

fn cells_of(claims: &[Claim]) -> Cells {
    claims.iter().fold(0, |cells, claim| cells | 1 << claim.candidate.cell())
}

/// `If A, then B, C and D.` Each claim follows from those before it.
fn describe_chain(claims: &[Claim], words: Wording) -> String {
    let (start, rest) = (claims[0].describe(words), &claims[1..]);
    if rest.is_empty() {
        return tr!(words.1, "One case is that {start}.", start);
    }
    tr!(
        words.1,
        "If {start}, then {claims}.",
        start,
        claims = words.1.all_of(rest.iter().map(|claim| claim.describe(words)))
    )
}
