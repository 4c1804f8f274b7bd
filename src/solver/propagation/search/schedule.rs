//! The turns of a search. Between two of them it restarts.
//!
//! In a compact model, learning may cost more than it saves, as a clause hardly ever undoes more than the last decision.
//! The search then goes on depth first. It tries learning again whenever its work has grown several times over, so a
//! wrong verdict does not last.

/// The fewest conflicts of a free turn.
const SHORTEST: u64 = 100;
/// A free turn is so many times as long as the one before it that the model's strategy has.
const FREE_PER_ASKED: u64 = 4;
/// Learning pays if it skips a decision in so many conflicts.
const CONFLICTS_PER_SKIP: u64 = 10;
/// A depth-first turn has so many times the conflicts of all earlier turns.
const DEPTH_FIRST_GROWTH: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    /// It decides as the model asks.
    Asked,
    /// It decides by the activity of variables.
    Free,
    /// It decides by the activity of single values, which a variable's total hides.
    ByValue,
    /// As a free one, but it learns nothing.
    DepthFirst,
}

pub(super) struct Schedule {
    pub(super) turn: Turn,
    /// So far, and when the turn ends.
    conflicts: u64,
    end: u64,
    /// The number of the next or present turn that decides by activity and learns, from 1.
    round: u64,
    has_strategy: bool,
    is_compact: bool,
    /// The conflicts of such turns since the last depth-first one, and the decisions that their backjumps skipped.
    judged: u64,
    skipped: u64,
}

impl Schedule {
    pub(super) fn new(has_strategy: bool, is_compact: bool) -> Self {
        let turn = if has_strategy { Turn::Asked } else { Turn::Free };
        Self {
            turn,
            conflicts: 0,
            end: SHORTEST,
            round: 1,
            has_strategy,
            is_compact,
            judged: 0,
            skipped: 0,
        }
    }

    pub(super) fn is_learning(&self) -> bool {
        self.turn != Turn::DepthFirst
    }

    fn is_judged(&self) -> bool {
        matches!(self.turn, Turn::Free | Turn::ByValue)
    }

    /// Counts a conflict, after which the search left out so many decisions besides the last.
    pub(super) fn count(&mut self, skipped: usize) {
        self.conflicts += 1;
        if self.is_judged() {
            (self.judged, self.skipped) = (self.judged + 1, self.skipped + skipped as u64);
        }
    }

    pub(super) fn is_turn_over(&self) -> bool {
        self.conflicts >= self.end
    }

    pub(super) fn next_turn(&mut self) {
        self.round += u64::from(self.is_judged());
        // Each round's length is the largest power of two that divides its number, so most are short.
        let length = SHORTEST << self.round.trailing_zeros();
        let (turn, length) = if self.is_compact && self.skipped * CONFLICTS_PER_SKIP < self.judged {
            (self.judged, self.skipped) = (0, 0);
            (Turn::DepthFirst, DEPTH_FIRST_GROWTH * self.conflicts)
        } else if self.has_strategy && self.turn != Turn::Asked {
            (Turn::Asked, length / FREE_PER_ASKED)
        } else if self.is_compact && self.round > 2 && length > SHORTEST {
            (Turn::ByValue, length)
        } else {
            (Turn::Free, length)
        };
        (self.turn, self.end) = (turn, self.conflicts + length);
    }
}
