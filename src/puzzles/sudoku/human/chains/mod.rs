//! Chains: what follows, link by link, from supposing a candidate true or false.

pub(super) mod alternating;
pub(super) mod forcing;
mod net;

use super::board::{Candidate, Cells};
use super::marks::Marks;
use super::step::Effect;
use super::words::Words;
use crate::text::joined;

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
            Effect::Remove(Marks::only(self.candidate))
        }
    }

    fn describe(self, words: Words) -> String {
        words.claim(self.candidate, self.is_true)
    }
}

/// What length adds to a chain's difficulty: a tenth for each of 4, 6, 8, 12, 16, 24, … that its
/// nodes, less two, exceed.
pub(super) fn surcharge(nodes: usize) -> u8 {
    let marks = (1..usize::BITS - 2).flat_map(|power| [2 << power, 3 << power]);
    marks.take_while(|mark| mark + 2 < nodes).count() as u8
}

fn cells_of(claims: &[Claim]) -> Cells {
    claims.iter().fold(0, |cells, claim| cells | 1 << claim.candidate.cell())
}

/// `If A, then B, C and D.` Each claim follows from those before it.
fn narrate(claims: &[Claim], words: Words) -> String {
    let (start, rest) = (claims[0].describe(words), &claims[1..]);
    if rest.is_empty() {
        return format!("One case is that {start}.");
    }
    format!("If {start}, then {}.", joined(rest.iter().map(|claim| claim.describe(words)), "and"))
}
