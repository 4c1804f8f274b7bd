//! What a player can do in a game, and what comes of it.

use super::{EntryGrid, Hint, Puzzle, Violation};
use crate::base::error::Error;
use crate::base::language::Language;
use crate::solver::diagnosis::Fact;
use crate::solver::search::Solution;

/// Entries and squares are as the puzzle's entry grid reads them.
pub(crate) enum Move {
    Enter(Vec<Fact>),
    Clear(Vec<(usize, Option<u32>)>),
    Undo,
    Check,
    Hint,
    Reveal,
    Answer(Solution),
}

pub(crate) enum Outcome {
    /// The game goes on. `clash` is a rule that the entries break as they stand.
    Open {
        clash: Option<Violation>,
    },
    Solved(Solution),
    /// The move is not allowed, and changed nothing.
    Refused(Error),
    /// The rule that an answer breaks.
    WrongAnswer(String),
    RightSoFar {
        left: usize,
    },
    /// A hint that only rules values out is noted, which adds it to the entries.
    Hint {
        hint: Hint,
        is_noted: bool,
    },
    /// `is_proper` says that it is known to be the only solution.
    Revealed {
        solution: Solution,
        is_proper: bool,
    },
}

impl Outcome {
    /// Whether `entries` solve a puzzle, or break a rule.
    pub(crate) fn of_entries(
        puzzle: &dyn Puzzle,
        grid: &dyn EntryGrid,
        entries: &[Fact],
        language: Language,
    ) -> Self {
        let answer = grid.answer(entries);
        let broken_rule = answer.as_ref().and_then(|answer| puzzle.check(answer).err());
        match (answer, broken_rule) {
            (Some(answer), None) => Self::Solved(answer),
            (_, rule) => {
                Self::Open { clash: grid.clash(entries, language).or(rule.map(Violation::from)) }
            }
        }
    }
}
