//! The turns of a search. Between two of them it restarts.
//!
//! Learning costs about twice what it saves where a clause hardly ever undoes more than the last decision. The
//! search then goes on depth first. It tries learning again whenever its work has grown many times over, so a wrong
//! verdict does not last.

use super::knob;

/// The fewest conflicts of a free turn.
const SHORTEST: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    /// It decides as the model asks, and learns.
    Asked,
    /// It decides by activity, and learns.
    Free,
    DepthFirst,
}

pub(super) struct Schedule {
    pub(super) turn: Turn,
    /// So far, and when the turn ends.
    conflicts: u64,
    end: u64,
    /// The number of free turns that have ended.
    pub(super) rounds: u64,
    has_strategy: bool,
    always_learns: bool,
    /// The conflicts of free turns since the last depth-first one, and the decisions that their backjumps skipped.
    judged: u64,
    skipped: u64,
}

impl Schedule {
    pub(super) fn new(has_strategy: bool, always_learns: bool) -> Self {
        let turn = if has_strategy && knob!("STRAT", 1) > 0 { Turn::Asked } else { Turn::Free };
        let has_strategy = turn == Turn::Asked;
        Self {
            turn,
            conflicts: 0,
            end: SHORTEST,
            rounds: 0,
            has_strategy,
            always_learns,
            judged: 0,
            skipped: 0,
        }
    }

    pub(super) fn is_learning(&self) -> bool {
        self.turn != Turn::DepthFirst
    }

    /// Counts a conflict, after which the search left out so many decisions besides the last.
    pub(super) fn count(&mut self, skipped: usize) {
        self.conflicts += 1;
        if self.turn == Turn::Free {
            (self.judged, self.skipped) = (self.judged + 1, self.skipped + skipped as u64);
        }
    }

    pub(super) fn is_turn_over(&self) -> bool {
        self.conflicts >= self.end
    }

    pub(super) fn next_turn(&mut self) {
        self.rounds += u64::from(self.turn == Turn::Free);
        let pays =
            self.always_learns || self.skipped * 100 >= self.judged * knob!("SKIP", 10) as u64;
        // Each round's length is the largest power of two that divides its number, so most are short.
        let length = SHORTEST << (self.rounds + 1).trailing_zeros();
        let (turn, length) = match self.turn {
            Turn::Free if !pays => (Turn::DepthFirst, knob!("DFS", 8) as u64 * self.conflicts),
            Turn::Free | Turn::DepthFirst if self.has_strategy => {
                (Turn::Asked, length / knob!("SHARE", 4) as u64)
            }
            _ => (Turn::Free, length),
        };
        if turn == Turn::DepthFirst {
            (self.judged, self.skipped) = (0, 0);
        }
        if knob!("STATS", 0) > 0 {
            eprintln!("conflicts {} {turn:?} {} {}", self.conflicts, self.judged, self.skipped);
        }
        (self.turn, self.end) = (turn, self.conflicts + length);
    }
}
